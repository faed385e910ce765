/* Without a GPU every texture is copied on every frame, and a gradient is slow. So the water is
 * bands of flat colour, with a few small textures on it. */
#include "sdy-backdrop.h"

#include "sdy-scenery.h"
#include "sdy-texture.h"
#include "sdy-ui.h"

#include <math.h>

enum {
  BANDS = 32,
  PIXELS_PER_WAVELET = 36000
};

struct _SdyBackdrop {
  AdwBin parent_instance;
  GdkTexture *reeds;
  GdkTexture *lilies;
  GdkTexture *wavelet;
};

G_DEFINE_FINAL_TYPE(SdyBackdrop, sdy_backdrop, ADW_TYPE_BIN)

static void
forget_scenery(SdyBackdrop *self)
{
  g_clear_object(&self->reeds);
  g_clear_object(&self->lilies);
  g_clear_object(&self->wavelet);
}

static gboolean
is_high_contrast(void)
{
  return adw_style_manager_get_high_contrast(adw_style_manager_get_default());
}

static void
restyle(SdyBackdrop *self)
{
  const gboolean night = sdy_theme_is_dark(sdy_current_theme());

  sdy_set_css_class(GTK_WIDGET(self), "day", !night);
  sdy_set_css_class(GTK_WIDGET(self), "night", night);
  sdy_set_css_class(GTK_WIDGET(self), "contrast", is_high_contrast());
  forget_scenery(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GdkTexture *
paint(void (*painter)(cairo_t *cr, SdyTheme theme), int width, int height, int scale)
{
  cairo_t *cr = sdy_texture_begin(width, height, scale);

  painter(cr, sdy_current_theme());
  return sdy_texture_end(cr);
}

static void
append_bands(GtkSnapshot *snapshot, int width, int height)
{
  const gboolean night = sdy_theme_is_dark(sdy_current_theme());
  const SdyColour top = sdy_colour_from_rgb(night ? 0x111f2e : 0xe9f8fb);
  const SdyColour bottom = sdy_colour_from_rgb(night ? 0x0c3446 : 0xb9e4ef);

  for (int band = 0; band < BANDS; band++) {
    const GdkRGBA colour = sdy_colour_to_rgba(sdy_colour_mix(top, bottom, band / (BANDS - 1.0)), 1);
    const int start = height * band / BANDS;

    /* Each reaches under the next, so that no seam shows at a fractional scale. */
    gtk_snapshot_append_color(snapshot, &colour,
                              &GRAPHENE_RECT_INIT(0, (float) start, (float) width,
                                                  (float) MIN(height / BANDS + 2, height - start)));
  }
}

static void
append_scenery(SdyBackdrop *self, GtkSnapshot *snapshot, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  const gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  /* In a narrow window only the edge of the plants shows, in the corner. */
  const int sunk = width < 600 ? 96 : 0;

  if (self->reeds == NULL) {
    self->reeds = paint(sdy_paint_reeds, SDY_REEDS_WIDTH, SDY_REEDS_HEIGHT, scale);
    self->lilies = paint(sdy_paint_lilies, SDY_LILIES_WIDTH, SDY_LILIES_HEIGHT, scale);
    self->wavelet = paint(sdy_paint_wavelet, SDY_WAVELET_WIDTH, SDY_WAVELET_HEIGHT, scale);
  }
  /* Steps of these two fractions spread points evenly, with no pattern that the eye finds. */
  for (int i = 1; i <= MIN(48, width * height / PIXELS_PER_WAVELET); i++)
    sdy_append_texture(snapshot, self->wavelet, (int) (fmod(i * 0.7549, 1) * width) - 20,
                       (int) ((0.2 + 0.78 * fmod(i * 0.5698, 1)) * height), scale);
  sdy_append_texture(snapshot, self->lilies, mirrored ? 104 : width - SDY_LILIES_WIDTH - 96,
                     height - SDY_LILIES_HEIGHT - 8 + sunk * 3, scale);
  sdy_append_texture(snapshot, self->reeds,
                     mirrored ? -sunk / 3 : width - SDY_REEDS_WIDTH + sunk / 3,
                     height - SDY_REEDS_HEIGHT + sunk, scale);
  if (width >= 1100)
    sdy_append_texture(snapshot, self->reeds, mirrored ? width - 90 : -30,
                       height - SDY_REEDS_HEIGHT + 44, scale);
}

static void
sdy_backdrop_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);

  if (!is_high_contrast()) {
    append_bands(snapshot, width, height);
    append_scenery(SDY_BACKDROP(widget), snapshot, width, height);
  }
  GTK_WIDGET_CLASS(sdy_backdrop_parent_class)->snapshot(widget, snapshot);
}

static void
sdy_backdrop_finalize(GObject *object)
{
  forget_scenery(SDY_BACKDROP(object));
  G_OBJECT_CLASS(sdy_backdrop_parent_class)->finalize(object);
}

static void
sdy_backdrop_class_init(SdyBackdropClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_backdrop_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_backdrop_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "water");
}

static void
sdy_backdrop_init(SdyBackdrop *self)
{
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  sdy_watch_theme(self, G_CALLBACK(restyle));
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(restyle), NULL);
  restyle(self);
}

GtkWidget *
sdy_backdrop_new(GtkWidget *child)
{
  return g_object_new(SDY_TYPE_BACKDROP, "child", child, "vexpand", TRUE, NULL);
}
