#include "sdy-practice.h"

#include "sdy-build-pond.h"
#include "sdy-generator.h"
#include "sdy-next-step.h"
#include "sdy-open-cost.h"
#include "sdy-random-move.h"
#include "sdy-shape.h"
#include "style/sdy-outline-cost.h"

#define WORK_LIMIT (SDY_GENERATOR_WORK_LIMIT / 5)

enum {
  MOVES_PER_SQUARE = 10,
  MOVES_BETWEEN_CHECKS = 5,
  MOVES_BETWEEN_SLOW_CHECKS = 15, /* where each takes deep searches for notes */
  ALLOWANCE = 30,                 /* how much easier a move may make the pond */
  HARDNESS_PER_TECHNIQUE = 10000,
  WORK_PER_CHECK = 4000, /* about what the hints of an expert pond take */
};

#define UNSOLVED (G_MININT / 2)

typedef struct {
  SdyTechnique technique;
  SdyLayout layout;
  SdyGoal goal;
  SdyMakingContext context;
  int hardness;
} Walk;

/* Smaller ponds that need the technique are too rare to find, if there are any. */
static int
smallest_size_for(SdyTechnique technique)
{
  return technique >= SDY_TECHNIQUE_WHAT_IF    ? 8
         : technique >= SDY_TECHNIQUE_COUNTING ? 6
         : technique == SDY_TECHNIQUE_PAIR     ? 5
                                               : SDY_MIN_SIZE;
}

/* On larger ponds it takes too long to try the hints of many. */
static int
largest_size_for(SdyTechnique technique)
{
  return technique >= SDY_TECHNIQUE_TALLY ? 11 : SDY_MAX_SIZE;
}

gboolean
sdy_practice_get_sizes(SdyTechnique technique, int ducks, int *smallest, int *largest)
{
  if (!sdy_technique_can_be_taught(technique) || !sdy_technique_applies(technique, ducks) ||
      technique == SDY_TECHNIQUE_CLEAR || (technique == SDY_TECHNIQUE_LAST_SQUARE && ducks > 1))
    return FALSE;

  SdyRecipe recipe = { 0, ducks, sdy_technique_get_grade(technique, ducks) };
  *smallest = *largest = 0;
  for (recipe.size = smallest_size_for(technique); recipe.size <= largest_size_for(technique);
       recipe.size++) {
    if (sdy_recipe_is_possible(&recipe)) {
      *smallest = *smallest != 0 ? *smallest : recipe.size;
      *largest = recipe.size;
    }
  }
  return *largest != 0;
}

gboolean
sdy_practice_is_possible(const SdyPracticeRecipe *recipe)
{
  int smallest;
  int largest;

  return sdy_practice_get_sizes(recipe->technique, recipe->ducks, &smallest, &largest) &&
         recipe->size >= smallest && recipe->size <= largest;
}

/* With the context's techniques that come before `technique`. */
static SdyDeduction
deduce_before(Walk *walk, const SdyPond *pond, SdyTechnique technique)
{
  SdyMakingContext *context = &walk->context;
  const SdyTechniqueSet all = context->techniques;

  context->techniques &= SDY_TECHNIQUES_UP_TO(technique - 1);

  const SdyDeduction deduction = sdy_making_deduce(
      context, pond, sdy_techniques_get_grade(context->techniques, walk->layout.ducks));
  context->techniques = all;
  return deduction;
}

/* By the hardest technique that the pond needs, and then by how much it leaves open without that.
 * Notes are too slow to try after every move, so the expert techniques count as one. */
static int
measure_hardness(Walk *walk)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(&walk->layout);

  if (!sdy_making_deduce(&walk->context, pond, walk->goal.hardest).solved)
    return UNSOLVED;
  for (SdyTechnique technique = MIN(walk->technique, SDY_TECHNIQUE_TALLY);
       technique > SDY_TECHNIQUE_CLEAR; technique--) {
    const SdyDeduction stuck = deduce_before(walk, pond, technique);

    if (stuck.solved)
      continue;

    /* A pond that leaves much to the expert techniques needs the later ones too. */
    const int open = sdy_open_cost(&walk->layout, &stuck);
    const gboolean less_is_better =
        technique == SDY_TECHNIQUE_TALLY && walk->technique < SDY_TECHNIQUE_COMPOSITE;
    return HARDNESS_PER_TECHNIQUE * (int) technique +
           (less_is_better ? MAX(HARDNESS_PER_TECHNIQUE / 2 - open, 0) : open);
  }
  return 0;
}

/* Returns whether the pond changed. */
static gboolean
take_step(Walk *walk)
{
  SdyLayout *layout = &walk->layout;
  const SdySquareSet squares = sdy_layout_get_movable(layout);
  SdyMove move;

  if (!sdy_random_move(&walk->context, layout, &squares, FALSE, &move) ||
      !sdy_goal_allows_move(&walk->goal, layout, &move))
    return FALSE;

  const int least = walk->hardness + sdy_outline_cost_of_move(layout, &move, &walk->goal) -
                    sdy_random_below(&walk->context, ALLOWANCE);
  sdy_layout_make_move(layout, &move);

  const int hardness = sdy_outlines_have_style(layout) ? measure_hardness(walk) : UNSOLVED;
  if (hardness < least) {
    sdy_layout_undo_move(layout, &move);
    return FALSE;
  }
  walk->hardness = hardness;
  return TRUE;
}

