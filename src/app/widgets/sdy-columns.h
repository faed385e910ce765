/* Lays its children out in as many columns as fit, row by row. The columns widen with the text
 * size. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_COLUMNS (sdy_columns_get_type())
G_DECLARE_FINAL_TYPE(SdyColumns, sdy_columns, SDY, COLUMNS, GtkWidget)

/* `least_width` is a column's, in pixels at the usual text size. */
GtkWidget *sdy_columns_new(int least_width, int most_columns);
/* With two columns, the first gets this share of the width. */
void sdy_columns_set_first_share(SdyColumns *self, double share);
/* Fewer than the most columns come only by halving, so that every row stays full. */
void sdy_columns_keep_rows_full(SdyColumns *self);
