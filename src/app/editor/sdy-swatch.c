#include "sdy-swatch.h"

#include "sdy-marks.h"
#include "sdy-pen.h"
#include "sdy-texture.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  LEAST_WIDTH = 20,
  HEIGHT = 42
};

struct _SdySwatch {
  GtkButton parent_instance;
  SdySwatchState state;
};

G_DEFINE_FINAL_TYPE(SdySwatch, sdy_swatch, GTK_TYPE_BUTTON)

/* It is drawn rather than built of labels, so that a new count needs no new layout. */
static void
sdy_swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SdySwatchState *state = &SDY_SWATCH(widget)->state;
  const SdyTheme theme = sdy_current_theme();
  const SdyInks *inks = sdy_theme_get_inks(theme);
  const SdyColour ground = sdy_fill_get_colour(state->colour, theme);
  const double width = gtk_widget_get_width(widget);
  const double height = gtk_widget_get_height(widget);
  /* With larger text it is taller, and its letters grow as far as they have room. */
  const double growth = CLAMP(width / LEAST_WIDTH, 1, MAX(1, height / HEIGHT));
  g_autofree char *count = g_strdup_printf("%d", state->squares);
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float) width, (float) height));

  sdy_pen_rounded_box(cr, 1.5, 1.5, width - 3, height - 3, 7);
  sdy_pen_set_colour(cr, ground, 1);
  cairo_fill_preserve(cr);
  sdy_pen_set_colour(cr, inks->text, state->chosen ? 1 : inks->grid_alpha);
  cairo_set_line_width(cr, state->chosen ? 3 : 1);
  cairo_stroke(cr);
  sdy_pen_set_colour(cr, sdy_theme_get_ink_on(theme, ground), 1);
  sdy_pen_label(cr, (const char[]){ (char) state->symbol, '\0' }, width / 2, height * 0.35,
                15 * growth);

  sdy_pen_label(cr, count, width / 2, height * 0.71, 11 * growth);
  if (state->locked && width >= 36) {
    cairo_translate(cr, width - 57, -1);
    sdy_paint_marks(cr, &(SdySquareLook){ state->colour, .pointing = SDY_POINT_LOCKED }, '\0',
                    theme, 60);
  }
  cairo_destroy(cr);
}

void
sdy_swatch_set_state(SdySwatch *self, const SdySwatchState *state)
{
  if (memcmp(&self->state, state, sizeof *state) == 0)
    return;

  g_autofree char *name = g_strdup_printf(
      state->locked
          ? ngettext("Patch %c, %d square, locked", "Patch %c, %d squares, locked", state->squares)
          : ngettext("Patch %c, %d square", "Patch %c, %d squares", state->squares),
      state->symbol, state->squares);
  self->state = *state;
  sdy_set_accessible_name(GTK_WIDGET(self), name);
  sdy_set_accessible_chosen(GTK_WIDGET(self), state->chosen);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

char
sdy_swatch_get_symbol(SdySwatch *self)
{
  return (char) self->state.symbol;
}

static void
sdy_swatch_class_init(SdySwatchClass *klass)
{
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_swatch_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "swatch");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_RADIO);
}

static void
sdy_swatch_init(SdySwatch *self)
{
  gtk_widget_set_size_request(GTK_WIDGET(self), LEAST_WIDTH,
                              (HEIGHT + sdy_scale_with_text(GTK_WIDGET(self), HEIGHT)) / 2);
  gtk_widget_set_focus_on_click(GTK_WIDGET(self), FALSE);
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_draw));
}
