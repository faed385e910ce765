/* A month of daily ponds, with a duck on each that was solved. Any past day can be played. */
#pragma once

#include "sdy-context.h"

#define SDY_TYPE_CALENDAR (sdy_calendar_get_type())
G_DECLARE_FINAL_TYPE(SdyCalendar, sdy_calendar, SDY, CALENDAR, GtkBox)

SdyCalendar *sdy_calendar_new(const SdyContext *context);
void sdy_calendar_update(SdyCalendar *self);
