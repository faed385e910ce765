#include "sdy-making-context.h"

#include "sdy-area.h"

enum {
  WORK_PER_OPEN_SQUARE = 20, /* of the expert techniques, for each duck of a line */
};

/* SplitMix64. */
static guint64
next_bits(SdyMakingContext *context)
{
  guint64 bits = context->random += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

int
sdy_random_below(SdyMakingContext *context, int bound)
{
  return (int) (((next_bits(context) >> 32) * (guint64) bound) >> 32);
}

void
sdy_random_permutation(SdyMakingContext *context, int *shuffled, int count)
{
  for (int i = 0; i < count; i++) {
    const int other = sdy_random_below(context, i + 1);

    shuffled[i] = i;
    shuffled[i] = shuffled[other];
    shuffled[other] = i;
  }
}

SdySquare
sdy_random_square(SdyMakingContext *context, const SdySquareSet *squares)
{
  int skip = sdy_random_below(context, sdy_set_count(squares));
  int row = 0;

  for (; skip >= __builtin_popcount(squares->rows[row]); row++)
    skip -= __builtin_popcount(squares->rows[row]);

  guint32 rest = squares->rows[row];
  for (; skip > 0; skip--)
    rest &= rest - 1;
  return (SdySquare){ row, __builtin_ctz(rest) };
}

gboolean
sdy_making_can_go_on(const SdyMakingContext *context)
{
  return context->work_left > 0 && !g_cancellable_is_cancelled(context->cancellable);
}

SdySolveResult
sdy_making_solve(SdyMakingContext *context, const SdyPond *pond, const SdySolveOptions *options)
{
  const SdySolveResult result = sdy_solve(pond, options, context->cancellable);
  const int size = sdy_pond_get_size(pond);

  context->work_left -= size + (gint64) result.steps * size * sdy_pond_get_ducks(pond) / 16;
  return result;
}

static SdyDeduction
deduce(SdyMakingContext *context, const SdyPond *pond, SdyDifficulty ceiling)
{
  const int size = sdy_pond_get_size(pond);
  const int ducks = sdy_pond_get_ducks(pond);

  context->work_left -= size * size * ducks * (1 << ceiling) / 16;
  return sdy_deduce(pond, sdy_techniques_up_to_grade(context->techniques, ceiling, ducks),
                    context->cancellable);
}

/* FNV-1a of all that the rest of a solve depends on. */
static guint64
hash_endgame(const SdyMakingContext *context, const SdyPond *pond, const SdyDeduction *stuck)
{
  guint64 hash = context->techniques;

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    const int state = sdy_set_has(&stuck->open, square) + 2 * sdy_set_has(&stuck->ducks, square);

    hash = (hash ^ (guint) (state != 0 ? 4 * sdy_pond_get_symbol(pond, square) + state : 0)) *
           G_GUINT64_CONSTANT(0x100000001b3);
  }
  return hash;
}

SdyDeduction
sdy_making_deduce(SdyMakingContext *context, const SdyPond *pond, SdyDifficulty ceiling)
{
  const SdyDeduction plain = deduce(context, pond, MIN(ceiling, SDY_DIFFICULTY_HARD));

  if (ceiling < SDY_DIFFICULTY_EXPERT || plain.solved || plain.contradicted)
    return plain;

  const guint64 key = hash_endgame(context, pond, &plain);
  SdyEndgame *endgame = &context->endgames[(key >> 32) % SDY_N_ENDGAMES];
  if (endgame->key == key)
    return endgame->deduction;

  /* Notes and what-ifs take long to give up on a second solution, which the solver soon finds. */
  SdySquareSet crosses = sdy_area_whole(sdy_pond_get_size(pond));
  sdy_set_subtract(&crosses, &plain.open);
  sdy_set_subtract(&crosses, &plain.ducks);

  const SdySolveResult result = sdy_making_solve(
      context, pond,
      &(SdySolveOptions){
          .limit = 2, .budget = SDY_BUDGET_QUICK, .ducks = &plain.ducks, .crosses = &crosses });
  if (!result.complete || result.count != 1)
    return plain;

  *endgame = (SdyEndgame){ key, deduce(context, pond, ceiling) };
  /* A search that leads nowhere takes longest. */
  const int stuck_on = sdy_set_count(&endgame->deduction.open);
  context->work_left -= sdy_pond_get_ducks(pond) *
                        (WORK_PER_OPEN_SQUARE * sdy_set_count(&plain.open) + stuck_on * stuck_on);
  return endgame->deduction;
}
