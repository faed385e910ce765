/* A card that is a button: a picture beside a title and a line of details. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_PICTURE_TILE (sdy_picture_tile_get_type())
G_DECLARE_FINAL_TYPE(SdyPictureTile, sdy_picture_tile, SDY, PICTURE_TILE, GtkButton)

enum {
  SDY_TILE_PICTURE_SIDE = 72
};

/* `action` is a detailed name, or NULL. */
SdyPictureTile *sdy_picture_tile_new(gpointer picture, const char *action);
void sdy_picture_tile_set_words(SdyPictureTile *self, const char *title, const char *details);
/* Adds a bar under the words, with "3 of 60" beside it. Set the words first. */
void sdy_picture_tile_set_progress(SdyPictureTile *self, guint done, guint total);
