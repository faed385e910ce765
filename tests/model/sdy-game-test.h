/* What the tests of the game and its coach share. */
#pragma once

#include "sdy-test.h"
#include "sdy-tools.h"

#define PUDDLE_SOLUTION "0,1 1,3 2,0 3,2"

#define sdy_assert_marks(game, ducks, crosses)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    sdy_assert_set(*sdy_position_get_duck_set(sdy_game_get_position(game)), ducks);                \
    sdy_assert_set(*sdy_position_get_crosses(sdy_game_get_position(game)), crosses);               \
  }                                                                                                \
  G_STMT_END

static inline SdyGame *
sdy_test_game_new(const char *rows)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Test", pond, FALSE, NULL);

  return sdy_game_new(level);
}

/* Clicks squares such as "0,1 1,3", in that order. */
static inline void
sdy_test_click(SdyGame *game, const char *squares, SdyClick click)
{
  g_autoptr(SdyPosition) order = sdy_test_position(squares);

  for (int i = 0; i < sdy_position_get_n_ducks(order); i++)
    sdy_game_click(game, sdy_position_get_ducks(order)[i], click);
}

static inline SdyGame *
sdy_test_resume(SdyLevel *level, const SdyPosition *position, gint64 milliseconds, guint hints)
{
  g_autoptr(SdyMarkings) markings = sdy_markings_new(position);
  g_autoptr(SdyMoves) moves = sdy_moves_new(markings);

  return sdy_game_new_resumed(level, moves, milliseconds, &(SdyHelpTaken){ .other_hints = hints });
}

static inline guint
sdy_test_count_hints(SdyGame *game)
{
  return sdy_help_count_hints(sdy_game_get_help(game));
}

/* A drag that began on the first of the squares. */
static inline SdyDrag
sdy_test_drag(const char *squares)
{
  g_autoptr(SdyPosition) path = sdy_test_position(squares);

  return (SdyDrag){ sdy_position_get_ducks(path)[0], *sdy_position_get_duck_set(path),
                    .end = sdy_position_get_ducks(path)[sdy_position_get_n_ducks(path) - 1] };
}
