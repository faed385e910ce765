/* Decoding a picture, and the errors of this layer. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
  SDY_MAX_MEGAPIXELS = 50,
  SDY_PICTURE_SIDE = 2000, /* a picture is scaled down until neither side is longer */
};

#define SDY_VISION_ERROR (sdy_vision_error_quark())

typedef enum {
  SDY_VISION_ERROR_UNREADABLE, /* damaged, or of a kind that gdk-pixbuf does not load here */
  SDY_VISION_ERROR_TOO_BIG,
  SDY_VISION_ERROR_NO_POND,
} SdyVisionError;

GQuark sdy_vision_error_quark(void);

/* The picture in `bytes`: upright, scaled down and with no alpha channel. It blocks, and is safe on
 * any thread. */
GdkPixbuf *sdy_vision_load(GBytes *bytes, GCancellable *cancellable, GError **error);
