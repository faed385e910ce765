/* The next thing worth telling a player. */
#pragma once

#include "sdy-position.h"
#include "sdy-step.h"

#include <gio/gio.h>

typedef enum {
  SDY_HINT_STEP,
  SDY_HINT_MISTAKE,
  SDY_HINT_SOLVED,
  SDY_HINT_NO_SOLUTION, /* the pond itself has none */
  SDY_HINT_UNKNOWN,     /* out of budget, or cancelled */
} SdyHintKind;

typedef struct {
  SdyHintKind kind;
  SdyStep *step;          /* for SDY_HINT_STEP */
  SdySquareSet wrong;     /* for SDY_HINT_MISTAKE: the ducks and crosses to point at */
  int last_sound;         /* and the latest of the positions that a solution allows, or -1 */
  gboolean only_together; /* each wrong mark suits some solution, but not with the other marks */
} SdyHint;

/* `positions` holds the SdyPositions that led here, the present one last. With `auto_crosses`,
 * the squares that the ducks rule out count as already crossed. */
SdyHint *sdy_find_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses,
                       GCancellable *cancellable);
void sdy_hint_free(SdyHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyHint, sdy_hint_free)
