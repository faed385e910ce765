/* A row of small ducks that fills up as they are placed. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_DUCK_ROW (sdy_duck_row_get_type())
G_DECLARE_FINAL_TYPE(SdyDuckRow, sdy_duck_row, SDY, DUCK_ROW, GtkWidget)

void sdy_duck_row_set(SdyDuckRow *self, int placed, int needed);
