/* What is asked of the techniques about one position. */
#pragma once

#include "sdy-step.h"

typedef struct {
  SdyTechniqueSet techniques;    /* tight fit and last square come together */
  const SdySquare *square;       /* the step must settle this one; or NULL */
  gboolean prefer_contradiction; /* even to an easier step */
  gboolean as_drawn; /* the pond may be unfinished, but all its painted patches are finished */
} SdyStepQuery;

/* How many ducks fit on some squares without touching. */
typedef struct {
  int ducks;
  /* As many SdySquareSets that share out the squares, each within a block. NULL where no such
   * groups show the limit, as in a ring. */
  GArray *groups;
} SdyRoom;

static inline void
sdy_room_clear(SdyRoom *room)
{
  g_clear_pointer(&room->groups, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyRoom, sdy_room_clear)
