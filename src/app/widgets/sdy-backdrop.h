/* The water behind every page, with its reeds and lilies; high contrast has none. It carries the
 * style classes "day" or "night", and "contrast", from which style.css takes its colours. */
#pragma once

#include <adwaita.h>

#define SDY_TYPE_BACKDROP (sdy_backdrop_get_type())
G_DECLARE_FINAL_TYPE(SdyBackdrop, sdy_backdrop, SDY, BACKDROP, AdwBin)

GtkWidget *sdy_backdrop_new(GtkWidget *child);
