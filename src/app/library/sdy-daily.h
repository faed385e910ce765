/* Today's Pond: the one that progress kept for today, or else one made in the background.
 * Signal: "ready", when that has been made. */
#pragma once

#include "sdy-generator.h"
#include "sdy-progress.h"

#define SDY_TYPE_DAILY (sdy_daily_get_type())
G_DECLARE_FINAL_TYPE(SdyDaily, sdy_daily, SDY, DAILY, GObject)

SdyDaily *sdy_daily_new(SdyProgress *progress);
/* Does nothing unless the date has changed since the last call. */
void sdy_daily_turn_to_today(SdyDaily *self);
const GDate *sdy_daily_get_day(SdyDaily *self);
/* NULL until it is ready. */
SdyLevel *sdy_daily_get_level(SdyDaily *self);
