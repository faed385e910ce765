#include "sdy-assign-ducks.h"
#include "sdy-choose-solution.h"
#include "sdy-extra-solutions.h"
#include "sdy-make-deducible.h"
#include "sdy-repair.h"

enum {
  WORK_LIMIT = 6000000,
  WORK_TO_IMPROVE = 100000, /* for each duck, once there is a repair */
  MOST_ATTEMPTS = 300,
  VARY_PERCENT = 60, /* of the attempts start from the best repair */
  MOST_UNDONE = 3,   /* of its changes */
  FEW_SOLUTIONS = 200,
  NO_REPAIR = SDY_MAX_SQUARES + 1,
};

typedef struct {
  const SdyLayout *original;
  SdyMakingContext *context;
  SdyLayout best;
  int changes; /* in the best repair so far, or NO_REPAIR */
  gboolean needs_guess;
} Search;

static gboolean
is_whole(const SdyLayout *layout, int patch)
{
  const SdySquareSet *squares = &layout->patches[patch];

  if (sdy_set_is_empty(squares))
    return FALSE;

  const SdySquareSet piece =
      sdy_area_piece(squares, sdy_set_first_from(squares, 0, 0), layout->size);
  return sdy_layout_is_split(layout, patch) || sdy_set_equal(&piece, squares);
}

/* Gives a square its first patch back, if that leaves from one to `most` solutions. */
static gboolean
try_restoring(const Search *search, SdyLayout *layout, SdySquare square, int most)
{
  const int first = sdy_layout_get_patch(search->original, square);
  const int present = sdy_layout_get_patch(layout, square);

  sdy_layout_paint_square(layout, square, first);
  if (is_whole(layout, present) && is_whole(layout, first)) {
    const int count = sdy_count_solutions(layout, most + 1, search->context);

    if (count >= 1 && count <= most)
      return TRUE;
  }
  sdy_layout_paint_square(layout, square, present);
  return FALSE;
}

static void
restore_spare_changes(const Search *search, SdyLayout *layout)
{
  for (gboolean restored = TRUE; restored;) {
    const SdySquareSet changes = sdy_layout_get_changes(layout, search->original);

    restored = FALSE;
    SDY_FOR_EACH_IN_SET (square, &changes) {
      if (sdy_making_can_go_on(search->context))
        restored |= try_restoring(search, layout, square, 1);
    }
  }
}

/* Takes back a few changes of the best repair, and mends the pond another way. */
static gboolean
vary_best(const Search *search, SdyLayout *layout)
{
  SdySquareSet changes = sdy_layout_get_changes(&search->best, search->original);
  int wanted = 1 + sdy_random_below(search->context, MOST_UNDONE);

  *layout = search->best;
  while (wanted > 0 && !sdy_set_is_empty(&changes) && sdy_making_can_go_on(search->context)) {
    const SdySquare square = sdy_random_square(search->context, &changes);

    sdy_set_remove(&changes, square);
    wanted -= try_restoring(search, layout, square, FEW_SOLUTIONS);
  }
  return sdy_remove_extra_solutions(layout, search->original, search->changes, search->context);
}

/* Counting solutions finds the smallest repairs, but with millions of them only logic shows which
 * moves help. */
static gboolean
start_afresh(const Search *search, SdyLayout *layout, gboolean by_logic)
{
  const SdyGoal goal = { SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_HARD, 1, SDY_MAX_SQUARES,
                         search->original };

  *layout = *search->original;
  if (!sdy_choose_solution(layout, search->context) || !sdy_assign_ducks(layout, search->context))
    return FALSE;
  if (by_logic && sdy_count_solutions(layout, 2, search->context) != 1)
    return sdy_make_deducible(layout, &goal, search->context);
  return sdy_remove_extra_solutions(layout, search->original, search->changes, search->context);
}

/* Of two equally small repairs, one that needs no guessing wins, and otherwise the newer. */
static void
keep_if_best(Search *search, const SdyLayout *layout)
{
  const int changes = sdy_layout_count_changes(layout, search->original);

  if (changes > search->changes)
    return;

  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const gboolean needs_guess =
      !sdy_making_deduce(search->context, pond, SDY_DIFFICULTY_EXPERT).solved;
  if (changes < search->changes || !needs_guess || search->needs_guess) {
    search->best = *layout;
    search->changes = changes;
    search->needs_guess = needs_guess;
  }
}

static void
run_search(Search *search)
{
  SdyMakingContext *context = search->context;

  for (int number = 0; number < MOST_ATTEMPTS && sdy_making_can_go_on(context); number++) {
    const gboolean vary =
        search->changes != NO_REPAIR && sdy_random_below(context, 100) < VARY_PERCENT;
    SdyLayout layout;

    if (!(vary ? vary_best(search, &layout) : start_afresh(search, &layout, number % 3 == 0)))
      continue;
    context->work_left = MIN(context->work_left, WORK_TO_IMPROVE * layout.size * layout.ducks);
    restore_spare_changes(search, &layout);
    keep_if_best(search, &layout);
    if (search->changes == 1 && !search->needs_guess)
      return;
  }
}

SdyRepairOutcome
sdy_make_unique(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
                SdyPond **result)
{
  SdyMakingContext context = { seed, WORK_LIMIT, SDY_TECHNIQUES_QUICK, cancellable };
  SdyLayout original;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;
  if (!sdy_pond_is_finished(pond))
    return SDY_REPAIR_UNFINISHED;

  sdy_layout_init(&original, pond, locked);
  if (sdy_locks_leave_no_room(&original, &context))
    return SDY_REPAIR_NO_ROOM;

  Search search = { &original, &context, original, NO_REPAIR };
  if (sdy_count_solutions(&original, 2, &context) == 1)
    search.changes = 0;
  else
    run_search(&search);
  if (search.changes == NO_REPAIR || g_cancellable_is_cancelled(cancellable))
    return sdy_making_get_failure(&context);

  *result = sdy_layout_to_pond(&search.best);
  return SDY_REPAIR_DONE;
}
