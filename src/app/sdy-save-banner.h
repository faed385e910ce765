/* A lasting message while a pack cannot be saved. */
#pragma once

#include "sdy-library.h"

#include <gtk/gtk.h>

/* Its buttons use the actions win.retry-saving and win.export-unsaved. */
GtkWidget *sdy_save_banner_new(SdyLibrary *library);
