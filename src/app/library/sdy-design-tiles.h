/* The ways to start something new, at the top of the Design side. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *sdy_design_tiles_new(void);
