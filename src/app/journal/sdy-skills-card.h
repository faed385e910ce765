/* A bar for how the player does with each technique, and an offer to practise the weakest. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_SKILLS_CARD (sdy_skills_card_get_type())
G_DECLARE_FINAL_TYPE(SdySkillsCard, sdy_skills_card, SDY, SKILLS_CARD, GtkBox)

/* `entries` are the journal's. */
void sdy_skills_card_update(SdySkillsCard *self, const GArray *entries);
