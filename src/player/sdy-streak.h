/* The days in a row on which a day's pond was solved, from the journal's entries. Either of a
 * day's ponds counts, unless it was first opened late. */
#pragma once

#include "sdy-journal-entry.h"

typedef struct {
  guint current; /* up to today, or yesterday while today's is not solved */
  guint best;
} SdyStreak;

/* A day that a change of time zone skipped breaks nothing. */
SdyStreak sdy_count_streak(const GArray *entries, GDateTime *now);
/* The entry for that day's pond with so many ducks to a unit, or with any number for 0. One that is
 * on time is preferred. NULL when there is none. */
const SdyJournalEntry *sdy_find_day(const GArray *entries, const GDate *date, int ducks);
