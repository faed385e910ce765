/* The next thing worth telling a player, and the answer to "why?". */
#pragma once

#include "sdy-position.h"
#include "sdy-step.h"

#include <gio/gio.h>

typedef enum {
  SDY_HINT_STEP,
  SDY_HINT_WHY,        /* the steps settle the square that was asked about */
  SDY_HINT_TOWARDS,    /* that is far off, and the steps lead towards it */
  SDY_HINT_EITHER_WAY, /* some solutions have a duck on that square, and some do not */
  SDY_HINT_MISTAKE,
  SDY_HINT_WRONG_NOTE, /* the ducks and crosses are right */
  SDY_HINT_SOLVED,
  SDY_HINT_NO_SOLUTION, /* the pond itself has none */
  SDY_HINT_UNKNOWN,     /* out of budget, or cancelled */
} SdyHintKind;

typedef struct {
  SdyHintKind kind;
  SdyPosition *start; /* that the steps, or the dead end, start from */
  /* SdyStep. For SDY_HINT_STEP the first is the hint, and the others are the next hints. */
  GPtrArray *steps;

  SdySquare square; /* that was asked about */
  gboolean reached; /* whether the steps go all the way there */

  SdySquareSet wrong;     /* the ducks and crosses of a mistake, or the squares of a wrong note */
  int last_sound;         /* the latest of the positions that a solution allows, or -1 */
  gboolean only_together; /* each wrong mark suits some solution, but not with the other marks */
  /* What the first wrong mark or the note leads to, or NULL if that is out of sight. `start` then
   * has the sound marks and that one, on `first_wrong`. */
  SdyStep *dead_end;
  SdySquareSet first_wrong;
} SdyHint;

/* `positions` holds the SdyPositions that led here, the present one last. With `auto_crosses`,
 * the squares that the ducks rule out count as already crossed. */
SdyHint *sdy_find_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses,
                       GCancellable *cancellable);
/* The shortest way to a square's duck or cross, whether or not it has its mark yet. A mistake comes
 * first, as in a hint. */
SdyHint *sdy_find_why(const SdyPond *pond, const GPtrArray *positions, SdySquare square,
                      GCancellable *cancellable);
/* The hint after this one, if `position` is where its step leads; or else NULL. It takes no search.
 */
SdyHint *sdy_hint_dup_next(const SdyHint *hint, const SdyPosition *position);
void sdy_hint_free(SdyHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyHint, sdy_hint_free)
