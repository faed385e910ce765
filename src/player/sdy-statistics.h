/* What the journal's entries say about a player. Nothing here is stored. */
#pragma once

#include "sdy-journal-entry.h"

/* The first entry for a pond, or NULL. */
const SdyJournalEntry *sdy_find_first_solve(const GArray *entries, const char *fingerprint);

/* The median of the latest first solves of ponds like `like`, in milliseconds: those of its size
 * and duck count, and of its grade too if there are enough. 0 when there are too few to tell. */
gint64 sdy_get_usual_time(const GArray *entries, const SdyJournalEntry *like);

typedef struct {
  guint solved;  /* different ponds */
  guint unaided; /* of those, the ones that were first solved with no help */
} SdyTotals;

SdyTotals sdy_count_totals(const GArray *entries);

typedef enum {
  SDY_DAY_OPEN,
  SDY_DAY_SOLVED_LATE,
  SDY_DAY_SOLVED,
} SdyDayState;

enum {
  SDY_MOST_DAYS_IN_MONTH = 31,
  SDY_WEEKS_SHOWN = 12,
};

/* How each day's pond with so many ducks stands, from the first of `month`. */
void sdy_get_month(const GArray *entries, const GDate *month, int ducks,
                   SdyDayState days[SDY_MOST_DAYS_IN_MONTH]);

/* The player's times on ponds of one size and duck count. */
typedef struct {
  int size;
  int ducks;
  guint solves;
  gint64 medians[SDY_WEEKS_SHOWN]; /* in milliseconds, this week last; 0 for a week with none */
} SdyWeeklyTimes;

/* An SdyWeeklyTimes for each kind of pond that was solved in those weeks, the most played first.
 * Replays do not count. */
GArray *sdy_list_weekly_times(const GArray *entries, const GDate *today);

/* The entries that are the first for their pond, oldest first. The array lends them. */
GPtrArray *sdy_list_first_solves(const GArray *entries);

enum {
  SDY_PONDS_JUDGED = 20 /* for each technique, the latest so many */
};

typedef struct {
  guint ponds;  /* that needed the technique */
  guint hinted; /* of those, the ones on which a hint gave it */
  int ducks;    /* in the latest of those that was hinted, or else in the latest */
} SdySkill;

typedef struct {
  SdySkill skills[SDY_N_TECHNIQUES];
} SdyMastery;

/* How the player does with each technique. */
SdyMastery sdy_judge_mastery(const GArray *entries);
/* The share of its ponds that needed no hint of it; 0 for a technique that has not come up. */
double sdy_skill_get_share(const SdySkill *skill);
/* Of `among`, the one with the least share. FALSE when none of them has needed a hint. */
gboolean sdy_mastery_find_weakest(const SdyMastery *mastery, SdyTechniqueSet among,
                                  SdyTechnique *weakest);
