/* The two large cards at the top of the library: Continue, and Today's Pond. */
#pragma once

#include "sdy-context.h"

#include <gtk/gtk.h>

#define SDY_TYPE_FEATURES (sdy_features_get_type())
G_DECLARE_FINAL_TYPE(SdyFeatures, sdy_features, SDY, FEATURES, GtkWidget)

GtkWidget *sdy_features_new(const SdyContext *context);
