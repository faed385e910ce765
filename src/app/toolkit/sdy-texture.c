#include "sdy-texture.h"

SdyTheme
sdy_current_theme(void)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  const gboolean dark = adw_style_manager_get_dark(style);

  if (adw_style_manager_get_high_contrast(style))
    return dark ? SDY_THEME_DARK_CONTRAST : SDY_THEME_LIGHT_CONTRAST;
  return dark ? SDY_THEME_DARK : SDY_THEME_LIGHT;
}

void
sdy_watch_theme(gpointer object, GCallback callback)
{
  AdwStyleManager *style = adw_style_manager_get_default();

  g_signal_connect_object(style, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object(style, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}

GdkRGBA
sdy_colour_to_rgba(SdyColour colour, double alpha)
{
  return (GdkRGBA){ (float) colour.red, (float) colour.green, (float) colour.blue, (float) alpha };
}

cairo_t *
sdy_texture_begin(int width, int height, int scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale(surface, scale, scale);

  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

GdkTexture *
sdy_texture_end(cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
  const int height = cairo_image_surface_get_height(surface);
  const gsize stride = cairo_image_surface_get_stride(surface);

  cairo_destroy(cr);
  cairo_surface_flush(surface);

  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                                 (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

void
sdy_append_texture(GtkSnapshot *snapshot, GdkTexture *texture, int x, int y, int scale)
{
  gtk_snapshot_append_texture(
      snapshot, texture,
      &GRAPHENE_RECT_INIT((float) x, (float) y,
                          (float) gdk_texture_get_width(texture) / (float) scale,
                          (float) gdk_texture_get_height(texture) / (float) scale));
}