/* Whether the hints finish the pond with the technique and none that is later. */
static gboolean
is_hardest_hint(const SdyPond *pond, SdyTechnique technique, GCancellable *cancellable)
{
  const int all_ducks = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  const SdyStepQuery query = { SDY_TECHNIQUES_ALL & ~SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR) };
  g_autoptr(SdyPosition) position = sdy_position_new_empty();
  gboolean used = FALSE;

  while (sdy_position_get_n_ducks(position) < all_ducks) {
    g_autoptr(GPtrArray) plan = sdy_plan_steps(pond, position, &query, cancellable);

    if (plan->len == 0)
      return FALSE;
    for (guint i = 0; i < plan->len; i++) {
      const SdyStep *step = plan->pdata[i];
      g_autoptr(SdyPosition) before = position;

      position = sdy_step_apply(step, before);
      used |= step->technique == technique;
      if (step->technique > technique)
        return FALSE;
    }
  }
  return used;
}

/* Hints take far longer than a shallow search for notes, which rules out most ponds. */
static gboolean
is_worth_checking(const SdyPond *pond, SdyTechnique technique, GCancellable *cancellable)
{
  const SdyTechnique earlier = MIN(technique - 1, SDY_TECHNIQUE_COMPOSITE);

  return !sdy_deduce(pond, SDY_TECHNIQUES_UP_TO(earlier), cancellable).solved &&
         (technique != SDY_TECHNIQUE_COMPOSITE ||
          sdy_deduce(pond, SDY_TECHNIQUES_UP_TO(technique), cancellable).solved);
}

static gboolean
needs_technique(Walk *walk)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(&walk->layout);

  if (walk->technique >= SDY_TECHNIQUE_TALLY)
    walk->context.work_left -= WORK_PER_CHECK;
  if (walk->technique >= SDY_TECHNIQUE_COMPOSITE &&
      !is_worth_checking(pond, walk->technique, walk->context.cancellable))
    return FALSE;
  return is_hardest_hint(pond, walk->technique, walk->context.cancellable);
}

static gboolean
walk_to_technique(Walk *walk)
{
  const int size = walk->layout.size;
  /* Tight fit shares its finder with last square, so hardness cannot tell them apart. */
  const int hard_enough =
      walk->technique <= SDY_TECHNIQUE_TIGHT_FIT
          ? 0
          : HARDNESS_PER_TECHNIQUE * (int) MIN(walk->technique, SDY_TECHNIQUE_TALLY);
  int until_check = 0;

  walk->hardness = measure_hardness(walk);
  for (int moves = MOVES_PER_SQUARE * size * size;
       moves > 0 && sdy_making_can_go_on(&walk->context); moves--) {
    if (until_check <= 0 && walk->hardness >= hard_enough) {
      if (needs_technique(walk))
        return TRUE;
      until_check = walk->technique >= SDY_TECHNIQUE_WHAT_IF && walk->layout.ducks > 1
                        ? MOVES_BETWEEN_SLOW_CHECKS
                        : MOVES_BETWEEN_CHECKS;
    }
    until_check -= take_step(walk);
  }
  return FALSE;
}

SdyPond *
sdy_generate_practice(const SdyPracticeRecipe *recipe, GCancellable *cancellable)
{
  if (!sdy_practice_is_possible(recipe))
    return NULL;

  /* A pond that notes solve is looked for among those that the what-ifs do. */
  const gboolean is_with_notes =
      (SDY_TECHNIQUE_BIT(recipe->technique) & SDY_TECHNIQUES_WITH_NOTES) != 0;
  const SdyTechnique last = is_with_notes ? SDY_TECHNIQUE_DEEP_WHAT_IF : recipe->technique;
  const guint64 kind = g_str_hash(sdy_technique_get_keyword(recipe->technique)) +
                       (guint64) (recipe->size * 8 + recipe->ducks);
  Walk walk = {
    .technique = recipe->technique,
    .goal =
        sdy_goal_for_grade(recipe->size, sdy_technique_get_grade(recipe->technique, recipe->ducks)),
    .context = { sdy_first_random_state(recipe->seed, kind), WORK_LIMIT,
                 SDY_TECHNIQUES_QUICK & SDY_TECHNIQUES_UP_TO(last), cancellable },
  };

  g_autoptr(SdyPond) blank = sdy_pond_new_blank(recipe->size, recipe->ducks);

  /* The walk that follows decides how often the technique is needed. */
  walk.goal.times = 0;
  while (sdy_making_can_go_on(&walk.context)) {
    sdy_layout_init(&walk.layout, blank, NULL);
    if (sdy_build_pond(&walk.layout, 0, &walk.goal, &walk.context) && walk_to_technique(&walk) &&
        sdy_making_can_go_on(&walk.context)) {
      g_autoptr(SdyPond) pond = sdy_layout_to_pond(&walk.layout);

      return sdy_pond_reletter(pond);
    }
  }
  return NULL;
}
