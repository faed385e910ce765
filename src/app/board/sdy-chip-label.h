/* A frame's sentence, with each of its chips on the colour of what it names. */
#pragma once

#include "sdy-frame.h"
#include "sdy-palette.h"

#include <adwaita.h>

#define SDY_TYPE_CHIP_LABEL (sdy_chip_label_get_type())
G_DECLARE_FINAL_TYPE(SdyChipLabel, sdy_chip_label, SDY, CHIP_LABEL, AdwBin)

/* `fills` has one for each patch of the frame's pond. */
void sdy_chip_label_show(SdyChipLabel *self, const SdyFrame *frame, const SdyFill *fills);
