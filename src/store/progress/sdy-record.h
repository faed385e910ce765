/* One piece of progress as a line of ASCII: `kind/id?field=value&field=value`.
 * docs/storage.md lists the fields. Readers ignore those that they do not know. */
#pragma once

#include "sdy-saved-play.h"

#define SDY_RECORD_SOLVE "solve"
#define SDY_RECORD_BOARD "board"
#define SDY_RECORD_LOOSE "loose"
#define SDY_RECORD_SHOWN "shown"
#define SDY_RECORD_DAY "day" /* only release 1.0 wrote these */

/* In both, `order` grows with each save. */
typedef struct {
  SdySavedBoard board;
  gint64 order;
} SdyBoardRecord;

typedef struct {
  SdyLevel *level;
  SdyPondDay day;
  gint64 order;
} SdyLooseRecord;

void sdy_board_record_free(SdyBoardRecord *record);
void sdy_loose_record_free(SdyLooseRecord *record);

char *sdy_record_write_solve(SdyLevel *level, const SdySolve *solve);
char *sdy_record_write_board(const SdyBoardRecord *record);
char *sdy_record_write_loose(const SdyLooseRecord *record);
char *sdy_record_write_shown(SdyLevel *level);

/* Each gives NULL or FALSE for a record that is damaged or of another kind. */
SdySolve *sdy_record_read_solve(const char *text, char **fingerprint);
SdyBoardRecord *sdy_record_read_board(const char *text);
SdyLooseRecord *sdy_record_read_loose(const char *text);
/* The fingerprint. */
char *sdy_record_read_shown(const char *text);
gboolean sdy_record_read_day(const char *text, GDate *day);

/* Which of two for one pond is to be kept. The second may be NULL. */
gboolean sdy_solve_outranks(const SdySolve *solve, const SdySolve *other);
gboolean sdy_loose_record_outranks(const SdyLooseRecord *record, const SdyLooseRecord *other);
/* The same for two texts of any one kind and id. */
gboolean sdy_record_outranks(const char *text, const char *other_text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyBoardRecord, sdy_board_record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyLooseRecord, sdy_loose_record_free)
