/* Days as they are stored: "2026-12-25". */
#pragma once

#include <glib.h>

char *sdy_date_to_text(const GDate *date);
/* Leaves `date` not valid, and returns FALSE, for NULL or any other text. */
gboolean sdy_date_from_text(const char *text, GDate *date);
/* The day in the moment's own time zone. */
GDate sdy_date_of(GDateTime *moment);
GDate sdy_today(void);
