/* What the player has done: solved levels, unfinished boards, loose ponds and the streak.
 *
 * Everything is keyed by the fingerprint of a level's pond, and answered from memory. Changes go
 * to GSettings on another thread at once. What a getter lends lasts until the next change.
 *
 * Signal "changed", void (SdyProgress *), has a detail that says what changed:
 *   changed::solved  a solve or the streak
 *   changed::board   an unfinished board; this comes every second during play
 *   changed::loose   the list of loose ponds
 * Signal "notice", void (SdyProgress *, const char *sentence), says once that writing is failing.
 */
#pragma once

#include "sdy-pack.h"
#include "sdy-position.h"

/* The best solve of a level. One without help outranks any with help; then the faster wins. */
typedef struct {
  gint64 milliseconds;
  gboolean helped;
  SdySquareSet ducks;
} SdySolve;

/* An unfinished board. It holds its level whole, so it resumes whatever became of the pack. */
typedef struct {
  SdyLevel *level;
  SdyPosition *position;
  gint64 milliseconds;
  guint hints;
  gboolean helped; /* by a hint or Show Solution */
} SdySavedBoard;

#define SDY_TYPE_PROGRESS (sdy_progress_get_type())
G_DECLARE_FINAL_TYPE(SdyProgress, sdy_progress, SDY, PROGRESS, GObject)

/* Opens its own settings: see sdy-settings.h. */
SdyProgress *sdy_progress_new(void);
/* Blocks until every change is written. Finalizing does so too. */
void sdy_progress_flush(SdyProgress *self);
/* Forgets everything here. Preferences and packs stay. */
void sdy_progress_reset(SdyProgress *self);

/* NULL when the level has never been solved. */
const SdySolve *sdy_progress_get_solve(SdyProgress *self, SdyLevel *level);
/* How many of the pack's playable levels are solved. */
guint sdy_progress_count_solved(SdyProgress *self, SdyPack *pack);
/* Records a win, drops the level's unfinished board, and extends the streak if the level is a
 * day's pond. Returns whether this is now the best solve; copy the old one first to show it. */
gboolean sdy_progress_record_solve(SdyProgress *self, SdyLevel *level, const SdySolve *solve);

/* NULL when the level has no unfinished board. */
const SdySavedBoard *sdy_progress_get_board(SdyProgress *self, SdyLevel *level);
/* The board that was saved last, for Continue; or NULL. */
const SdySavedBoard *sdy_progress_get_latest_board(SdyProgress *self);
/* Call it on every move and once a second. It takes its own references. Saving a board with no
 * marks keeps its clock too; leave that call out for a level that was only looked at. */
void sdy_progress_save_board(SdyProgress *self, const SdySavedBoard *board);
void sdy_progress_forget_board(SdyProgress *self, SdyLevel *level);

/* Loose ponds belong to no pack: generated, pasted, or a day's pond. All that are unfinished are
 * kept, and the latest SDY_LOOSE_PONDS_KEPT whatever their state. */
enum {
  SDY_LOOSE_PONDS_KEPT = 50
};

/* `day` is the date of which this is Today's Pond, or NULL. */
void sdy_progress_keep_loose(SdyProgress *self, SdyLevel *level, const GDate *day);
/* A new, untitled pack of the loose ponds, the newest first. */
SdyPack *sdy_progress_dup_loose(SdyProgress *self);
/* The pond that was kept for that day, or NULL. */
SdyLevel *sdy_progress_get_daily(SdyProgress *self, const GDate *day);
/* Whether the level was kept as a day's pond, and of which day. */
gboolean sdy_progress_get_day(SdyProgress *self, SdyLevel *level, GDate *day);
/* The days in a row whose ponds are solved, up to today, or yesterday while today's is not. */
guint sdy_progress_get_streak(SdyProgress *self, const GDate *today);
