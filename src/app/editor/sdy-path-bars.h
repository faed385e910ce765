/* A row of bars, one for each step of a solving path, as tall as the step is hard. The pointer or
 * the arrow keys choose one. Signal: "chosen". */
#pragma once

#include "sdy-technique.h"

#include <gtk/gtk.h>

enum {
  SDY_NO_BAR = -1
};

#define SDY_TYPE_PATH_BARS (sdy_path_bars_get_type())
G_DECLARE_FINAL_TYPE(SdyPathBars, sdy_path_bars, SDY, PATH_BARS, GtkDrawingArea)

/* `grades` holds an SdyDifficulty for each bar; SDY_DIFFICULTY_NONE stands for a dead end. */
void sdy_path_bars_set(SdyPathBars *self, const guint8 *grades, guint count);
int sdy_path_bars_get_chosen(SdyPathBars *self);
void sdy_path_bars_choose(SdyPathBars *self, int bar);
