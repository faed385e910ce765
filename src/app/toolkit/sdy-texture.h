/* Turns what the painter draws into textures, in the theme of the moment. */
#pragma once

#include "sdy-palette.h"

#include <adwaita.h>

/* The theme that the desktop and the preferences ask for now. */
SdyTheme sdy_current_theme(void);
/* Calls `callback` with `object` whenever that changes, for as long as the object lives. */
void sdy_watch_theme(gpointer object, GCallback callback);
GdkRGBA sdy_colour_to_rgba(SdyColour colour, double alpha);

/* Draw into the context that begin returns; end frees it. */
cairo_t *sdy_texture_begin(int width, int height, int scale);
GdkTexture *sdy_texture_end(cairo_t *cr);
/* At its own size, and on whole pixels so that it stays sharp. */
void sdy_append_texture(GtkSnapshot *snapshot, GdkTexture *texture, int x, int y, int scale);
