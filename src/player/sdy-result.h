/* How a game ended, and the words for it. */
#pragma once

#include "sdy-saved-play.h"

typedef struct {
  gint64 milliseconds;
  gboolean helped;
  SdyHelpTaken help; /* empty, though helped, for a solve of release 1.0 */
} SdyScore;

typedef struct {
  gboolean shown; /* the solution was shown, so it is no solve */
  SdyScore score;
  gboolean replayed; /* it had been solved before */
  SdyScore first;    /* the first result stands: it is the one that is shared */
  gint64 usual;      /* the player's usual time for such ponds, or 0 */
  SdyPondDay day;
} SdyResult;

/* "No hints", "2 hints", "1 hint and 2 checks". */
char *sdy_say_help(const SdyScore *score);
/* "20 s", or "1:42". */
char *sdy_say_span(gint64 milliseconds);
/* "20 s under your usual", or how a replay compares with the first time. NULL with nothing to
 * compare it to. */
char *sdy_say_comparison(const SdyResult *result);
/* "5 days in a row". */
char *sdy_say_streak(guint days);
/* "Friday, 25 December". */
char *sdy_say_day(const GDate *date);
char *sdy_say_week(const GDate *monday);
/* A few lines to pass around, which give nothing of the solution away. */
char *sdy_say_result_to_share(SdyLevel *level, const SdyResult *result, SdyDifficulty difficulty,
                              guint streak);
