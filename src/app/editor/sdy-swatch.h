/* One button of the editor's palette. */
#pragma once

#include "sdy-palette.h"

#include <gtk/gtk.h>

typedef struct {
  int symbol;
  SdyFill colour;
  int squares;
  gboolean chosen;
  gboolean locked;
} SdySwatchState;

#define SDY_TYPE_SWATCH (sdy_swatch_get_type())
G_DECLARE_FINAL_TYPE(SdySwatch, sdy_swatch, SDY, SWATCH, GtkButton)

void sdy_swatch_set_state(SdySwatch *self, const SdySwatchState *state);
char sdy_swatch_get_symbol(SdySwatch *self);
