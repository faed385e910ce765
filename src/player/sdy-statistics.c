#include "sdy-statistics.h"

#include "sdy-dates.h"
#include "sdy-days.h"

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
  return (g_array_index(times, gint64, (times->len - 1) / 2) +
          g_array_index(times, gint64, times->len / 2)) /
         2;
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
        (!same_grade || entry->difficulty == like->difficulty) &&
        g_hash_table_add(seen, (gpointer) entry->pond.text))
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

GPtrArray *
sdy_list_first_solves(const GArray *entries)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *firsts = g_ptr_array_sized_new(entries->len);

  for (guint i = 0; i < entries->len; i++) {
    if (g_hash_table_add(seen, (gpointer) entry_at(entries, i)->pond.text))
      g_ptr_array_add(firsts, (gpointer) entry_at(entries, i));
  }
  return firsts;
}

SdyTotals
sdy_count_totals(const GArray *entries)
{
  g_autoptr(GPtrArray) firsts = sdy_list_first_solves(entries);
  SdyTotals totals = { firsts->len };

  for (guint i = 0; i < firsts->len; i++)
    totals.unaided += !((const SdyJournalEntry *) firsts->pdata[i])->helped;
  return totals;
}

void
sdy_get_month(const GArray *entries, const GDate *month, int ducks,
              SdyDayState days[SDY_MOST_DAYS_IN_MONTH])
{
  memset(days, 0, SDY_MOST_DAYS_IN_MONTH * sizeof *days);
  for (guint i = 0; i < entries->len; i++) {
    const SdyPondDay *day = &entry_at(entries, i)->day;

    if (entry_at(entries, i)->ducks == ducks && g_date_valid(&day->date) &&
        g_date_get_year(&day->date) == g_date_get_year(month) &&
        g_date_get_month(&day->date) == g_date_get_month(month)) {
      SdyDayState *state = &days[g_date_get_day(&day->date) - 1];

      *state = MAX(*state, day->late ? SDY_DAY_SOLVED_LATE : SDY_DAY_SOLVED);
    }
  }
}

typedef struct {
  int size;
  int ducks;
  int week;
  gint64 milliseconds;
} Timing;

static int
compare_timings(gconstpointer a, gconstpointer b)
{
  const Timing *first = a, *second = b;

  if (first->size != second->size)
    return first->size - second->size;
  if (first->ducks != second->ducks)
    return first->ducks - second->ducks;
  if (first->week != second->week)
    return first->week - second->week;
  return compare_times(&first->milliseconds, &second->milliseconds);
}

/* Sorted by kind, week and time. */
static GArray *
list_timings(const GArray *entries, const GDate *today)
{
  g_autoptr(GPtrArray) firsts = sdy_list_first_solves(entries);
  GArray *timings = g_array_new(FALSE, FALSE, sizeof(Timing));
  GDate start = *today;

  g_date_subtract_days(&start, sdy_get_weekday_column(today) + 7 * (SDY_WEEKS_SHOWN - 1));
  for (guint i = 0; i < firsts->len; i++) {
    const SdyJournalEntry *entry = firsts->pdata[i];

    if (entry->finished == NULL || entry->milliseconds <= 0)
      continue;

    const GDate date = sdy_date_of(entry->finished);
    const int days = g_date_days_between(&start, &date);
    const Timing timing = { entry->size, entry->ducks, MIN(days / 7, SDY_WEEKS_SHOWN - 1),
                            entry->milliseconds };
    if (days >= 0)
      g_array_append_val(timings, timing);
  }
  g_array_sort(timings, compare_timings);
  return timings;
}

static int
compare_most_played(gconstpointer a, gconstpointer b)
{
  return (int) ((const SdyWeeklyTimes *) b)->solves - (int) ((const SdyWeeklyTimes *) a)->solves;
}

GArray *
sdy_list_weekly_times(const GArray *entries, const GDate *today)
{
  g_autoptr(GArray) timings = list_timings(entries, today);
  GArray *kinds = g_array_new(FALSE, FALSE, sizeof(SdyWeeklyTimes));
  SdyWeeklyTimes *kind = NULL;

  for (guint start = 0, count = 0; start < timings->len; start += count) {
    const Timing *run = &g_array_index(timings, Timing, start);

    for (count = 1; start + count < timings->len && run[count].size == run->size &&
                    run[count].ducks == run->ducks && run[count].week == run->week;)
      count++;
    if (kind == NULL || kind->size != run->size || kind->ducks != run->ducks) {
      g_array_append_vals(kinds, &(SdyWeeklyTimes){ run->size, run->ducks }, 1);
      kind = &g_array_index(kinds, SdyWeeklyTimes, kinds->len - 1);
    }
    kind->solves += count;
    kind->medians[run->week] =
        (run[(count - 1) / 2].milliseconds + run[count / 2].milliseconds) / 2;
  }
  g_array_sort(kinds, compare_most_played);
  return kinds;
}

SdyMastery
sdy_judge_mastery(const GArray *entries)
{
  g_autoptr(GPtrArray) firsts = sdy_list_first_solves(entries);
  SdyMastery mastery = { 0 };

  for (guint i = firsts->len; i-- > 0;) {
    const SdyJournalEntry *entry = firsts->pdata[i];

    for (int technique = 0; entry->hints_known && technique < SDY_N_TECHNIQUES; technique++) {
      SdySkill *skill = &mastery.skills[technique];
      /* The player's own way through a pond may need a technique that the shortest does not. */
      const gboolean hinted = entry->help.hints[technique] > 0;

      if (skill->ponds == SDY_PONDS_JUDGED ||
          !(hinted || (entry->needed & SDY_TECHNIQUE_BIT(technique))))
        continue;
      if (skill->ponds == 0 || (hinted && skill->hinted == 0))
        skill->ducks = entry->ducks;
      skill->ponds++;
      skill->hinted += hinted;
    }
  }
  return mastery;
}

double
sdy_skill_get_share(const SdySkill *skill)
{
  return (double) (skill->ponds - skill->hinted) / MAX(1, skill->ponds);
}

gboolean
sdy_mastery_find_weakest(const SdyMastery *mastery, SdyTechniqueSet among, SdyTechnique *weakest)
{
  double least = 1;

  /* A tie goes to the easier technique, since the harder ones build on it. */
  for (int technique = 0; technique < SDY_N_TECHNIQUES; technique++) {
    const SdySkill *skill = &mastery->skills[technique];

    if ((among & SDY_TECHNIQUE_BIT(technique)) && skill->ponds > 0 &&
        sdy_skill_get_share(skill) < least) {
      least = sdy_skill_get_share(skill);
      *weakest = technique;
    }
  }
  return least < 1;
}
