/* The lesson Shapes by Sight: a gallery of small two-duck patches, and drills on them. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_SHAPES_VIEW (sdy_shapes_view_get_type())
G_DECLARE_FINAL_TYPE(SdyShapesView, sdy_shapes_view, SDY, SHAPES_VIEW, AdwBin)

GtkWidget *sdy_shapes_view_new(const SdyContext *context);
/* A picture of one of the shapes, with all that it forces. */
GtkWidget *sdy_shape_picture_new(guint index, int side);
