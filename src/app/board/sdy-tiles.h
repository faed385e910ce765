/* The painter's pictures as textures, and a cache of them for the squares of one board. */
#pragma once

#include "sdy-painter.h"

#include <adwaita.h>

typedef struct SdyTiles SdyTiles;

/* The theme that the desktop and the preferences ask for now. */
SdyTheme sdy_current_theme(void);
/* Calls `callback` with `object` whenever that changes, for as long as the object lives. */
void sdy_watch_theme(gpointer object, GCallback callback);

/* Draw `side` units square into the context that begin returns; end frees it. */
cairo_t *sdy_texture_begin(int side, int scale);
GdkTexture *sdy_texture_end(cairo_t *cr);

SdyTiles *sdy_tiles_new(SdyTheme theme, int side, int gutter, int scale);
void sdy_tiles_free(SdyTiles *tiles);
gboolean sdy_tiles_match(const SdyTiles *tiles, SdyTheme theme, int side, int gutter, int scale);
GdkTexture *sdy_tiles_get_square(SdyTiles *tiles, const SdyScene *scene, SdySquare square);
GdkTexture *sdy_tiles_get_number(SdyTiles *tiles, int number, SdyLineState state);
GdkTexture *sdy_tiles_get_duck(SdyTiles *tiles);
/* The side of a number's texture. */
int sdy_tiles_get_number_side(const SdyTiles *tiles);
