/* Helps the user to point a pond out, ahead of sdy_vision_read_within(). */
#pragma once

#include "sdy-corners.h"

#include <glib.h>

/* Whether they go clockwise round a shape with no dent, as a pond's do from any angle. */
gboolean sdy_corners_are_in_order(const SdyCorners *corners);
/* Where a point of the pond is, given as shares of its width and height. */
SdyPicturePoint sdy_corners_map(const SdyCorners *corners, SdyPicturePoint share);
