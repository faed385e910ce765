/* Asks the desktop for a screenshot, through its portal. The user chooses the area. */
#pragma once

#include <gio/gio.h>

void sdy_screenshot_take_async(GAsyncReadyCallback callback, gpointer data);
/* The file is the user's. Fails with G_IO_ERROR_CANCELLED when the user thought better of it. */
GFile *sdy_screenshot_take_finish(GAsyncResult *result, GError **error);
