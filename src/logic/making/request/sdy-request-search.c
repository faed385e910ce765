#include "sdy-request-search.h"

#include "making/sdy-choose-solution.h"
#include "making/sdy-flow.h"
#include "making/sdy-grow-patches.h"
#include "making/sdy-make-deducible.h"
#include "making/sdy-raise-grade.h"
#include "making/sdy-smoothing.h"
#include "making/style/sdy-mosaic.h"
#include "making/style/sdy-outline-cost.h"
#include "making/style/sdy-paint-in-style.h"
#include "sdy-drawing-parts.h"
#include "sdy-symmetric-patches.h"

enum {
  /* A few free squares have few paintings, so the search can give up sooner. */
  ATTEMPTS_PER_SQUARE = 150,
  /* These count only the attempts that got as far as a painting with a solution. */
  SIZE_LIMITED_PAINTINGS = 16,
  PAINTINGS_BEFORE_HARDER_LOGIC = 6,
  JOINING_ATTEMPTS = 36, /* after these, a patch that was begun in pieces may be left so */
  /* Attempts without any pond, before two more pieces of a drawing share a patch. */
  ATTEMPTS_PER_JOIN = 400,
  ATTEMPTS_IN_CHOSEN_STYLE =
      40, /* after these, a style that nobody asked for gives way to blocks */
  MOST_THIN_PONDS = 4,
};

typedef struct {
  const SdyRequestStart *start;
  SdyDifficulty difficulty;
  SdyMakingContext *context;
  SdyCandidate *found;
  int attempts;
  int paintings;
  int ponds;
  gboolean is_thin; /* the pond that was found needs its grade only once */
  int blame[SDY_MAX_SIZE][SDY_MAX_SIZE];
} Search;

static void
blame(Search *search, const SdySquareSet *squares)
{
  SDY_FOR_EACH_IN_SET (square, squares)
    search->blame[square.row][square.col]++;
}

static void
blame_patches_short_of_ducks(Search *search, const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->n_patches; patch++) {
    if (sdy_area_count_common(&layout->patches[patch], &layout->solution, layout->size) <
        layout->patch_ducks)
      blame(search, &layout->patches[patch]);
  }
}

/* The patch or the piece of a drawing whose squares were most often at fault. */
static SdySquareSet
find_most_blamed(const Search *search)
{
  const SdyLayout *layout = &search->start->layout;
  const GArray *parts = search->start->parts;
  SdySquareSet worst = { 0 };
  int most = 0;

  for (guint i = 0; i < (parts != NULL ? parts->len : (guint) layout->n_patches); i++) {
    const SdySquareSet *squares =
        parts != NULL ? &g_array_index(parts, SdyDrawingPart, i).squares : &layout->patches[i];
    int total = 0;

    SDY_FOR_EACH_IN_SET (square, squares)
      total += search->blame[square.row][square.col];
    if (total > most * sdy_set_count(squares)) {
      most = total / sdy_set_count(squares) + 1;
      worst = *squares;
    }
  }
  return worst;
}

/* Paints every square, so that the layout has a solution. Choosing that first suits a pond that is
 * mostly blank, and painting first one with pockets or a symmetry. */
static gboolean
paint(Search *search, SdyLayout *layout)
{
  SdyMakingContext *context = search->context;
  const GArray *parts = search->start->parts;
  const int largest = sdy_largest_patch(layout->size);
  const gboolean paint_first =
      (search->attempts % 2 == 1 && !sdy_style_needs_ducks_first(layout->style)) ||
      (parts != NULL &&
       (layout->symmetry != SDY_SYMMETRY_IDENTITY || sdy_any_part_is_joined(parts)));
  SdyLayout begun = *layout;

  context->work_left -= layout->size * layout->size;
  if (layout->symmetry != SDY_SYMMETRY_IDENTITY) {
    if (!sdy_match_empty_patches(layout, context))
      return FALSE;
  } else if (search->attempts < JOINING_ATTEMPTS || search->attempts % 3 == 0) {
    sdy_join_pieces(layout, context);
  }
  if (parts != NULL) {
    sdy_start_joined_parts(layout, parts, context);
    begun = *layout;
  }
  if ((paint_first &&
       !(sdy_start_empty_patches(layout, context) && sdy_grow_patches(layout, largest, context))) ||
      !(parts != NULL && !paint_first ? sdy_choose_solution_for_parts(layout, parts, context)
                                      : sdy_choose_solution(layout, context)))
    return FALSE;
  if (sdy_paint_in_style(layout, context))
    return sdy_layout_is_sound(layout, &begun);
  blame_patches_short_of_ducks(search, layout);
  return FALSE;
}

