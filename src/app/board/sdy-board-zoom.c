/* The actions and shortcuts that zoom a board. */
#include "sdy-board.h"
#include "sdy-ui.h"

static void
zoom_in(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  sdy_board_zoom(board, 1.3);
}

static void
zoom_out(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  sdy_board_zoom(board, 1 / 1.3);
}

static void
zoom_to_fit(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  sdy_board_zoom(board, 0);
}

void
sdy_board_offer_zoom(SdyBoard *self, GtkWidget *view)
{
  static const GActionEntry entries[] = { { "in", zoom_in },
                                          { "out", zoom_out },
                                          { "fit", zoom_to_fit } };
  static const SdyShortcut shortcuts[] = {
    { "<Control>plus|<Control>equal|<Control>KP_Add", "zoom.in" },
    { "<Control>minus|<Control>KP_Subtract", "zoom.out" },
    { "<Control>0|<Control>KP_0", "zoom.fit" },
    { NULL },
  };

  sdy_insert_actions(view, "zoom", entries, G_N_ELEMENTS(entries), self);
  sdy_add_shortcuts(view, shortcuts);
}
