#include "sdy-mistakes.h"

#include "sdy-solver.h"

enum {
  SOLUTIONS_AT_FIRST = 2, /* enough to tell whether there is only one */
};

typedef struct {
  SdySquareSet ducks;
  SdySquareSet crosses;
} Marks;

/* Answers "does any solution allow these marks?" many times on one budget. */
typedef struct {
  const SdyPond *pond;
  GArray *solutions;  /* those met so far, which spare most searches */
  gboolean knows_all; /* there are no others */
  gboolean gave_up;
  guint64 budget;
  GCancellable *cancellable;
} Judge;

static Marks
marks_of(const SdyPosition *position)
{
  return (Marks){ *sdy_position_get_duck_set(position), *sdy_position_get_crosses(position) };
}

static gboolean
solution_allows(const SdySquareSet *solution, Marks marks)
{
  sdy_set_subtract(&marks.ducks, solution);
  sdy_set_intersect(&marks.crosses, solution);
  return sdy_set_is_empty(&marks.ducks) && sdy_set_is_empty(&marks.crosses);
}

static SdySolveResult
search(Judge *judge, const Marks *marks, guint64 limit)
{
  const SdySolveOptions options = { limit, judge->budget, &marks->ducks, &marks->crosses,
                                    judge->solutions };
  const SdySolveResult result = sdy_solve(judge->pond, &options, judge->cancellable);

  judge->budget -= MIN(result.steps, judge->budget);
  judge->gave_up = !result.complete;
  return result;
}

/* Once the judge has given up, it says no to whatever it would have to search for. */
static gboolean
is_allowed(Judge *judge, Marks marks)
{
  for (guint i = 0; i < judge->solutions->len; i++) {
    if (solution_allows(&g_array_index(judge->solutions, SdySquareSet, i), marks))
      return TRUE;
  }
  return !judge->knows_all && !judge->gave_up && search(judge, &marks, 1).count > 0;
}

static Marks
with_mark(Marks marks, const SdyPosition *position, SdySquare square)
{
  const gboolean is_duck = sdy_position_get_mark(position, square) == SDY_MARK_DUCK;

  sdy_set_add(is_duck ? &marks.ducks : &marks.crosses, square);
  return marks;
}

/* The present marks that no solution allows even on their own. */
static SdySquareSet
find_wrong_alone(Judge *judge, const SdyPosition *present)
{
  SdySquareSet wrong = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(judge->pond)) {
    if (sdy_position_get_mark(present, square) != SDY_MARK_NONE &&
        !is_allowed(judge, with_mark((Marks){ 0 }, present, square)) && !judge->gave_up)
      sdy_set_add(&wrong, square);
  }
  return wrong;
}

/* Each mark suits some solution, but none suits them all. Taking them in the order they were
 * made, those that do not go with the earlier ones get the blame. */
static SdySquareSet
find_wrong_together(Judge *judge, const GPtrArray *positions, int last_sound)
{
  const SdyPosition *present = g_ptr_array_index(positions, positions->len - 1);
  SdySquareSet wrong = { 0 };
  SdySquareSet judged = { 0 };
  Marks kept = { 0 };

  for (guint i = MAX(last_sound, 0); i < positions->len; i++) {
    SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(judge->pond)) {
      const SdyMark mark = sdy_position_get_mark(present, square);

      if (mark == SDY_MARK_NONE || sdy_set_has(&judged, square) ||
          mark != sdy_position_get_mark(g_ptr_array_index(positions, i), square))
        continue;
      sdy_set_add(&judged, square);
      if (is_allowed(judge, with_mark(kept, present, square)))
        kept = with_mark(kept, present, square);
      else if (!judge->gave_up)
        sdy_set_add(&wrong, square);
    }
  }
  return wrong;
}

static int
find_last_sound(Judge *judge, const GPtrArray *positions)
{
  int index = (int) positions->len - 2;

  while (index >= 0 && !is_allowed(judge, marks_of(g_ptr_array_index(positions, index))))
    index--;
  return index;
}

void
sdy_find_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
                  GCancellable *cancellable)
{
  g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  Judge judge = { pond, solutions, .budget = SDY_BUDGET_NORMAL, .cancellable = cancellable };
  const SdySolveResult result = search(&judge, &(Marks){ 0 }, SOLUTIONS_AT_FIRST);

  judge.knows_all = result.complete && result.count < SOLUTIONS_AT_FIRST;
  if (judge.knows_all && result.count == 0) {
    hint->kind = SDY_HINT_NO_SOLUTION;
    return;
  }

  hint->wrong = find_wrong_alone(&judge, g_ptr_array_index(positions, positions->len - 1));
  hint->last_sound = find_last_sound(&judge, positions);
  if (sdy_set_is_empty(&hint->wrong)) {
    hint->wrong = find_wrong_together(&judge, positions, hint->last_sound);
    hint->only_together = TRUE;
  }
  hint->kind = sdy_set_is_empty(&hint->wrong) ? SDY_HINT_UNKNOWN : SDY_HINT_MISTAKE;
}
