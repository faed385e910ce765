/* The editor's palette: a swatch for each patch, with its letter and number of squares.
 * Signal: "chosen", when one is picked. */
#pragma once

#include "sdy-editor-commands.h"
#include "sdy-scene.h"

#include <gtk/gtk.h>

#define SDY_TYPE_SWATCHES (sdy_swatches_get_type())
G_DECLARE_FINAL_TYPE(SdySwatches, sdy_swatches, SDY, SWATCHES, GtkGrid)

/* Offers the pond's letters, and unused ones up to the number that it needs. */
void sdy_swatches_update(SdySwatches *self, SdyEditor *editor, const SdyScene *scene);
char sdy_swatches_get_symbol(SdySwatches *self);
/* It shows with the next update. */
void sdy_swatches_choose(SdySwatches *self, char symbol);
