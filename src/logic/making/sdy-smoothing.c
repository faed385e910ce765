#include "sdy-smoothing.h"

/* The weights were chosen by looking at sheets of ponds. They are on the scale of sdy_open_cost().
 */
enum {
  COST_PER_SIDE = 4,
  COST_PER_CORNER = 4,
  COST_OF_LARGENESS = 8,
  COST_OF_SMALLNESS = 100,
  COST_PER_SQUARE_OFF_LIMITS = 1000,
  SMOOTHING_ROUNDS = 6,
  SPARE_CORNERS = 5, /* that a patch may have beyond the number of rows */
};

static int
cost_of_patch(const SdyLayout *layout, const SdySquareSet *patch, const SdyGoal *goal)
{
  const SdyOutline outline = sdy_area_outline(patch, layout->size);
  /* The average patch has as many squares as the pond has rows. */
  const int excess = MAX(outline.squares - 2 * layout->size, 0);
  /* One ragged patch is worse than the same corners spread over many. */
  const int corners = outline.corners + outline.corners * outline.corners / 16;

  return COST_PER_SIDE * outline.length + COST_PER_CORNER * corners +
         COST_OF_LARGENESS * excess * excess / layout->size +
         COST_OF_SMALLNESS * layout->ducks / outline.squares +
         COST_PER_SQUARE_OFF_LIMITS * sdy_goal_count_squares_off_limits(goal, outline.squares);
}

int
sdy_outline_cost_of_move(const SdyLayout *layout, const SdyMove *move, const SdyGoal *goal)
{
  SdySquareSet giver = layout->patches[move->from];
  SdySquareSet taker = layout->patches[move->to];
  const int before = cost_of_patch(layout, &giver, goal) + cost_of_patch(layout, &taker, goal);

  sdy_set_subtract(&giver, &move->squares);
  sdy_set_unite(&taker, &move->squares);
  return cost_of_patch(layout, &giver, goal) + cost_of_patch(layout, &taker, goal) - before;
}

static gboolean
has_grade(const SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);

  if (goal->easiest > SDY_DIFFICULTY_EASY &&
      sdy_making_deduce(context, pond, goal->easiest - 1).solved)
    return FALSE;
  return sdy_goal_logic_suffices(goal, pond, context);
}

static gboolean
try_smoothing(SdyLayout *layout, SdySquare square, int side, const SdyGoal *goal,
              SdyMakingContext *context)
{
  SdyMove move;

  if (!sdy_layout_has_border(layout, square, side) ||
      !sdy_layout_plan_cut(layout, square, side, TRUE, &move) ||
      !sdy_goal_allows_move(goal, layout, &move) ||
      sdy_outline_cost_of_move(layout, &move, goal) >= 0)
    return FALSE;

  sdy_layout_paint(layout, &move.squares, move.to);
  if (has_grade(layout, goal, context))
    return TRUE;

  sdy_layout_paint(layout, &move.squares, move.from);
  return FALSE;
}

/* Every square of a straight stretch of border gives the same cut, so only its first is tried. */
static gboolean
begins_stretch(const SdyLayout *layout, SdySquare square, int side, const SdySquareSet *movable)
{
  const SdySquare before = sdy_square_beside(square, (side + 1) % 4);

  return sdy_layout_get_patch(layout, before) != sdy_layout_get_patch(layout, square) ||
         !sdy_set_has(movable, before) ||
         sdy_layout_get_patch(layout, sdy_square_beside(before, side)) !=
             sdy_layout_get_patch(layout, sdy_square_beside(square, side));
}

static gboolean
smooth_once(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  const SdySquareSet movable = sdy_layout_get_movable(layout);
  SdySquareSet untried = movable;
  gboolean improved = FALSE;

  while (!sdy_set_is_empty(&untried) && sdy_making_can_go_on(context)) {
    const SdySquare square = sdy_random_square(context, &untried);

    sdy_set_remove(&untried, square);
    for (int side = 0; side < 4; side++) {
      if (begins_stretch(layout, square, side, &movable))
        improved |= try_smoothing(layout, square, side, goal, context);
    }
  }
  return improved;
}

void
sdy_smooth_outlines(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
    if (!smooth_once(layout, goal, context))
      return;
  }
}

gboolean
sdy_outlines_are_simple(const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->size; patch++) {
    if (sdy_area_outline(&layout->patches[patch], layout->size).corners >
        layout->size + SPARE_CORNERS)
      return FALSE;
  }
  return TRUE;
}
