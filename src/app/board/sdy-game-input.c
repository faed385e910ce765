#include "sdy-game-input.h"

void
sdy_game_cross_out_around(SdyGame *game, SdySquare square, SdyUnitKind kind)
{
  const int indices[] = { square.row, square.col,
                          sdy_pond_get_patch(sdy_game_get_pond(game), square) };

  if (indices[kind] >= 0)
    sdy_game_cross_out_rest(game, (SdyUnit){ kind, indices[kind] });
}

/* The secondary button crosses out, whatever the tool; with the cross tool it places a duck. */
static void
click(SdyGame *game, const SdyGesture *gesture, const SdyToolChoice *choice)
{
  const SdySquare square = gesture->start;
  const gboolean crosses = gesture->secondary != (choice->tool == SDY_TOOL_CROSS);
  const gboolean doubled =
      crosses && gesture->repeated &&
      sdy_position_get_mark(sdy_game_get_position(game), square) == SDY_MARK_CROSS;

  if (doubled || (!gesture->by_keys && (gesture->modifiers & GDK_SHIFT_MASK)))
    sdy_game_cross_out_around(game, square, SDY_UNIT_PATCH);
  else if (crosses)
    sdy_game_click(game, square, SDY_CLICK_CROSS);
  else if (choice->tool == SDY_TOOL_NOTE)
    sdy_game_raise_note(game, square, choice->bound);
  else if (choice->tool == SDY_TOOL_HIGHLIGHT)
    sdy_game_toggle_highlight(game, square, choice->colour);
  else
    sdy_game_click(game, square,
                   choice->click_cycles && !gesture->secondary ? SDY_CLICK_CYCLE : SDY_CLICK_DUCK);
}

static void
drag(SdyGame *game, const SdyGesture *gesture, const SdyToolChoice *choice)
{
  const SdyDrag drag = { gesture->start, gesture->squares, gesture->by_keys, gesture->end };
  /* Holding Control makes a note with any tool. */
  const SdyPlayTool tool = gesture->modifiers & GDK_CONTROL_MASK ? SDY_TOOL_NOTE : choice->tool;

  if (gesture->secondary || tool == SDY_TOOL_DUCK || tool == SDY_TOOL_CROSS)
    sdy_game_drag_crosses(game, &drag);
  else if (tool == SDY_TOOL_NOTE)
    sdy_game_drag_note(game, &drag, choice->bound);
  else
    sdy_game_drag_highlight(game, &drag, choice->colour);
}

void
sdy_game_take_gesture(SdyGame *game, const SdyGesture *gesture, const SdyToolChoice *choice)
{
  if (gesture->phase == SDY_GESTURE_CLICK && (gesture->modifiers & GDK_CONTROL_MASK))
    sdy_game_raise_note(game, gesture->start, choice->bound);
  else if (gesture->phase == SDY_GESTURE_CLICK)
    click(game, gesture, choice);
  else if (gesture->phase == SDY_GESTURE_DRAG)
    drag(game, gesture, choice);
  else if (gesture->phase == SDY_GESTURE_DROP)
    sdy_game_end_drag(game);
  else if (gesture->phase == SDY_GESTURE_CANCEL)
    sdy_game_cancel_drag(game);
  else if (gesture->phase == SDY_GESTURE_BANK_CLICK)
    sdy_game_cross_out_rest(game, gesture->line);
}

gboolean
sdy_game_take_key(SdyGame *game, const SdyGesture *key)
{
  static const guint unit_keys[] = { GDK_KEY_r, GDK_KEY_c, GDK_KEY_p };
  static const guint bound_keys[] = { GDK_KEY_equal, GDK_KEY_greater, GDK_KEY_less };
  const guint keyval = gdk_keyval_to_lower(key->keyval);
  const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(keyval));

  for (SdyUnitKind kind = 0; kind < G_N_ELEMENTS(unit_keys); kind++) {
    if (keyval == unit_keys[kind] && (key->modifiers & GDK_SHIFT_MASK)) {
      sdy_game_cross_out_around(game, key->start, kind);
      return TRUE;
    }
  }
  for (SdyBound bound = 0; bound < G_N_ELEMENTS(bound_keys); bound++) {
    if (keyval == bound_keys[bound])
      return sdy_game_set_note_bound(game, key->start, bound);
  }
  if (digit >= 0 && digit <= SDY_MOST_DUCKS_IN_NOTE)
    return sdy_game_set_note_ducks(game, key->start, digit);
  if (keyval == GDK_KEY_x || keyval == GDK_KEY_d)
    sdy_game_click(game, key->start, keyval == GDK_KEY_x ? SDY_CLICK_CROSS : SDY_CLICK_DUCK);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
    sdy_game_clear_square(game, key->start);
  else
    return FALSE;
  return TRUE;
}
