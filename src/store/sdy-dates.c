#include "sdy-dates.h"

char *
sdy_date_to_text(const GDate *date)
{
  return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                         g_date_get_day(date));
}

gboolean
sdy_date_from_text(const char *text, GDate *date)
{
  g_autofree char *midnight = g_strconcat(text != NULL ? text : "", "T00:00:00Z", NULL);
  g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(midnight, NULL);

  *date = moment != NULL ? sdy_date_of(moment) : (GDate){ 0 };
  return moment != NULL;
}

GDate
sdy_date_of(GDateTime *moment)
{
  GDate date = { 0 };

  g_date_set_dmy(&date, g_date_time_get_day_of_month(moment), g_date_time_get_month(moment),
                 g_date_time_get_year(moment));
  return date;
}

GDate
sdy_today(void)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();

  return sdy_date_of(now);
}
