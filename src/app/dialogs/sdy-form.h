/* An alert with rows to fill in. */
#pragma once

#include "sdy-compat.h"

/* Puts the rows, which end with NULL, in a list to be an alert's extra child. */
GtkWidget *sdy_form_new(GtkWidget *const *rows);
/* Shows the alert. `answered` gets any choice but the first, which cancels. The data is freed
 * when the alert goes. */
typedef void (*SdyAnswered)(gpointer data, const char *choice);
void sdy_ask(gpointer parent, const SdyAlert *alert, SdyAnswered answered, gpointer data,
             GDestroyNotify free_data);

/* An alert with nothing to answer. */
void sdy_tell(gpointer parent, const char *heading, const char *body);
/* Asks for a name. `named` gets it as the choice, without the white space around it. */
void sdy_ask_for_name(gpointer parent, const char *heading, const char *verb, const char *name,
                      SdyAnswered named, gpointer data, GDestroyNotify free_data);

/* A row that chooses among the numbers from `first` to `last`. */
GtkWidget *sdy_number_row_new(const char *title, int first, int last, int selected);
guint sdy_row_get_selected(GtkWidget *combo_row);
