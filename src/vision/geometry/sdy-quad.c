#include "sdy-quad.h"

#define MOST_STRETCH 1.8 /* the longest side over the shortest */
#define LEAST_SINE 0.75  /* of a corner's angle */

static SdyVector
side_of(const SdyCorners *quad, int side)
{
  return sdy_vector_between(quad->at[side % 4], quad->at[(side + 1) % 4]);
}

SdyPerspective
sdy_perspective_for_quad(const SdyCorners *quad)
{
  const SdyVector *p = quad->at;
  const SdyVector a = sdy_vector_between(p[2], p[1]);
  const SdyVector b = sdy_vector_between(p[2], p[3]);
  const SdyVector skew = sdy_vector_add(sdy_vector_between(p[1], p[0]), -1, b);
  const double area = sdy_vector_cross(a, b);
  const double g = area != 0 ? sdy_vector_cross(skew, b) / area : 0;
  const double h = area != 0 ? sdy_vector_cross(a, skew) / area : 0;

  return (SdyPerspective){ {
      { p[1].x * (1 + g) - p[0].x, p[3].x * (1 + h) - p[0].x, p[0].x },
      { p[1].y * (1 + g) - p[0].y, p[3].y * (1 + h) - p[0].y, p[0].y },
      { g, h, 1 },
  } };
}

/* A perspective is the same at any scale, so the adjugate serves as the inverse. */
SdyPerspective
sdy_perspective_invert(const SdyPerspective *self)
{
  SdyPerspective inverse;

  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++)
      inverse.m[j][i] = self->m[(i + 1) % 3][(j + 1) % 3] * self->m[(i + 2) % 3][(j + 2) % 3] -
                        self->m[(i + 1) % 3][(j + 2) % 3] * self->m[(i + 2) % 3][(j + 1) % 3];
  }
  return inverse;
}

double
sdy_quad_get_side(const SdyCorners *quad)
{
  return sqrt(fabs(sdy_vector_cross(sdy_vector_between(quad->at[0], quad->at[2]),
                                    sdy_vector_between(quad->at[1], quad->at[3]))) /
              2);
}

SdyVector
sdy_quad_get_centre(const SdyCorners *quad)
{
  SdyVector centre = { 0, 0 };

  for (int i = 0; i < 4; i++)
    centre = sdy_vector_add(centre, 0.25, quad->at[i]);
  return centre;
}

gboolean
sdy_quad_contains(const SdyCorners *quad, SdyVector point)
{
  for (int i = 0; i < 4; i++) {
    if (sdy_vector_cross(side_of(quad, i), sdy_vector_between(quad->at[i], point)) < 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
sdy_quad_is_squarish(const SdyCorners *quad)
{
  double lengths[4];

  for (int i = 0; i < 4; i++)
    lengths[i] = sdy_vector_distance(quad->at[i], quad->at[(i + 1) % 4]);
  for (int i = 0; i < 4; i++) {
    const double sine = sdy_vector_cross(side_of(quad, i), side_of(quad, i + 1)) /
                        (lengths[i] * lengths[(i + 1) % 4]);

    if (!(sine > LEAST_SINE))
      return FALSE;
    for (int j = 0; j < 4; j++) {
      if (lengths[i] > MOST_STRETCH * lengths[j])
        return FALSE;
    }
  }
  return TRUE;
}

SdyCorners
sdy_quad_upright(const SdyCorners *quad)
{
  SdyCorners upright;
  int first = 0;
  double least_slope = G_MAXDOUBLE;

  for (int i = 0; i < 4; i++) {
    const SdyVector across = sdy_vector_add(side_of(quad, i), -1, side_of(quad, i + 2));
    const double slope = fabs(atan2(across.y, across.x));

    if (slope < least_slope) {
      least_slope = slope;
      first = i;
    }
  }
  for (int i = 0; i < 4; i++)
    upright.at[i] = quad->at[(first + i) % 4];
  return upright;
}
