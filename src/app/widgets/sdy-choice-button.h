/* One of several buttons, of which one is chosen. A screen reader takes it for a radio button: the
 * oldest toolkit presents a toggle button as a plain one.
 *
 * A stateful action sets its "active" property. A click alone does not. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_CHOICE_BUTTON (sdy_choice_button_get_type())
G_DECLARE_FINAL_TYPE(SdyChoiceButton, sdy_choice_button, SDY, CHOICE_BUTTON, GtkButton)

GtkWidget *sdy_choice_button_new(GtkWidget *child, const char *name);
