/* A picture's size, from the first bytes of its file. gdk-pixbuf reports it too, but where it loads
 * through glycin it cannot be stopped there, and decodes even a huge picture whole. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 width;
  gint64 height;
} SdyPictureSize;

/* It knows PNG, JPEG, GIF, BMP, WebP and TIFF. Anything else is 0 × 0. */
SdyPictureSize sdy_read_picture_size(GBytes *bytes);
