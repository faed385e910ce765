/* A picture with four corners to place on it, by the pointer or the arrow keys, and the grid that
 * they give. Signal: "changed". */
#pragma once

#include "sdy-taken-picture.h"

#define SDY_TYPE_CORNER_PICKER (sdy_corner_picker_get_type())
G_DECLARE_FINAL_TYPE(SdyCornerPicker, sdy_corner_picker, SDY, CORNER_PICKER, GtkWidget)

/* The corners start on the pond, if one was found. */
SdyCornerPicker *sdy_corner_picker_new(const SdyTakenPicture *picture);
void sdy_corner_picker_set_size(SdyCornerPicker *self, int size);
const SdyCorners *sdy_corner_picker_get_corners(SdyCornerPicker *self);
