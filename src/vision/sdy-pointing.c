#include "sdy-pointing.h"

#include "sdy-quad.h"

#define LEAST_SINE 0.05 /* of a corner's angle */

gboolean
sdy_corners_are_in_order(const SdyCorners *corners)
{
  for (int i = 0; i < 4; i++) {
    const SdyVector a = corners->at[i];
    const SdyVector b = corners->at[(i + 1) % 4];
    const SdyVector c = corners->at[(i + 2) % 4];

    if (sdy_vector_cross(sdy_vector_between(a, b), sdy_vector_between(b, c)) <=
        LEAST_SINE * sdy_vector_distance(a, b) * sdy_vector_distance(b, c))
      return FALSE;
  }
  return TRUE;
}

SdyPicturePoint
sdy_corners_map(const SdyCorners *corners, SdyPicturePoint share)
{
  const SdyPerspective perspective = sdy_perspective_for_quad(corners);

  return sdy_perspective_map(&perspective, share);
}
