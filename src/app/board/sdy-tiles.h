/* The textures of one board at one size, each painted when it is first needed. All are lent. */
#pragma once

#include "sdy-painter.h"

#include <gtk/gtk.h>

typedef struct {
  SdyTheme theme;
  int side;
  int number_side;
  int scale;
} SdyTileFormat;

typedef struct SdyTiles SdyTiles;

SdyTiles *sdy_tiles_new(const SdyTileFormat *format);
void sdy_tiles_free(SdyTiles *tiles);
const SdyTileFormat *sdy_tiles_get_format(const SdyTiles *tiles);

GdkTexture *sdy_tiles_get_square(SdyTiles *tiles, const SdyScene *scene, SdySquare square);
/* The duck alone, on a transparent background. */
GdkTexture *sdy_tiles_get_duck(SdyTiles *tiles, const SdyMarks *marks);
GdkTexture *sdy_tiles_get_number(SdyTiles *tiles, int number, SdyLineState state);
/* Appends the scene's outlines, with the first square's corner at (x, y). */
void sdy_tiles_append_outlines(SdyTiles *tiles, GtkSnapshot *snapshot, const SdyScene *scene, int x,
                               int y);
