/* What views need to know of the window's size.
 * Property: "narrow", as on a phone or with very large text. The window sets it. */
#pragma once

#include <glib-object.h>

#define SDY_TYPE_WINDOW_SHAPE (sdy_window_shape_get_type())
G_DECLARE_FINAL_TYPE(SdyWindowShape, sdy_window_shape, SDY, WINDOW_SHAPE, GObject)

gboolean sdy_window_shape_is_narrow(SdyWindowShape *self);
/* Calls `callback` with `object` now, and on every change for as long as the object lives. */
void sdy_window_shape_watch(SdyWindowShape *self, gpointer object, GCallback callback);
/* The widget shows only while the window is wide. */
void sdy_window_shape_hide_when_narrow(SdyWindowShape *self, gpointer widget);
