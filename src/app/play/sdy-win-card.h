/* The words and buttons that follow a win. */
#pragma once

#include "sdy-game.h"
#include "sdy-progress.h"

#include <gtk/gtk.h>

#define SDY_TYPE_WIN_CARD (sdy_win_card_get_type())
G_DECLARE_FINAL_TYPE(SdyWinCard, sdy_win_card, SDY, WIN_CARD, GtkBox)

/* `best` is the best solve before this one, or NULL. `next_label` goes on the button for the
 * action play.next, which takes the focus. */
void sdy_win_card_show(SdyWinCard *self, SdyGame *game, const SdySolve *best,
                       const char *next_label);
/* The result as text to pass around. It gives nothing of the solution away. */
char *sdy_say_result(SdyGame *game);
