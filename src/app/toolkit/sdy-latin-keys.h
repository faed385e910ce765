/* Keys and shortcuts that work in any keyboard layout. */
#pragma once

#include <gtk/gtk.h>

/* The key that the controller is handling. In a layout with no Latin letters, such as Russian, it
 * is what the same key types in the user's Latin layout, or else on a US keyboard. */
guint sdy_get_latin_key(GtkEventController *keys, guint keyval);
/* Makes all the shortcuts and mnemonics in a window, a dialog or a menu go by that key. */
void sdy_use_latin_shortcuts(GtkWidget *top);
