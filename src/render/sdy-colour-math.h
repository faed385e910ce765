/* Colours, and how they look to the eye. */
#pragma once

#include "sdy-colours.h"

typedef struct {
  double red, green, blue;
} SdyColour;

#define SDY_COLOUR(rgb)                                                                            \
  {                                                                                                \
    ((rgb) >> 16) / 255.0, (((rgb) >> 8) & 0xff) / 255.0, ((rgb) &0xff) / 255.0                    \
  }

typedef enum {
  SDY_SIGHT_FULL,
  SDY_SIGHT_NO_RED,   /* protanopia */
  SDY_SIGHT_NO_GREEN, /* deuteranopia */
  SDY_SIGHT_NO_BLUE,  /* tritanopia */
  SDY_SIGHT_COUNT,
} SdySight;

/* A point in Oklab, where equal distances look about equally different. */
typedef struct {
  double lightness, a, b;
} SdyOklab;

SdyColour sdy_colour_from_rgb(SdyRgb rgb);
SdyRgb sdy_colour_to_rgb(SdyColour colour);
/* `share` is how much of `to` there is in it, from 0 to 1. */
SdyColour sdy_colour_mix(SdyColour from, SdyColour to, double share);
/* Whether white reads better on it than a dark ink does. */
gboolean sdy_colour_is_dark(SdyColour colour);
/* The ink, made as much darker or lighter as it must be for a contrast of 3 to 1 on the ground. */
SdyColour sdy_colour_make_legible(SdyColour ink, SdyColour ground);

SdyOklab sdy_colour_as_seen(SdyColour colour, SdySight sight);
double sdy_oklab_distance(SdyOklab a, SdyOklab b);
