#include "sdy-taken-picture.h"

enum {
  PREVIEW_SIDE = 1280,
  POND_SIDE = 800,
};

static GdkTexture *
make_texture(const GdkPixbuf *pixels)
{
  g_autoptr(GBytes) bytes = gdk_pixbuf_read_pixel_bytes(pixels);

  return gdk_memory_texture_new(gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels),
                                GDK_MEMORY_R8G8B8, bytes, gdk_pixbuf_get_rowstride(pixels));
}

static GdkTexture *
make_preview(const GdkPixbuf *pixels)
{
  const int width = gdk_pixbuf_get_width(pixels);
  const int height = gdk_pixbuf_get_height(pixels);
  const int longer = MAX(MAX(width, height), PREVIEW_SIDE);
  g_autoptr(GdkPixbuf) small =
      gdk_pixbuf_scale_simple(pixels, MAX(1, width * PREVIEW_SIDE / longer),
                              MAX(1, height * PREVIEW_SIDE / longer), GDK_INTERP_BILINEAR);

  return make_texture(small);
}

SdyTakenPicture *
sdy_taken_picture_new(const char *name, GdkPixbuf *pixels, SdyImport *import)
{
  SdyTakenPicture *self = g_atomic_rc_box_new0(SdyTakenPicture);

  *self = (SdyTakenPicture){ g_strdup(name), g_object_ref(pixels), make_preview(pixels), import };
  if (import != NULL) {
    g_autoptr(GdkPixbuf) pond = sdy_picture_reading_straighten(import->picture, POND_SIDE);

    self->pond = make_texture(pond);
  }
  return self;
}

SdyTakenPicture *
sdy_taken_picture_ref(const SdyTakenPicture *picture)
{
  return g_atomic_rc_box_acquire((SdyTakenPicture *) picture);
}

static void
clear(gpointer data)
{
  SdyTakenPicture *self = data;

  g_free(self->name);
  g_object_unref(self->pixels);
  g_object_unref(self->preview);
  g_clear_pointer(&self->import, sdy_import_free);
  g_clear_object(&self->pond);
}

void
sdy_taken_picture_unref(SdyTakenPicture *picture)
{
  g_atomic_rc_box_release_full(picture, clear);
}
