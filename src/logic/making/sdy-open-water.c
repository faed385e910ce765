#include "sdy-open-water.h"

#include "sdy-choose-solution.h"
#include "sdy-goal.h"
#include "style/sdy-paint-in-style.h"

enum {
  SQUARES_COMPARED = 4,
  ROWS_PER_ISLAND = 2,
  SHAKES = 12,
  HOLES_PER_SHAKE = 3,
};

static SdyDeduction
deduce(const SdyLayout *layout, SdyDifficulty ceiling, SdyMakingContext *context)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);

  return sdy_making_deduce(context, pond, ceiling);
}

static void
set_hole(SdyLayout *layout, SdySquare square, gboolean is_hole)
{
  (is_hole ? sdy_set_add : sdy_set_remove)(&layout->holes, square);
  (is_hole ? sdy_set_remove : sdy_set_add)(&layout->water, square);
}

/* Holes look like lily pads when they grow in clumps. Those also narrow lines down most. */
static gboolean
add_hole(SdyLayout *layout, const SdySquareSet *among, SdyMakingContext *context)
{
  SdySquareSet squares = sdy_set_without(among, &layout->solution);
  SdySquare best = { 0 };
  int most = -1;

  sdy_set_intersect(&squares, &layout->water);
  if (sdy_set_is_empty(&squares))
    return FALSE;
  for (int i = 0; i < SQUARES_COMPARED; i++) {
    const SdySquare square = sdy_random_square(context, &squares);
    const SdySquareSet alone = sdy_set_of(square);
    const SdySquareSet rim = sdy_area_rim(&alone, layout->size);
    const int neighbours = sdy_area_count_common(&rim, &layout->holes, layout->size);

    if (neighbours > most) {
      most = neighbours;
      best = square;
    }
  }
  set_hole(layout, best, TRUE);
  return TRUE;
}

/* Takes back the holes that logic up to the grade does without, the lone ones first. */
static void
drop_spare_holes(SdyLayout *layout, SdyDifficulty grade, SdyMakingContext *context)
{
  SdySquareSet untried = layout->holes;

  while (!sdy_set_is_empty(&untried) && sdy_making_can_go_on(context)) {
    SdySquareSet lone = { 0 };

    SDY_FOR_EACH_IN_SET (hole, &untried) {
      const SdySquareSet clump = sdy_area_piece(&layout->holes, hole, layout->size);

      if (sdy_set_count(&clump) == 1)
        sdy_set_add(&lone, hole);
    }

    const SdySquare hole = sdy_random_square(context, sdy_set_is_empty(&lone) ? &untried : &lone);
    sdy_set_remove(&untried, hole);
    set_hole(layout, hole, FALSE);
    set_hole(layout, hole, !deduce(layout, grade, context).solved);
  }
}

/* Turns all but some patches into water. */
static void
flood(SdyLayout *layout, int islands, SdyMakingContext *context)
{
  int shuffled[SDY_MAX_PATCHES];

  sdy_random_permutation(context, shuffled, layout->n_patches);
  for (int i = islands; i < layout->n_patches; i++)
    sdy_layout_paint(layout, &layout->patches[shuffled[i]], SDY_NO_PATCH);
  layout->water = layout->unpainted;
  layout->unpainted = (SdySquareSet){ 0 };
}

SdyPond *
sdy_make_open_water(const SdyRecipe *recipe, SdyMakingContext *context)
{
  const SdyDifficulty grade = recipe->difficulty;
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(recipe->size, recipe->ducks);
  SdyLayout layout;

  sdy_layout_init(&layout, blank, NULL);
  /* With several ducks the only hard technique is about patches. */
  const int islands =
      grade == SDY_DIFFICULTY_HARD && recipe->ducks > 1 ? recipe->size / ROWS_PER_ISLAND : 0;
  if (!sdy_choose_solution(&layout, context) ||
      (islands > 0 && !sdy_paint_in_style(&layout, context)))
    return NULL;
  flood(&layout, islands, context);
  while (sdy_making_can_go_on(context)) {
    const SdyDeduction stuck = deduce(&layout, MIN(grade, SDY_DIFFICULTY_HARD), context);

    if (stuck.solved)
      break;
    if (!add_hole(&layout, &stuck.open, context))
      return NULL;
  }

  /* A few more holes let others go, which gives another pond around the same solution. */
  for (int shake = 0; shake < SHAKES && sdy_making_can_go_on(context); shake++) {
    drop_spare_holes(&layout, grade, context);

    const SdyDeduction deduction = deduce(&layout, grade, context);
    if (deduction.solved && deduction.hardest == grade &&
        deduction.times >= sdy_times_for_grade(grade)) {
      g_autoptr(SdyPond) pond = sdy_layout_to_pond(&layout);

      return sdy_pond_reletter(pond);
    }
    for (int i = 0; i < HOLES_PER_SHAKE; i++)
      add_hole(&layout, &layout.water, context);
  }
  return NULL;
}
