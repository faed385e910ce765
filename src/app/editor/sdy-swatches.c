#include "sdy-swatches.h"

#include "sdy-colouring.h"
#include "sdy-review.h"
#include "sdy-swatch.h"

enum {
  MOST_COLUMNS = 13
};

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
  sdy_swatches_choose(self, sdy_swatch_get_symbol(swatch));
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
  int missing = sdy_pond_get_size(pond) - sdy_pond_get_patch_count(pond);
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

    sdy_swatch_set_state(self->swatches[i], &state);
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
