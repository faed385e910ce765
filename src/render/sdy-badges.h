/* The badges of a scene's outlines. They are drawn after every outline, and clear of each other. */
#pragma once

#include "sdy-scene.h"

#include <cairo.h>

/* A badge's centre and half its size, measured from the first square's corner. */
typedef struct {
  double x, y;
  double reach, radius;
} SdyBadgeSpot;

/* Fills in a spot for each outline. One without a badge gets a radius of 0. */
void sdy_place_badges(const SdyScene *scene, double side, SdyBadgeSpot spots[SDY_MAX_OUTLINES]);
void sdy_paint_badge(cairo_t *cr, const SdyOutline *outline, const SdyBadgeSpot *spot,
                     SdyTheme theme);
