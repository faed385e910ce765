/* Points, four-sided shapes, and the perspective that maps one plane to another. */
#pragma once

#include "sdy-corners.h"

#include <glib.h>
#include <math.h>

typedef SdyPicturePoint SdyVector;

typedef struct {
  double m[3][3];
} SdyPerspective;

static inline SdyVector
sdy_vector_between(SdyVector from, SdyVector to)
{
  return (SdyVector){ to.x - from.x, to.y - from.y };
}

/* `start` + `times` × `step`. */
static inline SdyVector
sdy_vector_add(SdyVector start, double times, SdyVector step)
{
  return (SdyVector){ start.x + times * step.x, start.y + times * step.y };
}

/* Positive when `b` points clockwise of `a` on the screen. */
static inline double
sdy_vector_cross(SdyVector a, SdyVector b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
sdy_vector_distance(SdyVector a, SdyVector b)
{
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline SdyVector
sdy_perspective_map(const SdyPerspective *self, SdyVector from)
{
  const double scale = 1 / (self->m[2][0] * from.x + self->m[2][1] * from.y + self->m[2][2]);

  return (SdyVector){ (self->m[0][0] * from.x + self->m[0][1] * from.y + self->m[0][2]) * scale,
                      (self->m[1][0] * from.x + self->m[1][1] * from.y + self->m[1][2]) * scale };
}

/* Maps the square from (0, 0) to (1, 1) onto `quad`. */
SdyPerspective sdy_perspective_for_quad(const SdyCorners *quad);
SdyPerspective sdy_perspective_invert(const SdyPerspective *self);

/* The side of a square of the same area. */
double sdy_quad_get_side(const SdyCorners *quad);
SdyVector sdy_quad_get_centre(const SdyCorners *quad);
gboolean sdy_quad_contains(const SdyCorners *quad, SdyVector point);
/* Whether a square could look like this from a reasonable angle. */
gboolean sdy_quad_is_squarish(const SdyCorners *quad);
/* The same corners, starting from the one that puts the top side nearest to level. */
SdyCorners sdy_quad_upright(const SdyCorners *quad);
