/* A button that offers colours for the chosen patch. It activates editor.colour with one, such as
 * "#8ccff7", or with "" to leave the colour to the palette. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *sdy_colour_button_new(void);
