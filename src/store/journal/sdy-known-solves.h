/* Journal entries for the solves and days that progress knows of and the journal lacks, because a
 * line was damaged or because release 1.0 had no journal. They have no time of finishing. */
#pragma once

#include "sdy-journal-entry.h"
#include "sdy-progress.h"

typedef struct SdyKnownSolves SdyKnownSolves;

/* A snapshot that may go to another thread. `folder` is as for sdy_dup_data_path. */
SdyKnownSolves *sdy_known_solves_new(SdyProgress *progress, const char *folder);
void sdy_known_solves_free(SdyKnownSolves *self);
/* A word for each solve and each day, with spaces between. */
char *sdy_known_solves_dup_ids(const SdyKnownSolves *self);
/* The entries that `journal` lacks, except those whose words are in `erased`. If there are any, it
 * blocks to find their names and ponds. */
GArray *sdy_known_solves_list_missing(const SdyKnownSolves *self, const GArray *journal,
                                      const char *erased);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyKnownSolves, sdy_known_solves_free)
