/* What the journal's entries say about a player. Nothing here is stored. */
#pragma once

#include "sdy-journal-entry.h"

/* The first entry for a pond, or NULL. */
const SdyJournalEntry *sdy_find_first_solve(const GArray *entries, const char *fingerprint);

/* The median of the latest first solves of ponds like `like`, in milliseconds: those of its size
 * and duck count, and of its grade too if there are enough. 0 when there are too few to tell. */
gint64 sdy_get_usual_time(const GArray *entries, const SdyJournalEntry *like);
