#include "sdy-tools.h"

#include "sdy-room.h"

void
sdy_game_drag_crosses(SdyGame *game, const SdyDrag *drag)
{
  SdyMarkings *markings = sdy_game_begin_move(game);
  const gboolean erasing =
      !drag->by_keys && sdy_position_get_mark(markings->position, drag->start) == SDY_MARK_CROSS &&
      !sdy_set_has(&sdy_pond_get_givens(sdy_game_get_pond(game))->crosses, drag->start);
  SdySquareSet squares = drag->squares;

  sdy_set_subtract(&squares, sdy_position_get_duck_set(markings->position));
  sdy_markings_set_marks(markings, &squares, erasing ? SDY_MARK_NONE : SDY_MARK_CROSS);
  sdy_game_preview_move(game, markings);
}

void
sdy_game_drag_highlight(SdyGame *game, const SdyDrag *drag, int colour)
{
  SdyMarkings *markings = sdy_game_begin_move(game);
  SdySquareSet *highlighted = &markings->highlights[colour];
  const gboolean erasing = !drag->by_keys && sdy_set_has(highlighted, drag->start);
  const SdySquare start = drag->start;
  const SdySquare end = drag->end;
  SdySquareSet rectangle = { 0 };

  for (int row = MIN(start.row, end.row); row <= MAX(start.row, end.row); row++)
    rectangle.rows[row] = (2U << MAX(start.col, end.col)) - (1U << MIN(start.col, end.col));
  (erasing ? sdy_set_subtract : sdy_set_unite)(highlighted, &rectangle);
  sdy_game_preview_move(game, markings);
}

static SdyCount
make_note(const SdySquareSet *squares, SdyBound bound, int ducks)
{
  return (SdyCount){ *squares, bound == SDY_BOUND_AT_MOST ? 0 : ducks,
                     bound == SDY_BOUND_AT_LEAST ? SDY_NO_LIMIT : ducks };
}

static SdyBound
get_bound(const SdyCount *note)
{
  if (note->least == note->most)
    return SDY_BOUND_EXACTLY;
  return note->least > 0 ? SDY_BOUND_AT_LEAST : SDY_BOUND_AT_MOST;
}

void
sdy_game_drag_note(SdyGame *game, const SdyDrag *drag, SdyBound bound)
{
  SdyMarkings *markings = sdy_game_begin_move(game);
  const int n_notes = sdy_position_get_n_notes(markings->position);
  SdyCount note = make_note(&drag->squares, bound, 1);

  if (drag->by_keys && n_notes > 0) {
    const SdyCount latest = sdy_position_get_notes(markings->position)[n_notes - 1];

    if (sdy_set_has(&latest.squares, drag->start) && get_bound(&latest) == bound) {
      note = latest;
      sdy_set_unite(&note.squares, &drag->squares);
      sdy_markings_remove_note(markings, &latest.squares);
    }
  }
  /* A note around a duck means the squares beside it. */
  sdy_set_subtract(&note.squares, sdy_position_get_duck_set(markings->position));

  const SdyCount *old = sdy_position_find_note(markings->position, &note.squares);
  if (old == NULL || get_bound(old) != bound)
    sdy_markings_set_note(markings, &note);
  sdy_game_preview_move(game, markings);
}

void
sdy_game_toggle_highlight(SdyGame *game, SdySquare square, int colour)
{
  sdy_game_drag_highlight(game, &(SdyDrag){ square, .end = square }, colour);
  sdy_game_end_drag(game);
}

void
sdy_game_clear_highlights(SdyGame *game)
{
  SdyMarkings *markings = sdy_game_begin_move(game);

  memset(markings->highlights, 0, sizeof markings->highlights);
  sdy_game_finish_move(game, markings);
}

/* The latest note that shows on the square, and what is left of it. */
static const SdyCount *
find_note_at(SdyGame *game, SdySquare square, SdyCount *rest)
{
  const SdyMarkings *markings = sdy_game_get_markings(game);
  const SdySquareSet open = sdy_open_squares(sdy_game_get_pond(game), markings->position);

  for (int i = sdy_position_get_n_notes(markings->position); i-- > 0;) {
    const SdyCount *note = &sdy_position_get_notes(markings->position)[i];

    if (sdy_note_get_rest(note, sdy_game_get_pond(game), markings->position, &open, rest) !=
            SDY_NOTE_MET &&
        sdy_set_has(&rest->squares, square))
      return note;
  }
  return NULL;
}

static int
count_held(SdyGame *game, const SdyCount *note)
{
  return sdy_count_held(note, sdy_position_get_duck_set(sdy_game_get_position(game)));
}

/* The number on its badge. */
static int
get_number(const SdyCount *rest)
{
  return rest->least > 0 ? rest->least : rest->most;
}

