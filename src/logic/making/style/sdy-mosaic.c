#include "sdy-mosaic.h"

#include "making/sdy-open-cost.h"
#include "making/sdy-random-move.h"
#include "sdy-outline-cost.h"

enum {
  SQUARES_COMPARED = 5,
  EVENING_MOVES_PER_SQUARE = 20,
  IDLE_MOVES_PER_SQUARE = 6, /* swaps without progress, before it gives up */
  ALLOWANCE = 40,            /* how much worse a move may make things */
};

/* The squares that each patch gives up. Fewer suit the harder grades, so each attempt tries its
 * own. */
static int
choose_shortfall(const SdyLayout *layout, SdyMakingContext *context)
{
  if (!sdy_set_is_empty(&layout->givens.ducks))
    return 0;
  return MAX((layout->size - 2) / (layout->ducks + 1) - sdy_random_below(context, 2), 1);
}

/* Lower is better: a hole does most in a line that is short already, as long as that does not give
 * its ducks away, and looks best in a bay. */
static int
rate_hole(const SdyLayout *layout, SdySquare square)
{
  int in_column = 0;
  int neighbours = 0;

  for (int row = 0; row < layout->size; row++)
    in_column += sdy_set_has(&layout->unpainted, (SdySquare){ row, square.col });
  for (int side = 0; side < 4; side++) {
    const SdySquare next = sdy_square_beside(square, side);

    neighbours += sdy_square_is_inside(next, layout->size) && sdy_set_has(&layout->unpainted, next);
  }

  const int shortest = MIN(in_column, __builtin_popcount(layout->unpainted.rows[square.row]));
  return 3 * neighbours + (shortest > 2 * layout->ducks + 1 ? shortest : 2 * layout->size);
}

gboolean
sdy_narrow_shore(SdyLayout *layout, SdyMakingContext *context)
{
  const int wanted = choose_shortfall(layout, context) * layout->n_patches;

  for (int tries = 4 * wanted; tries > 0 && sdy_set_count(&layout->holes) < wanted; tries--) {
    const SdySquareSet squares = sdy_set_without(&layout->unpainted, &layout->solution);
    SdySquare best = sdy_random_square(context, &squares);

    for (int i = 0; i < SQUARES_COMPARED * layout->size / 2; i++) {
      const SdySquare square = sdy_random_square(context, &squares);

      if (rate_hole(layout, square) < rate_hole(layout, best))
        best = square;
    }

    const SdySquareSet alone = sdy_set_of(best);
    const SdySquareSet holes = sdy_set_with_images(&alone, layout->size, layout->symmetry);
    const SdySquareSet rest = sdy_set_without(&layout->unpainted, &holes);
    if (sdy_area_count_pieces(&rest, layout->size) == 1) {
      layout->unpainted = rest;
      sdy_set_unite(&layout->holes, &holes);
      sdy_set_unite(&layout->fixed, &holes);
    }
  }
  return sdy_set_count(&layout->holes) == wanted;
}

static gboolean
plan(const SdyLayout *layout, SdyMakingContext *context, SdyMove *move)
{
  const SdySquareSet squares = sdy_layout_get_movable(layout);

  context->work_left -= 2;
  return sdy_random_move(context, layout, &squares, FALSE, move);
}

static gboolean
even_out(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  gboolean is_even = sdy_outlines_have_style(layout);

  for (int left = EVENING_MOVES_PER_SQUARE * layout->size * layout->size;
       left > 0 && !is_even && sdy_making_can_go_on(context); left--) {
    SdyMove move;

    if (plan(layout, context, &move) &&
        sdy_outline_cost_of_move(layout, &move, goal) <= sdy_random_below(context, ALLOWANCE)) {
      sdy_layout_make_move(layout, &move);
      is_even = sdy_outlines_have_style(layout);
    }
  }
  return is_even;
}

static int
measure_open_cost(const SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const SdyDeduction deduction = sdy_making_deduce(context, pond, goal->hardest);

  return sdy_open_cost(layout, &deduction);
}

gboolean
sdy_make_mosaic(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  if (!even_out(layout, goal, context))
    return FALSE;

  int cost = measure_open_cost(layout, goal, context);
  int least = cost;

  layout->keeps_areas = TRUE;
  for (int idle = 0; idle < IDLE_MOVES_PER_SQUARE * layout->size * layout->size && cost > 0 &&
                     sdy_making_can_go_on(context);
       idle++) {
    SdyMove move;

    if (!plan(layout, context, &move))
      continue;

    const int most = cost - sdy_outline_cost_of_move(layout, &move, goal) / 2 +
                     sdy_random_below(context, ALLOWANCE);
    sdy_layout_make_move(layout, &move);

    const int new_cost = measure_open_cost(layout, goal, context);
    if (new_cost > most) {
      sdy_layout_undo_move(layout, &move);
      continue;
    }
    cost = new_cost;
    idle = cost < least ? 0 : idle;
    least = MIN(least, cost);
  }
  return cost == 0;
}
