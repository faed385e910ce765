#include "sdy-statistics.h"

enum {
  FEWEST_FOR_USUAL = 3,
  MOST_FOR_USUAL = 15,
};

static const SdyJournalEntry *
entry_at(const GArray *entries, guint index)
{
  return &g_array_index(entries, SdyJournalEntry, index);
}

const SdyJournalEntry *
sdy_find_first_solve(const GArray *entries, const char *fingerprint)
{
  for (guint i = 0; i < entries->len; i++) {
    if (g_str_equal(entry_at(entries, i)->pond.text, fingerprint))
      return entry_at(entries, i);
  }
  return NULL;
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static gint64
get_median(GArray *times)
{
  g_array_sort(times, compare_times);
  return (g_array_index(times, gint64, (times->len - 1) / 2) + g_array_index(times, gint64, times->len / 2)) / 2;
}

static gint64
get_usual_time(const GArray *entries, const SdyJournalEntry *like, gboolean same_grade)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));

  g_hash_table_add(seen, (gpointer) like->pond.text);
  for (guint i = 0; i < entries->len; i++) {
    const SdyJournalEntry *entry = entry_at(entries, i);

    if (entry->size == like->size && entry->ducks == like->ducks && entry->milliseconds > 0 &&
        (!same_grade || entry->difficulty == like->difficulty) && g_hash_table_add(seen, (gpointer) entry->pond.text))
      g_array_append_val(times, entry->milliseconds);
  }
  if (times->len < FEWEST_FOR_USUAL)
    return 0;
  return get_median(g_array_remove_range(times, 0, times->len - MIN(times->len, MOST_FOR_USUAL)));
}

gint64
sdy_get_usual_time(const GArray *entries, const SdyJournalEntry *like)
{
  const gint64 of_grade = get_usual_time(entries, like, TRUE);

  return of_grade > 0 ? of_grade : get_usual_time(entries, like, FALSE);
}
