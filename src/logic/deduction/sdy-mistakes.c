#include "sdy-mistakes.h"

#include "sdy-referee.h"
#include "sdy-solver.h"

typedef struct {
  SdySquareSet ducks;
  SdySquareSet crosses;
} Marks;

/* Answers "does any solution allow these marks?" many times on one budget. */
typedef struct {
  const SdyPond *pond;
  SdyDeduction deduction; /* which still answers on ponds too large to search */
  GArray *solutions;      /* those met so far, which spare most searches */
  gboolean knows_all;     /* there are no others */
  guint64 budget;
  GCancellable *cancellable;
} Judge;

static Marks
marks_of(const SdyPosition *position)
{
  return (Marks){ *sdy_position_get_duck_set(position), *sdy_position_get_crosses(position) };
}

/* Compares marks with the `ducks` of a partial solution whose `open` squares are undecided. */
static SdyMarksVerdict
compare(const SdySquareSet *ducks, const SdySquareSet *open, const Marks *marks)
{
  guint32 wrong = 0;
  guint32 undecided = 0;

  for (int row = 0; row < SDY_MAX_SIZE; row++) {
    wrong |= marks->ducks.rows[row] & ~(ducks->rows[row] | open->rows[row]);
    wrong |= marks->crosses.rows[row] & ducks->rows[row];
    undecided |= (marks->ducks.rows[row] | marks->crosses.rows[row]) & open->rows[row];
  }
  return wrong != 0 ? SDY_MARKS_WRONG : undecided != 0 ? SDY_MARKS_UNDECIDED : SDY_MARKS_SOUND;
}

SdyMarksVerdict
sdy_judge_by_logic(const SdyDeduction *deduction, const SdyPosition *position)
{
  const Marks marks = marks_of(position);
  SdyMarksVerdict verdict = deduction->contradicted
                                ? SDY_MARKS_WRONG
                                : compare(&deduction->ducks, &deduction->open, &marks);

  SDY_FOR_EACH_NOTE (note, position) {
    const SdyCount rest = sdy_count_get_rest(note, &deduction->ducks, &deduction->open);
    const int open = sdy_set_count(&rest.squares);

    if (rest.most < 0 || rest.least > open)
      return SDY_MARKS_WRONG;
    if (verdict == SDY_MARKS_SOUND && (rest.least > 0 || rest.most < open))
      verdict = SDY_MARKS_UNDECIDED;
  }
  return verdict;
}

static SdySolveResult
search(Judge *judge, const Marks *marks, guint64 limit)
{
  const SdySolveOptions options = { limit, judge->budget, &marks->ducks, &marks->crosses,
                                    judge->solutions };
  const SdySolveResult result = sdy_solve(judge->pond, &options, judge->cancellable);

  judge->budget = result.complete ? judge->budget - MIN(result.steps, judge->budget) : 0;
  return result;
}

static SdyMarksVerdict
judge_marks(Judge *judge, Marks marks)
{
  const SdyMarksVerdict verdict = compare(&judge->deduction.ducks, &judge->deduction.open, &marks);

  if (verdict != SDY_MARKS_UNDECIDED)
    return verdict;
  for (guint i = 0; i < judge->solutions->len; i++) {
    const SdySquareSet *solution = &g_array_index(judge->solutions, SdySquareSet, i);

    if (compare(solution, &(SdySquareSet){ 0 }, &marks) == SDY_MARKS_SOUND)
      return SDY_MARKS_SOUND;
  }
  if (judge->knows_all)
    return SDY_MARKS_WRONG;
  if (judge->budget == 0)
    return SDY_MARKS_UNDECIDED;

  const SdySolveResult result = search(judge, &marks, 1);
  if (result.count > 0)
    return SDY_MARKS_SOUND;
  return result.complete ? SDY_MARKS_WRONG : SDY_MARKS_UNDECIDED;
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
        judge_marks(judge, with_mark((Marks){ 0 }, present, square)) == SDY_MARKS_WRONG)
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
      if (judge_marks(judge, with_mark(kept, present, square)) == SDY_MARKS_WRONG)
        sdy_set_add(&wrong, square);
      else
        kept = with_mark(kept, present, square);
    }
  }
  return wrong;
}

static int
find_last_sound(Judge *judge, const GPtrArray *positions)
{
  int index = (int) positions->len - 2;

  while (index >= 0 &&
         judge_marks(judge, marks_of(g_ptr_array_index(positions, index))) != SDY_MARKS_SOUND)
    index--;
  return index;
}

/* Returns whether the pond may have a solution. The search does the work of the later techniques
 * sooner than they would. */
static gboolean
study_pond(Judge *judge)
{
  judge->deduction = sdy_deduce(judge->pond, SDY_TECHNIQUES_QUICK, judge->cancellable);
  if (judge->deduction.solved || judge->deduction.contradicted)
    return judge->deduction.solved;

  const SdySolveResult result = search(judge, &(Marks){ 0 }, 2);
  judge->knows_all = result.complete && result.count < 2;
  return result.count > 0 || !result.complete;
}

gboolean
sdy_find_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyMistakes *mistakes,
                  GCancellable *cancellable)
{
  const SdyPosition *present = g_ptr_array_index(positions, positions->len - 1);
  g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  Judge judge = {
    .pond = pond,
    .solutions = solutions,
    .budget = SDY_BUDGET_NORMAL,
    .cancellable = cancellable,
  };

  if (!study_pond(&judge))
    return FALSE;

  mistakes->wrong = find_wrong_alone(&judge, present);
  mistakes->last_sound = find_last_sound(&judge, positions);
  mistakes->only_together = sdy_set_is_empty(&mistakes->wrong);
  if (mistakes->only_together)
    mistakes->wrong = find_wrong_together(&judge, positions, mistakes->last_sound);
  /* With the budget spent, the referee may still see ducks that cannot all stay. */
  if (sdy_set_is_empty(&mistakes->wrong))
    mistakes->wrong = sdy_offending_ducks(pond, present);
  return TRUE;
}
