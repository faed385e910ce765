#include "sdy-ladder.h"
#include "sdy-referee.h"

static const SdyLadder *
ladder_for(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);

  return size <= 11 ? &sdy_ladder_small : size <= 16 ? &sdy_ladder_medium : &sdy_ladder_large;
}

SdyDeduction
sdy_deduce_up_to(const SdyPond *pond, SdyTechnique last, GCancellable *cancellable)
{
  if (sdy_pond_is_finished(pond))
    return ladder_for(pond)->deduce(pond, last, cancellable);

  SdyDeduction nothing = { .hardest = SDY_DIFFICULTY_EASY };
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond))
    sdy_set_add(&nothing.open, square);
  return nothing;
}

SdyDeduction
sdy_deduce(const SdyPond *pond, SdyDifficulty ceiling, GCancellable *cancellable)
{
  const SdyTechniqueSet techniques =
      sdy_techniques_up_to_grade(SDY_TECHNIQUES_1_0, ceiling, sdy_pond_get_ducks(pond));

  return sdy_deduce_up_to(pond, g_bit_nth_msf(techniques, -1), cancellable);
}

SdyDifficulty
sdy_grade(const SdyPond *pond, GCancellable *cancellable)
{
  const SdyDeduction deduction = sdy_deduce(pond, SDY_DIFFICULTY_EXPERT, cancellable);

  if (deduction.solved)
    return deduction.hardest;
  if (deduction.contradicted || g_cancellable_is_cancelled(cancellable))
    return SDY_DIFFICULTY_NONE;
  return SDY_DIFFICULTY_BEYOND;
}

static SdyUnit
unit_of(const SdyPond *pond, SdySquare square, SdyUnitKind kind)
{
  const int indices[] = { square.row, square.col, sdy_pond_get_patch(pond, square) };

  return (SdyUnit){ kind, indices[kind] };
}

static SdySquareSet
neighbours_of(const SdyPond *pond, SdySquare duck)
{
  SdySquareSet neighbours = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (ABS(square.row - duck.row) <= 1 && ABS(square.col - duck.col) <= 1)
      sdy_set_add(&neighbours, square);
  }
  return neighbours;
}

/* The step that crosses the unmarked squares of `region` because of its ducks, if there are any. */
static SdyStep *
clear_region(const SdyPosition *position, const SdySquareSet *region)
{
  g_autoptr(SdyStep) step = sdy_step_new(SDY_TECHNIQUE_CLEAR);

  step->region = step->crosses = step->evidence = *region;
  sdy_set_intersect(&step->evidence, sdy_position_get_duck_set(position));
  sdy_set_subtract(&step->crosses, sdy_position_get_duck_set(position));
  sdy_set_subtract(&step->crosses, sdy_position_get_crosses(position));
  return sdy_set_is_empty(&step->crosses) ? NULL : g_steal_pointer(&step);
}

/* A lone duck clears its units and its neighbours in one step. Several take a step for each. */
static SdyStep *
clear_around(const SdyPond *pond, const SdyPosition *position, SdySquare duck)
{
  const int ducks = sdy_pond_get_ducks(pond);
  SdySquareSet around = neighbours_of(pond, duck);
  SdyStep *step = ducks > 1 ? clear_region(position, &around) : NULL;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH && step == NULL; kind++) {
    const SdyUnit unit = unit_of(pond, duck, kind);
    const SdySquareSet squares = sdy_pond_get_unit_squares(pond, unit);
    SdySquareSet held = squares;

    sdy_set_unite(&around, &squares);
    sdy_set_intersect(&held, sdy_position_get_duck_set(position));
    if (ducks > 1 && sdy_set_count(&held) == ducks && (step = clear_region(position, &squares)))
      step->reason.subject = (SdyUnitSet){ kind, 1U << unit.index };
  }
  return ducks == 1 ? clear_region(position, &around) : step;
}

static SdyStep *
find_clearing(const SdyPond *pond, const SdyPosition *position)
{
  SdySquareSet unmarked = sdy_ruled_out(pond, position);
  SdyStep *step = NULL;

  sdy_set_subtract(&unmarked, sdy_position_get_crosses(position));
  if (sdy_set_is_empty(&unmarked))
    return NULL;
  for (int i = sdy_position_get_n_ducks(position) - 1; i >= 0 && step == NULL; i--)
    step = clear_around(pond, position, sdy_position_get_ducks(position)[i]);
  return step;
}

