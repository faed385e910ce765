#include "sdy-paint-in-style.h"

#include "making/sdy-assign-ducks.h"
#include "making/sdy-grow-patches.h"
#include "making/sdy-random-move.h"
#include "sdy-mosaic.h"
#include "sdy-motif.h"
#include "sdy-outline-cost.h"
#include "sdy-spiral.h"

enum {
  MOVES_PER_SQUARE = 12,
  ALLOWANCE = 70, /* how much a move may cost at first; it falls to nothing */
  WORK_PER_MOVE = 2,
};

/* Moves borders towards the style. No logic is run, so a move is cheap. */
static void
shape_patches(SdyLayout *layout, SdyMakingContext *context)
{
  const SdyGoal goal = { .smallest = 2, .largest = sdy_largest_patch(layout->size) };
  const int moves = MOVES_PER_SQUARE * layout->size * layout->size;
  SdySquareSet movable = sdy_layout_get_movable(layout);

  for (int left = moves; left > 0 && sdy_making_can_go_on(context); left--) {
    SdyMove move;

    context->work_left -= WORK_PER_MOVE;
    if (!sdy_random_move(context, layout, &movable, FALSE, &move) ||
        !sdy_goal_allows_move(&goal, layout, &move) ||
        sdy_outline_cost_of_move(layout, &move, &goal) >
            sdy_random_below(context, 1 + ALLOWANCE * left / moves))
      continue;
    sdy_layout_make_move(layout, &move);
    movable = sdy_layout_get_movable(layout);
  }
}

gboolean
sdy_paint_in_style(SdyLayout *layout, SdyMakingContext *context)
{
  const SdyStyle style = layout->style;

  if (style == SDY_STYLE_RINGS)
    sdy_paint_spiral(layout, context);
  if ((style == SDY_STYLE_MOSAIC && !sdy_narrow_shore(layout, context)) ||
      (style == SDY_STYLE_MOTIF && !sdy_place_motifs(layout, context)) ||
      !sdy_assign_ducks(layout, context) ||
      !sdy_grow_patches(layout, sdy_largest_patch(layout->size), context))
    return FALSE;

  if (style == SDY_STYLE_MOTIF)
    sdy_choose_large_patches(layout);
  if (style == SDY_STYLE_WINDING || style == SDY_STYLE_MOTIF)
    shape_patches(layout, context);
  return TRUE;
}
