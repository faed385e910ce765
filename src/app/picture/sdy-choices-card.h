/* What a picture cannot settle: the ducks in each row, and whether its marks come along.
 * Its buttons activate picture.ducks. Signal: "changed", when the switch is turned. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

#include <gtk/gtk.h>

#define SDY_TYPE_CHOICES_CARD (sdy_choices_card_get_type())
G_DECLARE_FINAL_TYPE(SdyChoicesCard, sdy_choices_card, SDY, CHOICES_CARD, GtkBox)

/* `marks` must outlive it. */
SdyChoicesCard *sdy_choices_card_new(int size, const SdyPosition *marks);
void sdy_choices_card_update(SdyChoicesCard *self, const SdyPond *pond);
/* The marks to start from, or NULL. */
const SdyPosition *sdy_choices_card_get_marks(SdyChoicesCard *self);
