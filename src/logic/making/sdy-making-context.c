#include "sdy-making-context.h"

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

SdyDeduction
sdy_making_deduce(SdyMakingContext *context, const SdyPond *pond, SdyDifficulty ceiling)
{
  const SdyTechniqueSet techniques =
      sdy_techniques_up_to_grade(context->techniques, ceiling, sdy_pond_get_ducks(pond));
  const SdyDeduction deduction = sdy_deduce(pond, techniques, context->cancellable);
  const int size = sdy_pond_get_size(pond);
  /* A what-if that leads nowhere was tried on every square that is still open. */
  const int what_ifs = ceiling >= SDY_DIFFICULTY_EXPERT ? sdy_set_count(&deduction.open) : 0;

  context->work_left -= size * size * sdy_pond_get_ducks(pond) * ((1 << ceiling) + what_ifs) / 16;
  return deduction;
}