/* `ducks` is those still to go in it. With none, the note is removed. */
static void
rewrite_note(SdyGame *game, const SdyCount *note, SdyBound bound, int ducks)
{
  SdyMarkings *markings = sdy_game_begin_move(game);
  const SdyCount rewritten = make_note(&note->squares, bound, count_held(game, note) + ducks);

  if (ducks > 0)
    sdy_markings_set_note(markings, &rewritten);
  else
    sdy_markings_remove_note(markings, &rewritten.squares);
  sdy_game_finish_move(game, markings);
}

gboolean
sdy_game_set_note_ducks(SdyGame *game, SdySquare square, int ducks)
{
  SdyCount rest;
  const SdyCount *note = find_note_at(game, square, &rest);

  if (note != NULL)
    rewrite_note(game, note, get_bound(note), ducks);
  return note != NULL;
}

gboolean
sdy_game_set_note_bound(SdyGame *game, SdySquare square, SdyBound bound)
{
  SdyCount rest;
  const SdyCount *note = find_note_at(game, square, &rest);

  if (note != NULL)
    rewrite_note(game, note, bound, get_number(note) - count_held(game, note));
  return note != NULL;
}

gboolean
sdy_game_raise_note(SdyGame *game, SdySquare square, SdyBound bound)
{
  const SdyPond *pond = sdy_game_get_pond(game);
  const SdyPosition *position = sdy_game_get_position(game);
  const SdySquareSet open = sdy_open_squares(pond, position);
  SdyCount rest;
  const SdyCount *note = find_note_at(game, square, &rest);

  if (note == NULL)
    return FALSE;

  const int total = get_number(note) + (get_bound(note) == bound);
  const int ducks = total - count_held(game, note);
  const SdyCount raised = make_note(&note->squares, bound, total);
  const gboolean stays = ducks <= SDY_MOST_DUCKS_IN_NOTE &&
                         sdy_note_get_rest(&raised, pond, position, &open, &rest) == SDY_NOTE_OPEN;
  rewrite_note(game, note, bound, stays ? ducks : 0);
  return TRUE;
}

void
sdy_game_clear_square(SdyGame *game, SdySquare square)
{
  const SdySquareSet squares = sdy_set_of(square);
  const gboolean marked =
      sdy_position_get_mark(sdy_game_get_position(game), square) != SDY_MARK_NONE;

  if (!marked && sdy_game_set_note_ducks(game, square, 0))
    return;

  SdyMarkings *markings = sdy_game_begin_move(game);
  if (marked)
    sdy_markings_set_marks(markings, &squares, SDY_MARK_NONE);
  else
    sdy_markings_clear_highlights(markings, &squares);
  sdy_game_finish_move(game, markings);
}

void
sdy_game_cross_out_rest(SdyGame *game, SdyUnit unit)
{
  const SdyPond *pond = sdy_game_get_pond(game);
  SdyMarkings *markings = sdy_game_begin_move(game);
  const SdySquareSet open = sdy_open_squares(pond, markings->position);
  SdySquareSet squares = sdy_pond_get_unit_squares(pond, unit);
  SdyCount rest;

  sdy_set_subtract(&squares, sdy_position_get_duck_set(markings->position));
  SDY_FOR_EACH_NOTE (note, markings->position) {
    if (sdy_note_get_rest(note, pond, markings->position, &open, &rest) == SDY_NOTE_OPEN &&
        rest.least > 0)
      sdy_set_subtract(&squares, &rest.squares);
  }
  sdy_markings_set_marks(markings, &squares, SDY_MARK_CROSS);
  sdy_game_finish_move(game, markings);
}

void
sdy_game_begin_trial(SdyGame *game)
{
  sdy_game_end_drag(game);
  if (sdy_markings_get_trial_depth(sdy_game_get_markings(game)) >= SDY_DEEPEST_TRIAL)
    return;

  SdyMarkings *markings = sdy_game_begin_move(game);
  sdy_markings_set_before_trial(markings, sdy_game_get_markings(game));
  sdy_game_finish_move(game, markings);
}

void
sdy_game_end_trial(SdyGame *game, SdyTrialEnd end)
{
  sdy_game_end_drag(game);

  const SdyMarkings *now = sdy_game_get_markings(game);
  if (now->before_trial == NULL)
    return;

  g_autoptr(SdyMarkings) kept = sdy_game_begin_move(game);
  SdyMarkings *markings = sdy_markings_copy(end == SDY_TRIAL_KEEP ? kept : now->before_trial);
  SdySquare duck;

  markings->made_at = kept->made_at;
  sdy_markings_set_before_trial(markings, now->before_trial->before_trial);
  if (end == SDY_TRIAL_REFUTE && sdy_markings_find_trial_duck(now, &duck)) {
    const SdySquareSet squares = sdy_set_of(duck);

    sdy_markings_set_marks(markings, &squares, SDY_MARK_CROSS);
  }
  sdy_game_finish_move(game, markings);
}