static SdyStep *
find_step(const SdyPond *pond, const SdyPosition *position, gboolean auto_crosses, gboolean doomed,
          GCancellable *cancellable)
{
  if (!sdy_pond_is_finished(pond))
    return NULL;

  SdyStep *step = auto_crosses ? NULL : find_clearing(pond, position);
  return step != NULL ? step : ladder_for(pond)->find_step(pond, position, doomed, cancellable);
}

SdyStep *
sdy_find_step(const SdyPond *pond, const SdyPosition *position, gboolean auto_crosses,
              GCancellable *cancellable)
{
  return find_step(pond, position, auto_crosses, FALSE, cancellable);
}

/* The duck comes from the row with the fewest open squares, where it gives the least away. */
SdyStep *
sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position, const SdySquareSet *solution)
{
  SdyStep *step = sdy_step_new(SDY_TECHNIQUE_REVEAL);
  SdySquareSet missing = *solution;
  SdySquareSet closed = sdy_ruled_out(pond, position);
  SdySquare best = { 0, 0 };
  int most_closed = -1;

  sdy_set_subtract(&missing, sdy_position_get_duck_set(position));
  sdy_set_unite(&closed, sdy_position_get_crosses(position));
  SDY_FOR_EACH_IN_SET (square, &missing) {
    const int count = __builtin_popcount(closed.rows[square.row]);

    if (count > most_closed) {
      best = square;
      most_closed = count;
    }
  }
  sdy_set_add(&step->ducks, best);
  step->reason.subject = (SdyUnitSet){ SDY_UNIT_ROW, 1U << best.row };
  step->region = sdy_pond_get_unit_squares(pond, unit_of(pond, best, SDY_UNIT_ROW));
  return step;
}

/* The editor shows a contradiction without the steps before it. So one that was met after some
 * gives way to a short proof from the empty pond, or else takes their marks along. Takes `met`. */
static SdyStep *
make_self_contained(const SdyPond *pond, const SdyPosition *position, SdyStep *met,
                    GCancellable *cancellable)
{
  if (sdy_position_is_empty(position))
    return met;

  SdyStep *proof = ladder_for(pond)->refute(pond, cancellable);
  if (proof != NULL) {
    sdy_step_free(met);
    return proof;
  }

  met->reason.after_steps = TRUE;
  met->chain_crosses = *sdy_position_get_crosses(position);
  sdy_set_intersect(&met->chain_crosses, &met->region);
  met->chain = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  g_array_append_vals(met->chain, sdy_position_get_ducks(position),
                      sdy_position_get_n_ducks(position));
  return met;
}

SdyExplanation *
sdy_explain(const SdyPond *pond, const SdySquareSet *solution, GCancellable *cancellable)
{
  const int all_ducks = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  SdyExplanation *explanation = g_new0(SdyExplanation, 1);
  g_autoptr(SdyPosition) position = sdy_position_new_empty();
  SdyDifficulty hardest = SDY_DIFFICULTY_EASY;

  explanation->steps = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  while (sdy_position_get_n_ducks(position) < all_ducks) {
    g_autoptr(SdyStep) step = find_step(pond, position, FALSE, solution == NULL, cancellable);

    if (g_cancellable_is_cancelled(cancellable) || (step == NULL && solution == NULL))
      return explanation;
    if (step == NULL)
      step = sdy_reveal_duck(pond, position, solution);
    if (sdy_technique_is_contradiction(step->technique)) {
      explanation->contradiction =
          make_self_contained(pond, position, g_steal_pointer(&step), cancellable);
      return explanation;
    }

    g_autoptr(SdyPosition) before = position;
    position = sdy_step_apply(step, before);
    hardest = MAX(hardest, sdy_technique_get_grade(step->technique, sdy_pond_get_ducks(pond)));
    g_ptr_array_add(explanation->steps, g_steal_pointer(&step));
  }
  explanation->solved = hardest != SDY_DIFFICULTY_BEYOND;
  explanation->difficulty = hardest;
  return explanation;
}

void
sdy_explanation_free(SdyExplanation *explanation)
{
  if (explanation == NULL)
    return;
  g_ptr_array_unref(explanation->steps);
  sdy_step_free(explanation->contradiction);
  g_free(explanation);
}
