#pragma once

#include <gtk/gtk.h>

/* GTK hides the focus ring after a few seconds. This keeps it from the first Tab to the next click.
 */
void sdy_window_keep_focus_visible(GtkWidget *window);
