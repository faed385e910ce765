/* How to Play: the four rules and the three kinds of pond, each with a picture. */
#pragma once

#include "sdy-pond.h"

#include <gtk/gtk.h>

void sdy_show_rules(GtkWidget *parent);
/* The picture and the rule of each kind that the pond is of. */
void sdy_show_kinds(GtkWidget *parent, const SdyPond *pond);
/* The same, if the player has not yet met one of those kinds. */
void sdy_introduce_kinds(GtkWidget *parent, const SdyPond *pond, GSettings *settings);
