#include "sdy-streak.h"

#include "sdy-dates.h"

static guint32
get_day_number(const SdyJournalEntry *entry)
{
  return g_date_get_julian(&entry->day.date);
}

static int
compare_days(gconstpointer a, gconstpointer b)
{
  return (int) get_day_number(*(const SdyJournalEntry *const *) a) -
         (int) get_day_number(*(const SdyJournalEntry *const *) b);
}

/* Whether, by the clock of the place where `entry` was solved, `moment` is no later than the next
 * day. */
static gboolean
is_next_day_there(const SdyJournalEntry *entry, GDateTime *moment)
{
  if (entry->finished == NULL || moment == NULL)
    return FALSE;

  g_autoptr(GDateTime) there =
      g_date_time_to_timezone(moment, g_date_time_get_timezone(entry->finished));
  const GDate date = there != NULL ? sdy_date_of(there) : (GDate){ 0 };
  return g_date_valid(&date) && g_date_get_julian(&date) <= get_day_number(entry) + 1;
}

static gboolean
follows(const SdyJournalEntry *entry, guint32 day, GDateTime *moment)
{
  return day <= get_day_number(entry) + 1 ||
         (day == get_day_number(entry) + 2 && is_next_day_there(entry, moment));
}

SdyStreak
sdy_count_streak(const GArray *entries, GDateTime *now)
{
  const GDate today = sdy_date_of(now);
  g_autoptr(GPtrArray) days = g_ptr_array_new();
  const SdyJournalEntry *last = NULL;
  SdyStreak streak = { 0 };
  guint run = 0;

  for (guint i = 0; i < entries->len; i++) {
    SdyJournalEntry *entry = &g_array_index(entries, SdyJournalEntry, i);

    if (g_date_valid(&entry->day.date) && !entry->day.late)
      g_ptr_array_add(days, entry);
  }
  g_ptr_array_sort(days, compare_days);

  for (guint i = 0; i < days->len; i++) {
    const SdyJournalEntry *entry = days->pdata[i];

    if (last == NULL || get_day_number(entry) != get_day_number(last))
      run = last != NULL && follows(last, get_day_number(entry), entry->finished) ? run + 1 : 1;
    streak.best = MAX(streak.best, run);
    /* After a journey west, the last day solved may be tomorrow. */
    if (get_day_number(entry) <= g_date_get_julian(&today) + 1)
      streak.current = follows(entry, g_date_get_julian(&today), now) ? run : 0;
    last = entry;
  }
  return streak;
}

const SdyJournalEntry *
sdy_find_day(const GArray *entries, const GDate *date, int ducks)
{
  const SdyJournalEntry *found = NULL;

  for (guint i = 0; i < entries->len && (found == NULL || found->day.late); i++) {
    const SdyJournalEntry *entry = &g_array_index(entries, SdyJournalEntry, i);

    if (g_date_valid(&entry->day.date) && g_date_compare(&entry->day.date, date) == 0 &&
        (ducks == 0 || entry->ducks == ducks))
      found = entry;
  }
  return found;
}