/* Fixes the pieces of a drawing that have no border inside them to move. */
static void
fix_uncut_pieces(SdyLayout *layout)
{
  SdySquareSet unseen = sdy_area_whole(layout->size);

  sdy_set_subtract(&unseen, &layout->holes);
  SDY_FOR_EACH_IN_SET (square, &unseen) {
    const SdySquareSet piece = sdy_pond_get_piece(layout->drawing, square);
    const SdySquareSet *patch = &layout->patches[sdy_layout_get_patch(layout, square)];

    if (sdy_area_count_common(&piece, patch, layout->size) == sdy_set_count(&piece))
      sdy_set_unite(&layout->fixed, &piece);
    sdy_set_subtract(&unseen, &piece);
  }
}

/* Patches keep to the sizes of a generated pond for as long as that may be what stands in the way.
 * The harder techniques are slow, so most attempts first look for a medium pond. */
static SdyGoal
choose_goal(const Search *search, const SdyLayout *layout)
{
  const SdyRequestStart *start = search->start;
  const gboolean limited =
      !start->repaints && (start->is_blank || search->paintings <= SIZE_LIMITED_PAINTINGS);
  const gboolean easy = search->difficulty == SDY_DIFFICULTY_EASY;
  SdyGoal goal = {
    .easiest = SDY_DIFFICULTY_EASY,
    .hardest = easy ? SDY_DIFFICULTY_EASY : SDY_DIFFICULTY_MEDIUM,
    .smallest = (limited || start->parts != NULL) && !easy ? 2 : 1,
    .largest = limited ? sdy_largest_patch(layout->size) : SDY_MAX_SQUARES,
    .original = start->repaints ? &start->layout : NULL,
  };

  if (layout->style == SDY_STYLE_MOSAIC)
    goal.hardest = MAX(goal.hardest, search->difficulty);
  if (!start->is_blank && search->paintings > PAINTINGS_BEFORE_HARDER_LOGIC &&
      search->paintings % 2 == 0 &&
      (search->found->pond == NULL || search->difficulty >= SDY_DIFFICULTY_HARD))
    goal.hardest = search->paintings % 8 == 0 ? SDY_DIFFICULTY_EXPERT : SDY_DIFFICULTY_HARD;
  for (int patch = 0; patch < layout->n_patches; patch++) {
    const SdySquareSet *squares = &layout->patches[patch];

    if (sdy_set_is_within(squares, &layout->fixed))
      goal.any_size |= SDY_PATCH_BIT(patch);
  }
  return goal;
}

static SdyDeduction
deduce(const Search *search, const SdyLayout *layout, SdyDifficulty ceiling)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);

  return sdy_making_deduce(search->context, pond, ceiling);
}

/* Whether a pond of this grade is nearer to the request than the one that was found before. */
static gboolean
is_nearer(const Search *search, SdyDifficulty grade)
{
  const int wanted = (int) search->difficulty;

  return search->found->pond == NULL || (search->is_thin && grade == search->found->difficulty) ||
         ABS((int) grade - wanted) < ABS((int) search->found->difficulty - wanted);
}

