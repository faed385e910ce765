/* The depths of Endless Swim, and how a result moves the player between them. */
#pragma once

#include "sdy-generator.h"
#include "sdy-result.h"

enum {
  SDY_DEEPEST_SWIM = 16 /* the depths count from 1 */
};

SdyRecipe sdy_swim_get_recipe(int depth, guint64 seed);
/* One deeper after a quick solve with no help, one shallower after help, and otherwise the same. */
int sdy_swim_get_next_depth(int depth, const SdyResult *result);
