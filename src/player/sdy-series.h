/* Ponds that come one after another: Endless Swim, or practice of one technique. Every pond that
 * could come next is made in the background while the present one is played.
 * Signal: "made", when one is ready. */
#pragma once

#include "sdy-progress.h"
#include "sdy-result.h"

#define SDY_TYPE_SERIES (sdy_series_get_type())
G_DECLARE_FINAL_TYPE(SdySeries, sdy_series, SDY, SERIES, GObject)

/* Its depth and its present pond are kept in the key "swim" of `settings`. */
SdySeries *sdy_series_new_swim(SdyProgress *progress, GSettings *settings);
/* NULL when no pond needs that technique last. */
SdySeries *sdy_series_new_practice(SdyProgress *progress, SdyTechnique technique, int ducks);

/* The present pond, which is never one that is over; NULL until it is ready. Asking starts it. */
SdyLevel *sdy_series_ask(SdySeries *self);
/* Goes on from the present pond. Returns a sentence on what comes next, or NULL. */
const char *sdy_series_go_on(SdySeries *self, const SdyResult *result);
