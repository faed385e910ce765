/* What can be done with the ticked levels. It shows while a selection has started. */
#pragma once

#include "sdy-context.h"
#include "sdy-selection.h"

#include <adwaita.h>

#define SDY_TYPE_SELECTION_BAR (sdy_selection_bar_get_type())
G_DECLARE_FINAL_TYPE(SdySelectionBar, sdy_selection_bar, SDY, SELECTION_BAR, AdwBin)

GtkWidget *sdy_selection_bar_new(const SdyContext *context, SdySelection *selection);
