/* The small patches that solvers know by sight, and what two ducks in each force. All of that is
 * worked out from the ways in which the ducks fit. */
#pragma once

#include "sdy-position.h"
#include "sdy-shape.h"

enum {
  SDY_N_SIGHT_SHAPES = 12
};

/* The key under which its drills are counted. It is stored, so it must never change. */
#define SDY_SIGHT_DRILLS_KEY "shapes/2"

typedef struct {
  const char *name; /* translated */
  SdyPond *pond;    /* the shape is its first patch, and the rest its second */
  SdySquareSet squares;
  GPtrArray *ways;     /* an SdyPosition for each way that two ducks fit */
  SdyPosition *forced; /* the ducks, crosses and notes that hold in all of them */
} SdySightShape;

SdySightShape *sdy_sight_shape_new(guint index, SdySymmetry turn);
void sdy_sight_shape_free(SdySightShape *shape);
/* A way to fit the ducks in which the square need not have that mark; NULL if it is forced. */
const SdyPosition *sdy_sight_shape_find_exception(const SdySightShape *shape, SdySquare square,
                                                  SdyMark mark);
/* What it forces, in a few short sentences. */
char *sdy_say_sight_shape(const SdySightShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdySightShape, sdy_sight_shape_free)
