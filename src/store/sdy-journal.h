/* The journal: every solve, oldest first, in a file of JSON lines that is only ever added to.
 * While that cannot be read, it holds what the progress knows. Use it on the main thread.
 *
 * Signal: "changed", when it has loaded and after each change. */
#pragma once

#include "sdy-journal-entry.h"
#include "sdy-progress.h"

#define SDY_TYPE_JOURNAL (sdy_journal_get_type())
G_DECLARE_FINAL_TYPE(SdyJournal, sdy_journal, SDY, JOURNAL, GObject)

/* `folder` is as for sdy_dup_data_path. Solves that only `progress` has are added, with no date. */
SdyJournal *sdy_journal_new(SdyWriter *writer, const char *folder, SdyProgress *progress);
void sdy_journal_wait_until_loaded(SdyJournal *self);
/* FALSE too while the file cannot be read. */
gboolean sdy_journal_has_read(SdyJournal *self);
/* SdyJournalEntry; empty until it has loaded. It lasts until the next change. */
const GArray *sdy_journal_get_entries(SdyJournal *self);
/* Takes the entry's name and time. If its grade is not known yet, give its level as `ungraded`:
 * the line is then written once the grade has been worked out. */
void sdy_journal_add(SdyJournal *self, const SdyJournalEntry *entry, SdyLevel *ungraded);
void sdy_journal_erase(SdyJournal *self);

/* The same entries, for a program that changes nothing. It blocks. */
GArray *sdy_journal_read(const char *folder, SdyProgress *progress, GError **error);
