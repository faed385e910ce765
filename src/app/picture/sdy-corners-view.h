/* Where the user points out the pond in a picture, and gives its size. */
#pragma once

#include "sdy-context.h"
#include "sdy-taken-picture.h"

#include <adwaita.h>

#define SDY_TYPE_CORNERS_VIEW (sdy_corners_view_get_type())
G_DECLARE_FINAL_TYPE(SdyCornersView, sdy_corners_view, SDY, CORNERS_VIEW, AdwBin)

GtkWidget *sdy_corners_view_new(const SdyContext *context, const SdyTakenPicture *picture);
