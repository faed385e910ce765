/* Lays out a picture beside a board, with a card under each. In a tall window the picture is small,
 * the first card stands beside it, and the board has the whole width. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_COMPARE_LAYOUT (sdy_compare_layout_get_type())
G_DECLARE_FINAL_TYPE(SdyCompareLayout, sdy_compare_layout, SDY, COMPARE_LAYOUT, GtkWidget)

GtkWidget *sdy_compare_layout_new(GtkWidget *picture, GtkWidget *board, GtkWidget *first_card,
                                  GtkWidget *second_card);
