/* What a player should know of a level before starting: its lesson, or what is wrong with it. */
#pragma once

#include "sdy-assessment.h"
#include "sdy-level.h"

#include <gtk/gtk.h>

#define SDY_TYPE_NOTE_CARD (sdy_note_card_get_type())
G_DECLARE_FINAL_TYPE(SdyNoteCard, sdy_note_card, SDY, NOTE_CARD, GtkBox)

/* It hides when there is nothing to say. `assessment` is NULL until it is known. */
void sdy_note_card_update(SdyNoteCard *self, SdyLevel *level, const SdyAssessment *assessment);