/* Straightens the outlines of a layout that logic solves, and keeps it if it is the best so far. */
static void
polish_and_keep(Search *search, SdyLayout *layout, SdyGoal goal)
{
  const SdyRequestStart *start = search->start;

  goal.easiest = goal.hardest = deduce(search, layout, SDY_DIFFICULTY_EXPERT).hardest;
  if (!is_nearer(search, goal.hardest))
    return;
  if (!start->repaints)
    sdy_smooth_outlines(layout, &goal, search->context);
  if ((start->is_blank || start->parts != NULL) && !sdy_goal_allows_sizes(&goal, layout))
    return;
  if ((start->is_blank || layout->style != SDY_STYLE_BLOCKS) && !sdy_outlines_have_style(layout))
    return;

  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const SdyDeduction deduction = deduce(search, layout, SDY_DIFFICULTY_EXPERT);
  if (!deduction.solved || !sdy_set_is_within(&layout->kept_ducks, &deduction.ducks))
    return;

  const SdyFlow flow = sdy_measure_flow(pond, search->context);
  if (flow.grade == deduction.hardest) {
    search->is_thin = flow.is_thin && !start->repaints;
    search->ponds++;
    sdy_set_pond(&search->found->pond, pond);
    search->found->solution = deduction.ducks;
    search->found->difficulty = deduction.hardest;
  }
}

static void
attempt(Search *search)
{
  SdyMakingContext *context = search->context;
  SdyLayout layout = search->start->layout;

  if (search->start->style_is_free && search->attempts >= ATTEMPTS_IN_CHOSEN_STYLE)
    layout.style = SDY_STYLE_BLOCKS;
  if (!paint(search, &layout))
    return;
  search->paintings++;
  if (layout.drawing != NULL)
    fix_uncut_pieces(&layout);

  SdyGoal goal = choose_goal(search, &layout);
  if (sdy_has_unremovable_solution(&layout, context) ||
      !(layout.style == SDY_STYLE_MOSAIC ? sdy_make_mosaic : sdy_make_deducible)(&layout, &goal,
                                                                                 context)) {
    SdySquareSet undecided = deduce(search, &layout, SDY_DIFFICULTY_MEDIUM).open;

    sdy_set_intersect(&undecided, &layout.fixed);
    blame(search, &undecided);
    return;
  }
  goal.easiest = goal.hardest =
      search->difficulty != SDY_DIFFICULTY_NONE ? search->difficulty : SDY_DIFFICULTY_MEDIUM;
  goal.times = search->start->repaints ? 0 : sdy_times_for_grade(goal.hardest);
  sdy_raise_grade(&layout, &goal, context);
  polish_and_keep(search, &layout, goal);
}

static gboolean
is_met(const Search *search)
{
  return search->found->pond != NULL && (search->difficulty == SDY_DIFFICULTY_NONE ||
                                         (search->found->difficulty == search->difficulty &&
                                          (!search->is_thin || search->ponds >= MOST_THIN_PONDS)));
}

void
sdy_search_for_request(const SdyRequestStart *start, SdyDifficulty difficulty,
                       SdyMakingContext *context, SdyCandidate *found)
{
  const SdySquareSet whole = sdy_area_whole(start->layout.size);
  const int most_attempts =
      ATTEMPTS_PER_SQUARE * (1 + sdy_set_count(&whole) - sdy_set_count(&start->layout.fixed));
  Search search = { start, difficulty, context, found };

  if (start->repaints && deduce(&search, &start->layout, SDY_DIFFICULTY_EXPERT).solved) {
    SdyLayout unchanged = start->layout;

    polish_and_keep(&search, &unchanged, (SdyGoal){ 0 });
  }
  while (!is_met(&search) && search.attempts < most_attempts && sdy_making_can_go_on(context)) {
    attempt(&search);
    if (++search.attempts % ATTEMPTS_PER_JOIN == 0 && start->parts != NULL && found->pond == NULL)
      sdy_join_smallest_part(start->parts, &whole);
  }
  if (found->pond == NULL)
    found->trouble = find_most_blamed(&search);
}
