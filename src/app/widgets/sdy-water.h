/* The water behind every page, with its reeds and lilies; high contrast has none. It carries the
 * style classes "day" or "night", and "contrast", from which style.css takes its colours. */
#pragma once

#include <adwaita.h>

#define SDY_TYPE_WATER (sdy_water_get_type())
G_DECLARE_FINAL_TYPE(SdyWater, sdy_water, SDY, WATER, AdwBin)

GtkWidget *sdy_water_new(GtkWidget *child);
