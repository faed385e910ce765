/* What the solver makes of the pond, and the buttons that follow from it, which use the actions
 * editor.* and panel.*. It also pages through several solutions. Signal: "paged". */
#pragma once

#include "sdy-editor.h"
#include "sdy-scene.h"

#include <gtk/gtk.h>

#define SDY_TYPE_VERDICT_CARD (sdy_verdict_card_get_type())
G_DECLARE_FINAL_TYPE(SdyVerdictCard, sdy_verdict_card, SDY, VERDICT_CARD, GtkBox)

/* It borrows the editor. An unfinished pond is judged only if `as_drawn`. */
void sdy_verdict_card_update(SdyVerdictCard *self, SdyEditor *editor, gboolean as_drawn);
gboolean sdy_verdict_card_is_paging(SdyVerdictCard *self);
/* `show_solution` is for a finished pond. */
void sdy_verdict_card_add_to_scene(SdyVerdictCard *self, SdyScene *scene, gboolean show_solution);
