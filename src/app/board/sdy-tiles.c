#include "sdy-tiles.h"

#include "sdy-duck.h"

/* Past this many bytes of pixels the cache starts afresh. */
enum {
  CACHE_LIMIT = 48 << 20
};

struct SdyTiles {
  SdyTheme theme;
  int side, gutter, scale;
  GHashTable *squares; /* SdyLook to GdkTexture */
  GdkTexture *numbers[SDY_MAX_SIZE][SDY_LINE_OVERFULL + 1];
  GdkTexture *duck;
};

G_STATIC_ASSERT(sizeof(SdyLook) == sizeof(gint64));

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

cairo_t *
sdy_texture_begin(int side, int scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side * scale, side * scale);

  cairo_surface_set_device_scale(surface, scale, scale);

  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

GdkTexture *
sdy_texture_end(cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
  const int side = cairo_image_surface_get_width(surface);
  const gsize stride = cairo_image_surface_get_stride(surface);

  cairo_destroy(cr);
  cairo_surface_flush(surface);

  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), side * stride,
                                 (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride);
}

static guint
hash_look(gconstpointer look)
{
  guint64 bits;

  memcpy(&bits, look, sizeof bits);
  return (guint) ((bits * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> 32);
}

static gboolean
equal_looks(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(SdyLook)) == 0;
}

SdyTiles *
sdy_tiles_new(SdyTheme theme, int side, int gutter, int scale)
{
  SdyTiles *tiles = g_new(SdyTiles, 1);

  *tiles = (SdyTiles){ theme, side, gutter, scale,
                       g_hash_table_new_full(hash_look, equal_looks, g_free, g_object_unref) };
  return tiles;
}

void
sdy_tiles_free(SdyTiles *tiles)
{
  for (int number = 0; number < SDY_MAX_SIZE; number++) {
    for (int state = 0; state <= SDY_LINE_OVERFULL; state++)
      g_clear_object(&tiles->numbers[number][state]);
  }
  g_clear_object(&tiles->duck);
  g_hash_table_unref(tiles->squares);
  g_free(tiles);
}

gboolean
sdy_tiles_match(const SdyTiles *tiles, SdyTheme theme, int side, int gutter, int scale)
{
  return tiles->theme == theme && tiles->side == side && tiles->gutter == gutter &&
         tiles->scale == scale;
}

GdkTexture *
sdy_tiles_get_square(SdyTiles *tiles, const SdyScene *scene, SdySquare square)
{
  const SdyLook look = sdy_scene_get_look(scene, square);
  const int pixels = tiles->side * tiles->scale;
  GdkTexture *texture = g_hash_table_lookup(tiles->squares, &look);

  if (texture != NULL)
    return texture;

  if (g_hash_table_size(tiles->squares) > (guint) (CACHE_LIMIT / (4 * pixels * pixels)))
    g_hash_table_remove_all(tiles->squares);

  cairo_t *cr = sdy_texture_begin(tiles->side, tiles->scale);
  sdy_paint_square(cr, scene, tiles->theme, tiles->side, square);
  texture = sdy_texture_end(cr);
  g_hash_table_insert(tiles->squares, g_memdup2(&look, sizeof look), texture);
  return texture;
}

int
sdy_tiles_get_number_side(const SdyTiles *tiles)
{
  return MIN(tiles->side, tiles->gutter - 2);
}

GdkTexture *
sdy_tiles_get_number(SdyTiles *tiles, int number, SdyLineState state)
{
  GdkTexture **texture = &tiles->numbers[number][state];

  if (*texture == NULL) {
    cairo_t *cr = sdy_texture_begin(sdy_tiles_get_number_side(tiles), tiles->scale);

    sdy_paint_line_number(cr, tiles->theme, number, state, sdy_tiles_get_number_side(tiles));
    *texture = sdy_texture_end(cr);
  }
  return *texture;
}

GdkTexture *
sdy_tiles_get_duck(SdyTiles *tiles)
{
  if (tiles->duck == NULL) {
    cairo_t *cr = sdy_texture_begin(tiles->side, tiles->scale);

    sdy_paint_duck(cr, tiles->theme, 0.06 * tiles->side, 0.06 * tiles->side, 0.88 * tiles->side, 1);
    tiles->duck = sdy_texture_end(cr);
  }
  return tiles->duck;
}
