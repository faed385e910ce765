/* Puts the levels of one of the user's packs in order, as one step to undo. */
#pragma once

#include "sdy-context.h"

typedef enum {
  SDY_ORDER_BY_NAME,
  SDY_ORDER_BY_SIZE,
  SDY_ORDER_BY_GRADE,
} SdyLevelOrder;

/* Levels that tie stay in the order that they had. */
void sdy_sort_levels(const SdyContext *context, SdyPack *pack, SdyLevelOrder order);
