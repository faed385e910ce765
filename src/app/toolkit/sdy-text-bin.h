/* Holds wrapping text, and never asks it for a width at a given height. Viewports and aligned
 * widgets do, and GTK 4.8's nested boxes then give answers that disagree, with a warning. */
#pragma once

#include <adwaita.h>

#define SDY_TYPE_TEXT_BIN (sdy_text_bin_get_type())
G_DECLARE_FINAL_TYPE(SdyTextBin, sdy_text_bin, SDY, TEXT_BIN, AdwBin)

GtkWidget *sdy_text_bin_new(GtkWidget *child, GtkAlign valign);
