/* The list of keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

void sdy_show_shortcuts(GtkWidget *parent);
