/* A list of remarks, of which one can be chosen to see its place. The first few are shown, and
 * "and N more" opens the rest. Signal: "chosen", when the person changes the choice. */
#pragma once

#include "sdy-sentences.h"

#include <gtk/gtk.h>

#define SDY_TYPE_REMARK_LIST (sdy_remark_list_get_type())
G_DECLARE_FINAL_TYPE(SdyRemarkList, sdy_remark_list, SDY, REMARK_LIST, GtkBox)

/* The choice stays for as long as a remark has its text. */
void sdy_remark_list_set(SdyRemarkList *self, GArray *remarks);
void sdy_remark_list_clear_choice(SdyRemarkList *self);
/* The chosen remark's squares, or NULL. */
const SdySquareSet *sdy_remark_list_get_place(SdyRemarkList *self);
