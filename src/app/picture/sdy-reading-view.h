/* A picture beside the pond that was read in it, to be checked, mended, and then played or edited.
 * It activates page.corners. */
#pragma once

#include "sdy-context.h"
#include "sdy-taken-picture.h"

#include <adwaita.h>

#define SDY_TYPE_READING_VIEW (sdy_reading_view_get_type())
G_DECLARE_FINAL_TYPE(SdyReadingView, sdy_reading_view, SDY, READING_VIEW, AdwBin)

/* `picture` has a pond. The view keeps the title's subtitle up to date. */
GtkWidget *sdy_reading_view_new(const SdyContext *context, const SdyTakenPicture *picture,
                                AdwWindowTitle *title);
