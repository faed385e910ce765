/* The editor's tools and the lock. It turns the board's gestures and keys into edits. */
#pragma once

#include "sdy-board-input.h"
#include "sdy-swatches.h"

#define SDY_TYPE_TOOLBOX (sdy_toolbox_get_type())
G_DECLARE_FINAL_TYPE(SdyToolbox, sdy_toolbox, SDY, TOOLBOX, GtkBox)

/* Call it once, with widgets that last as long as the toolbox. */
void sdy_toolbox_attach(SdyToolbox *self, SdyBoard *board, SdySwatches *swatches);
/* Takes up the brush and the first patch. The editor is borrowed until the next call. */
void sdy_toolbox_start(SdyToolbox *self, SdyEditor *editor);
/* Shows whether the chosen patch is locked. */
void sdy_toolbox_update(SdyToolbox *self);
