/* The ponds of the days: those that progress has kept, and others made in the background.
 * Signal: "made", when one that was asked for is ready. */
#pragma once

#include "sdy-day-ponds.h"
#include "sdy-progress.h"

#define SDY_TYPE_DAILY (sdy_daily_get_type())
G_DECLARE_FINAL_TYPE(SdyDaily, sdy_daily, SDY, DAILY, GObject)

SdyDaily *sdy_daily_new(SdyProgress *progress);
/* NULL until it is ready. Asking starts making it. */
SdyLevel *sdy_daily_ask(SdyDaily *self, const GDate *date, int ducks);
/* Keeps the pond with the progress as that day's. It is late if the day is over. */
void sdy_daily_open(SdyDaily *self, SdyLevel *level, const GDate *date, const GDate *today);
