/* Says how far a picture's reading can be trusted, and what to do about it. */
#pragma once

#include "sdy-context.h"
#include "sdy-mending.h"

#define SDY_TYPE_READING_CARD (sdy_reading_card_get_type())
G_DECLARE_FINAL_TYPE(SdyReadingCard, sdy_reading_card, SDY, READING_CARD, GtkBox)

/* `reading` must outlive it. */
SdyReadingCard *sdy_reading_card_new(SdyWindowShape *shape, const SdyPictureReading *reading);
/* `assessment` is NULL while the search runs. */
void sdy_reading_card_update(SdyReadingCard *self, const SdyMending *mending,
                             const SdyAssessment *assessment);
/* All that it says, for the screen reader. */
char *sdy_reading_card_dup_words(SdyReadingCard *self);
