/* Shows the navigator's toasts over its child. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_TOASTS (sdy_toasts_get_type())
G_DECLARE_FINAL_TYPE(SdyToasts, sdy_toasts, SDY, TOASTS, AdwBin)

GtkWidget *sdy_toasts_new(const SdyContext *context, GtkWidget *child);
