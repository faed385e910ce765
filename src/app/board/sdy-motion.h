/* The brief motion that is drawn over a settled board: ducks that land, and a win. */
#pragma once

#include "sdy-geometry.h"
#include "sdy-tiles.h"

typedef enum {
  SDY_CHEER_NONE,
  SDY_CHEER_POND,
  SDY_CHEER_PACK, /* a bigger one */
} SdyCheer;

/* Times are the frame clock's. { 0 } is at rest. */
typedef struct {
  SdySquare landing; /* the latest duck */
  gint64 landing_began;
  SdyCheer cheer;
  gint64 cheer_began;
} SdyMotion;

/* Ends each animation whose time is up. FALSE once none is left. */
gboolean sdy_motion_advance(SdyMotion *motion, gint64 now);
/* Takes off the scene the ducks that the motion will draw. */
void sdy_motion_lift_ducks(const SdyMotion *motion, SdyScene *scene);
void sdy_motion_append(const SdyMotion *motion, gint64 now, GtkSnapshot *snapshot,
                       const SdyScene *scene, const SdyGeometry *geometry, SdyTiles *tiles);
