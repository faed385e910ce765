/* The journal: every solve, oldest first, in a file of JSON lines that is only ever added to.
 * It is read and written on another thread. Use it on the main one.
 *
 * Signals: "changed", when it has loaded and after each change; "save-error-changed". */
#pragma once

#include "sdy-journal-entry.h"
#include "sdy-progress.h"

#define SDY_TYPE_JOURNAL (sdy_journal_get_type())
G_DECLARE_FINAL_TYPE(SdyJournal, sdy_journal, SDY, JOURNAL, GObject)

/* `folder` is as for sdy_dup_place. Solves that only `progress` has are added, with no date. */
SdyJournal *sdy_journal_new(const char *folder, SdyProgress *progress);
void sdy_journal_wait_until_loaded(SdyJournal *self);
/* SdyJournalEntry; empty until it has loaded. It lasts until the next change. */
const GArray *sdy_journal_get_entries(SdyJournal *self);
/* Takes the entry's name and time. */
void sdy_journal_add(SdyJournal *self, const SdyJournalEntry *entry);
void sdy_journal_erase(SdyJournal *self);

/* Why some changes are not written, or NULL. They stay in memory. */
const char *sdy_journal_get_save_error(SdyJournal *self);
void sdy_journal_retry(SdyJournal *self);
/* Blocks until every change is written, or that has failed. */
gboolean sdy_journal_flush(SdyJournal *self);

/* The same entries, for a program that changes nothing. It blocks. */
GArray *sdy_journal_read(const char *folder, SdyProgress *progress, GError **error);
