/* The level's name, size, duck count and Draft switch. */
#pragma once

#include "sdy-editor-commands.h"

#include <gtk/gtk.h>

#define SDY_TYPE_DETAILS_CARD (sdy_details_card_get_type())
G_DECLARE_FINAL_TYPE(SdyDetailsCard, sdy_details_card, SDY, DETAILS_CARD, GtkBox)

/* The editor is borrowed until the next call. */
void sdy_details_card_update(SdyDetailsCard *self, SdyEditor *editor);
void sdy_details_card_focus_name(SdyDetailsCard *self);
