/* A tally in words, with its places spelled out. Private to this folder. */
#pragma once

#include "sdy-step.h"

void sdy_add_tally(GString *text, const SdyPond *pond, const SdyStep *step);
void sdy_add_look_at_tally(GString *text, const SdyPond *pond, const SdyTally *tally);
