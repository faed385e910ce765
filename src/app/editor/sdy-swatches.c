#include "sdy-swatches.h"

#include "sdy-colouring.h"
#include "sdy-marks.h"
#include "sdy-pen.h"
#include "sdy-review.h"
#include "sdy-texture.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  MOST_COLUMNS = 13,
  LEAST_WIDTH = 20, /* of a swatch */
  HEIGHT = 42,
};

typedef struct {
  int symbol;
  SdyFill colour;
  int squares;
  gboolean chosen;
  gboolean locked;
} SdySwatchState;

/* One button of the palette. */
#define SDY_TYPE_SWATCH (sdy_swatch_get_type())
G_DECLARE_FINAL_TYPE(SdySwatch, sdy_swatch, SDY, SWATCH, GtkButton)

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

static void
swatch_set_state(SdySwatch *self, const SdySwatchState *state)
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

struct _SdySwatches {
  GtkGrid parent_instance;
  SdySwatch *swatches[SDY_MAX_PATCHES];
  int count;
  char symbol;
};

G_DEFINE_FINAL_TYPE(SdySwatches, sdy_swatches, GTK_TYPE_GRID)

void
sdy_swatches_choose(SdySwatches *self, char symbol)
{
  self->symbol = symbol;
  g_signal_emit_by_name(self, "chosen");
}

static void
on_clicked(SdySwatches *self, SdySwatch *swatch)
{
  sdy_swatches_choose(self, (char) swatch->state.symbol);
}

static void
rebuild(SdySwatches *self, int count)
{
  const int rows = (count + MOST_COLUMNS - 1) / MOST_COLUMNS;
  const int columns = (count + rows - 1) / rows;

  for (int i = 0; i < self->count; i++)
    gtk_grid_remove(GTK_GRID(self), GTK_WIDGET(self->swatches[i]));
  for (int i = 0; i < count; i++) {
    self->swatches[i] = g_object_new(SDY_TYPE_SWATCH, NULL);
    g_signal_connect_swapped(self->swatches[i], "clicked", G_CALLBACK(on_clicked), self);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->swatches[i]), i % columns, i / columns, 1, 1);
  }
  self->count = count;
}

/* Writes the letters to offer, in the alphabet's order, and returns how many. */
static int
list_symbols(const SdyPond *pond, char *symbols)
{
  int missing = sdy_count_patches_needed(pond) - sdy_pond_get_patch_count(pond);
  int count = 0;

  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    if (sdy_pond_find_patch(pond, sdy_symbol_for_index(i)) >= 0 || missing-- > 0)
      symbols[count++] = sdy_symbol_for_index(i);
  }
  return count;
}

void
sdy_swatches_update(SdySwatches *self, SdyEditor *editor, const SdyScene *scene)
{
  const SdyCensus census = sdy_take_census(scene->pond);
  char symbols[SDY_MAX_PATCHES + 1] = "";
  const int count = list_symbols(scene->pond, symbols);

  if (count != self->count)
    rebuild(self, count);
  if (strchr(symbols, self->symbol) == NULL)
    self->symbol = symbols[0];
  for (int i = 0; i < count; i++) {
    const int patch = sdy_pond_find_patch(scene->pond, symbols[i]);
    const SdySwatchState state = {
      .symbol = symbols[i],
      .colour = sdy_fill_for_symbol(
          symbols[i], &sdy_level_get_details(sdy_editor_get_design(editor)->level)->colours),
      .squares = patch >= 0 ? census.squares[patch] : 0,
      .chosen = symbols[i] == self->symbol,
      .locked = sdy_editor_is_locked(editor, symbols[i]),
    };

    swatch_set_state(self->swatches[i], &state);
  }
}

char
sdy_swatches_get_symbol(SdySwatches *self)
{
  return self->symbol;
}

static void
sdy_swatches_class_init(SdySwatchesClass *klass)
{
  g_signal_new("chosen", SDY_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_swatches_init(SdySwatches *self)
{
  self->symbol = 'A';
  g_object_set(self, "column-homogeneous", TRUE, "column-spacing", 3, "row-spacing", 3, NULL);
}
