/* Finishing and repairing a designer's pond. */
#pragma once

#include "sdy-pond.h"

#include <gio/gio.h>

typedef enum {
  SDY_REPAIR_KIND_MAKE_UNIQUE,
  SDY_REPAIR_KIND_FINISH,
} SdyRepairKind;

typedef enum {
  SDY_REPAIR_DONE,
  SDY_REPAIR_UNFINISHED, /* Make Unique needs a finished pond */
  SDY_REPAIR_TOO_MANY_PATCHES,
  SDY_REPAIR_NO_ROOM,   /* what is painted or locked allows no solution */
  SDY_REPAIR_NOT_FOUND, /* the budget ran out */
  SDY_REPAIR_CANCELLED,
} SdyRepairOutcome;

/* In both, `locked` lists the letters of the patches that may neither grow nor shrink, and
 * `result` is set only with SDY_REPAIR_DONE. The same arguments give the same result on every
 * machine within one release. */

/* Repaints as few squares as it can find so that exactly one solution remains. Connected patches
 * stay connected. */
SdyRepairOutcome sdy_make_unique(const SdyPond *pond, const char *locked, guint64 seed,
                                 GCancellable *cancellable, SdyPond **result);
/* Paints only the unpainted squares, giving a pond that logic alone solves. */
SdyRepairOutcome sdy_finish(const SdyPond *pond, const char *locked, guint64 seed,
                            GCancellable *cancellable, SdyPond **result);
