/* A small, still picture of a pond, as large as fits. */
#pragma once

#include "sdy-scene.h"

#include <gtk/gtk.h>

#define SDY_TYPE_THUMBNAIL (sdy_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(SdyThumbnail, sdy_thumbnail, SDY, THUMBNAIL, GtkWidget)

SdyThumbnail *sdy_thumbnail_new(void);
void sdy_thumbnail_set_scene(SdyThumbnail *self, const SdyScene *scene);
/* `ducks` may be NULL. */
void sdy_thumbnail_set_pond(SdyThumbnail *self, const SdyPond *pond, const SdySquareSet *ducks);
