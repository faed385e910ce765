#include "sdy-board-reading.h"

#include "sdy-compat.h"
#include "sdy-move-sentences.h"
#include "sdy-room.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

/* The ducks and crosses that the scene shows, but for those that a hint only suggests. */
static SdyPosition *
read_position(const SdyScene *scene)
{
  SdySquare ducks[SDY_MAX_SQUARES];
  SdySquareSet crosses = { 0 };
  int count = 0;

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(scene->pond)) {
    const SdyMarks *marks = &scene->marks[square.row][square.col];

    if (marks->ink != SDY_INK_ADVICE && marks->sign == SDY_SIGN_DUCK)
      ducks[count++] = square;
    else if (marks->ink != SDY_INK_ADVICE && marks->sign == SDY_SIGN_CROSS)
      sdy_set_add(&crosses, square);
  }
  return sdy_position_new(ducks, count, &crosses);
}

static void
read_unit(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const SdyScene *scene = sdy_board_get_scene(board);
  const SdySquare cursor = sdy_board_get_cursor(board);
  const SdyUnitKind kind = CLAMP(g_variant_get_int32(parameter), SDY_UNIT_ROW, SDY_UNIT_PATCH);
  const int indices[] = { cursor.row, cursor.col, sdy_pond_get_patch(scene->pond, cursor) };
  g_autoptr(SdyPosition) position = read_position(scene);
  g_autofree char *text = indices[kind] >= 0 ? sdy_say_unit_state(scene->pond, position,
                                                                  (SdyUnit){ kind, indices[kind] })
                                             : g_strdup(_("This square is in no patch."));

  sdy_announce(board, text);
}

static void
read_cards(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  GtkWidget *page = gtk_widget_get_ancestor(board, GTK_TYPE_STACK);
  g_autofree char *text = sdy_dup_shown_text(page != NULL ? page : board);

  sdy_announce(board, text);
}

static void
go_to_free_square(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const SdyScene *scene = sdy_board_get_scene(board);
  const SdySquare cursor = sdy_board_get_cursor(board);
  g_autoptr(SdyPosition) position = read_position(scene);
  const SdySquareSet open = sdy_open_squares(scene->pond, position);
  const SdySquare next = sdy_set_first_from(&open, cursor.row, cursor.col + 1);

  if (sdy_set_is_empty(&open))
    sdy_announce(board, _("No free squares."));
  else
    sdy_board_move_cursor(board, next.row < SDY_MAX_SIZE ? next : sdy_set_first_from(&open, 0, 0),
                          TRUE);
}

/* Moves the cursor to the next patch's first free square, if it has one. */
static void
go_to_next_patch(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const SdyScene *scene = sdy_board_get_scene(board);
  const int count = sdy_pond_get_patch_count(scene->pond);

  if (count == 0) {
    sdy_announce(board, _("This pond has only rows and columns."));
    return;
  }

  const int patch = (sdy_pond_get_patch(scene->pond, sdy_board_get_cursor(board)) + 1) % count;
  const SdySquareSet squares =
      sdy_pond_get_unit_squares(scene->pond, (SdyUnit){ SDY_UNIT_PATCH, patch });
  g_autoptr(SdyPosition) position = read_position(scene);
  SdySquareSet open = sdy_open_squares(scene->pond, position);
  sdy_set_intersect(&open, &squares);
  sdy_board_move_cursor(board, sdy_set_first_from(sdy_set_is_empty(&open) ? &squares : &open, 0, 0),
                        TRUE);
}

void
sdy_board_offer_reading(SdyBoard *board, GtkWidget *view)
{
  static const GActionEntry entries[] = { { "unit", read_unit, "i" },
                                          { "cards", read_cards },
                                          { "next-free", go_to_free_square },
                                          { "next-patch", go_to_next_patch } };
  static const SdyShortcut shortcuts[] = {
    { "<Alt>r", "read.unit(0)" },
    { "<Alt>c", "read.unit(1)" },
    { "<Alt>p", "read.unit(2)" },
    { "<Alt>f", "read.next-free" },
    { "<Alt>n", "read.next-patch" },
    { "<Alt>t", "read.cards" },
    { NULL },
  };

  sdy_insert_actions(view, "read", entries, G_N_ELEMENTS(entries), board);
  sdy_add_shortcuts(view, shortcuts);
}
