/* The week, as the player's language lays it out. */
#pragma once

#include <glib.h>

/* From 0, for the day that begins the week. */
int sdy_get_weekday_column(const GDate *date);
/* "M" for Monday. */
char *sdy_say_weekday_letter(GDateWeekday weekday);
/* A moment in that day, for g_date_time_format. */
GDateTime *sdy_noon_of(const GDate *date);
