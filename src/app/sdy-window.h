/* The window: it holds the pages, and goes where the navigator asks. Only the application knows it.
 */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_WINDOW (sdy_window_get_type())
G_DECLARE_FINAL_TYPE(SdyWindow, sdy_window, SDY, WINDOW, AdwApplicationWindow)

SdyWindow *sdy_window_new(GtkApplication *application, const SdyContext *context);
