#include "sdy-days.h"

#include <glib/gi18n.h>

int
sdy_get_weekday_column(const GDate *date)
{
  /* Translators: the day that begins the week, as one digit: 1 is Monday and 7 is Sunday. */
  const int first = g_ascii_digit_value(*C_("first day of the week", "1"));

  return ((int) g_date_get_weekday(date) - CLAMP(first, 1, 7) + 7) % 7;
}

char *
sdy_say_weekday_letter(GDateWeekday weekday)
{
  /* Translators: a letter or two for each day, from Monday to Sunday, with spaces between. */
  g_auto(GStrv) letters = g_strsplit(_("M T W T F S S"), " ", -1);

  return g_strdup(g_strv_length(letters) == 7 ? letters[weekday - G_DATE_MONDAY] : "");
}

GDateTime *
sdy_noon_of(const GDate *date)
{
  return g_date_time_new_utc(g_date_get_year(date), g_date_get_month(date), g_date_get_day(date),
                             12, 0, 0);
}
