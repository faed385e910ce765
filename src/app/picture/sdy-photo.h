/* The straightened picture of a pond in a frame, placed as a board of its size would be. */
#pragma once

#include "sdy-square.h"

#include <gtk/gtk.h>

#define SDY_TYPE_PHOTO (sdy_photo_get_type())
G_DECLARE_FINAL_TYPE(SdyPhoto, sdy_photo, SDY, PHOTO, GtkWidget)

SdyPhoto *sdy_photo_new(GdkTexture *pond, int size);
void sdy_photo_ring_squares(SdyPhoto *self, const SdySquareSet *squares);

/* A picture with the frame and shadow of a card around it. */
void sdy_append_framed_picture(GtkSnapshot *snapshot, GdkTexture *picture,
                               const graphene_rect_t *place);
