/* The solver's verdict on the pond being edited, in words and on the board. It can step through
 * the logic or the solutions. Signal: "paged", when the person does so. */
#pragma once

#include "sdy-editor-commands.h"
#include "sdy-scene.h"

#include <gtk/gtk.h>

#define SDY_TYPE_VERDICT_CARD (sdy_verdict_card_get_type())
G_DECLARE_FINAL_TYPE(SdyVerdictCard, sdy_verdict_card, SDY, VERDICT_CARD, GtkBox)

/* The editor is borrowed until the next call. */
void sdy_verdict_card_update(SdyVerdictCard *self, SdyEditor *editor);
void sdy_verdict_card_add_to_scene(SdyVerdictCard *self, SdyScene *scene, gboolean show_solution);

/* Whether it shows one step or one solution, which trial ducks would muddle. */
gboolean sdy_verdict_card_is_paging(SdyVerdictCard *self);
