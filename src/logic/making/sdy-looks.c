#include "sdy-looks.h"

/* The weights were chosen by looking at sheets of ponds. They are on the scale of sdy_doubt_of. */
enum {
  COST_PER_SIDE = 4,
  COST_PER_CORNER = 4,
  COST_OF_BULK = 8,
  COST_OF_SMALLNESS = 100,
  COST_PER_SQUARE_AMISS = 1000,
  POLISH_ROUNDS = 6,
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
         COST_OF_BULK * excess * excess / layout->size +
         COST_OF_SMALLNESS * layout->ducks / outline.squares +
         COST_PER_SQUARE_AMISS * sdy_goal_count_squares_amiss(goal, outline.squares);
}

int
sdy_cost_in_looks(const SdyLayout *layout, const SdyMove *move, const SdyGoal *goal)
{
  SdySquareSet giver = layout->patches[move->from];
  SdySquareSet taker = layout->patches[move->to];
  const int before = cost_of_patch(layout, &giver, goal) + cost_of_patch(layout, &taker, goal);

  sdy_set_subtract(&giver, &move->squares);
  sdy_set_unite(&taker, &move->squares);
  return cost_of_patch(layout, &giver, goal) + cost_of_patch(layout, &taker, goal) - before;
}

static gboolean
has_grade(const SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);

  if (goal->easiest > SDY_DIFFICULTY_EASY &&
      sdy_effort_deduce(effort, pond, goal->easiest - 1).solved)
    return FALSE;
  return sdy_goal_logic_suffices(goal, pond, effort);
}

static gboolean
try_calming(SdyLayout *layout, SdySquare square, int side, const SdyGoal *goal, SdyEffort *effort)
{
  SdyMove move;

  if (!sdy_layout_has_border(layout, square, side) ||
      !sdy_layout_plan_cut(layout, square, side, TRUE, &move) ||
      !sdy_goal_allows_move(goal, layout, &move) || sdy_cost_in_looks(layout, &move, goal) >= 0)
    return FALSE;

  sdy_layout_paint(layout, &move.squares, move.to);
  if (has_grade(layout, goal, effort))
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
polish_once(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  const SdySquareSet movable = sdy_layout_get_movable(layout);
  SdySquareSet untried = movable;
  gboolean improved = FALSE;

  while (!sdy_set_is_empty(&untried) && sdy_effort_lasts(effort)) {
    const SdySquare square = sdy_draw_square(effort, &untried);

    sdy_set_remove(&untried, square);
    for (int side = 0; side < 4; side++) {
      if (begins_stretch(layout, square, side, &movable))
        improved |= try_calming(layout, square, side, goal, effort);
    }
  }
  return improved;
}

void
sdy_polish(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort)
{
  for (int round = 0; round < POLISH_ROUNDS; round++) {
    if (!polish_once(layout, goal, effort))
      return;
  }
}

gboolean
sdy_looks_calm(const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->size; patch++) {
    if (sdy_area_outline(&layout->patches[patch], layout->size).corners >
        layout->size + SPARE_CORNERS)
      return FALSE;
  }
  return TRUE;
}
