/* Lays out its children: a board, perhaps a strip to go under it, and a panel. The panel stands
 * beside the board, or below it when the window is narrow. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_POND_LAYOUT (sdy_pond_layout_get_type())
G_DECLARE_FINAL_TYPE(SdyPondLayout, sdy_pond_layout, SDY, POND_LAYOUT, GtkWidget)
