/* How to Play: the four rules, each with a picture. */
#pragma once

#include <gtk/gtk.h>

void sdy_show_rules(GtkWidget *parent);
