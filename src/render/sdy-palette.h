/* The colours of each theme, and which patch gets which. */
#pragma once

#include "sdy-pond.h"

enum {
  SDY_PATCH_COLOURS = 26,
  SDY_NO_COLOUR = SDY_PATCH_COLOURS
};

/* Two patch colours closer than this in Oklab look alike. */
#define SDY_ALIKE_DISTANCE 0.06

typedef enum {
  SDY_THEME_LIGHT,
  SDY_THEME_DARK,
  SDY_THEME_LIGHT_CONTRAST,
  SDY_THEME_DARK_CONTRAST,
  SDY_THEME_PAPER, /* black on white, with greys only where letters are shown */
  SDY_THEME_COUNT,
} SdyTheme;

typedef struct {
  double red, green, blue;
} SdyColour;

typedef struct {
  SdyColour ink;     /* crosses and letters */
  SdyColour wall;    /* patch borders */
  SdyColour quiet;   /* automatic crosses, and row and column numbers */
  SdyColour accent;  /* hints and highlights */
  SdyColour error;   /* broken rules */
  SdyColour warning; /* squares where solutions differ */
  SdyColour success;
  SdyColour backing; /* unpainted squares, and the disc behind a mark */
  double grid_alpha;
  double wall_weight;
} SdyInks;

const SdyInks *sdy_theme_get_inks(SdyTheme theme);
gboolean sdy_theme_is_dark(SdyTheme theme);
/* SDY_NO_COLOUR gives the colour of an unpainted square. */
SdyColour sdy_patch_colour(SdyTheme theme, int colour);
double sdy_patch_colour_distance(int a, int b);
/* The colour that a letter has until a neighbour gets in the way. */
int sdy_colour_for_symbol(char symbol);
/* Gives every patch a colour, such that neighbours do not look alike. */
void sdy_choose_colours(const SdyPond *pond, guint8 colours[SDY_MAX_PATCHES]);
