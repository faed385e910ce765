#include "sdy-effort.h"

/* SplitMix64. */
static guint64
next_bits(SdyEffort *effort)
{
  guint64 bits = effort->random += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

int
sdy_draw(SdyEffort *effort, int bound)
{
  return (int) (((next_bits(effort) >> 32) * (guint64) bound) >> 32);
}

void
sdy_draw_order(SdyEffort *effort, int *order, int count)
{
  for (int i = 0; i < count; i++) {
    const int other = sdy_draw(effort, i + 1);

    order[i] = i;
    order[i] = order[other];
    order[other] = i;
  }
}

SdySquare
sdy_draw_square(SdyEffort *effort, const SdySquareSet *squares)
{
  int skip = sdy_draw(effort, sdy_set_count(squares));
  int row = 0;

  for (; skip >= __builtin_popcount(squares->rows[row]); row++)
    skip -= __builtin_popcount(squares->rows[row]);

  guint32 rest = squares->rows[row];
  for (; skip > 0; skip--)
    rest &= rest - 1;
  return (SdySquare){ row, __builtin_ctz(rest) };
}

gboolean
sdy_effort_lasts(const SdyEffort *effort)
{
  return effort->work_left > 0 && !g_cancellable_is_cancelled(effort->cancellable);
}

SdyRepairOutcome
sdy_effort_get_failure(const SdyEffort *effort)
{
  return g_cancellable_is_cancelled(effort->cancellable) ? SDY_REPAIR_CANCELLED
                                                         : SDY_REPAIR_NOT_FOUND;
}

SdySolveResult
sdy_effort_solve(SdyEffort *effort, const SdyPond *pond, const SdySolveOptions *options)
{
  const SdySolveResult result = sdy_solve(pond, options, effort->cancellable);
  const int size = sdy_pond_get_size(pond);

  effort->work_left -= size + (gint64) result.steps * size * sdy_pond_get_ducks(pond) / 16;
  return result;
}

SdyDeduction
sdy_effort_deduce(SdyEffort *effort, const SdyPond *pond, SdyDifficulty ceiling)
{
  const SdyTechniqueSet techniques =
      sdy_techniques_up_to_grade(effort->techniques, ceiling, sdy_pond_get_ducks(pond));
  const SdyDeduction deduction = sdy_deduce(pond, techniques, effort->cancellable);
  const int size = sdy_pond_get_size(pond);
  /* A what-if that leads nowhere was tried on every square that is still open. */
  const int what_ifs = ceiling >= SDY_DIFFICULTY_EXPERT ? sdy_set_count(&deduction.open) : 0;

  effort->work_left -= size * size * sdy_pond_get_ducks(pond) * ((1 << ceiling) + what_ifs) / 16;
  return deduction;
}
