#include "sdy-resume.h"

#include "sdy-referee.h"

static gboolean
end_solved(const SdyMoves *moves, SdyLevel *level)
{
  const SdyMarkings *last = moves->markings->pdata[moves->markings->len - 1];

  return sdy_is_solved(sdy_level_get_pond(level), last->position);
}

/* Adds what each open trial began from, and then the markings themselves. */
static void
append_with_trials(SdyMoves *moves, const SdyMarkings *markings)
{
  if (markings->before_trial != NULL)
    append_with_trials(moves, markings->before_trial);
  g_ptr_array_add(moves->markings, sdy_markings_ref(markings));
  moves->present = moves->markings->len - 1;
}

/* The stored moves, brought up to `markings` if a kill has cost the last of them. */
static SdyMoves *
dup_moves_to(SdyFileSet *files, SdyLevel *level, const SdyMarkings *markings)
{
  SdyMoves *moves = sdy_move_files_load(files, level);

  /* Those of a finished game have nothing to do with a replay. */
  if (moves != NULL && end_solved(moves, level))
    g_clear_pointer(&moves, sdy_moves_free);
  if (moves == NULL)
    moves = sdy_moves_new(sdy_markings_get_settled(markings));
  if (!sdy_markings_equal(moves->markings->pdata[moves->present], markings)) {
    g_ptr_array_set_size(moves->markings, (int) moves->present + 1);
    append_with_trials(moves, markings);
  }
  return moves;
}

SdyGame *
sdy_resume_unfinished(SdyFileSet *files, SdyLevel *level, const SdySavedBoard *board)
{
  g_autoptr(SdyMoves) moves = dup_moves_to(files, level, board->markings);

  return sdy_game_new_resumed(level, moves, board->milliseconds, &board->help);
}

SdyGame *
sdy_resume_solved(SdyFileSet *files, SdyLevel *level, const SdySolve *solve, const SdyScore *score)
{
  g_autoptr(SdyMoves) moves = sdy_move_files_load(files, level);

  if (moves == NULL || !end_solved(moves, level)) {
    g_autoptr(SdyMarkings) solved = sdy_markings_new(NULL);

    sdy_markings_set_marks(solved, &solve->ducks, SDY_MARK_DUCK);
    if (!sdy_is_solved(sdy_level_get_pond(level), solved->position))
      return sdy_game_new(level); /* the record is damaged */
    g_clear_pointer(&moves, sdy_moves_free);
    moves = sdy_moves_new(solved);
  }
  moves->present = moves->markings->len - 1;
  return sdy_game_new_resumed(level, moves, score->milliseconds, &score->help);
}
