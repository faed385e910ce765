/* The page for one picture that has come in. Nothing is kept until the user plays or edits it. */
#pragma once

#include "sdy-context.h"
#include "sdy-taken-picture.h"

#include <adwaita.h>

#define SDY_TYPE_PICTURE_VIEW (sdy_picture_view_get_type())
G_DECLARE_FINAL_TYPE(SdyPictureView, sdy_picture_view, SDY, PICTURE_VIEW, AdwBin)

SdyPictureView *sdy_picture_view_new(const SdyContext *context, const SdyTakenPicture *picture);
/* From the corners to the reading. FALSE when there is nowhere to go inside the page. */
gboolean sdy_picture_view_go_back(SdyPictureView *self);
