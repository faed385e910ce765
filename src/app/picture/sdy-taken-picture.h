/* A picture that has come in, with what was read in it, ready to be shown. It is immutable and
 * atomically reference counted. */
#pragma once

#include "sdy-import.h"

#include <gtk/gtk.h>

typedef struct SdyTakenPicture {
  char *name;
  GdkPixbuf *pixels;   /* as sdy_vision_load() gave them */
  GdkTexture *preview; /* the same, small enough to draw at every frame */
  SdyImport *import;   /* NULL when no pond was found */
  GdkTexture *pond;    /* the pond alone and straightened, or NULL likewise */
} SdyTakenPicture;

/* Takes `import`. It blocks, and is safe on any thread. */
SdyTakenPicture *sdy_taken_picture_new(const char *name, GdkPixbuf *pixels, SdyImport *import);
SdyTakenPicture *sdy_taken_picture_ref(const SdyTakenPicture *picture);
void sdy_taken_picture_unref(SdyTakenPicture *picture);
