#include "sdy-assessment.h"

SdyAssessment
sdy_assess(const SdyPond *pond, guint64 budget, GCancellable *cancellable)
{
  SdyAssessment assessment = { SDY_VERDICT_UNFINISHED, SDY_DIFFICULTY_NONE };

  if (!sdy_pond_is_finished(pond))
    return assessment;

  const SdySolveResult result =
      sdy_solve(pond, &(SdySolveOptions){ .limit = 2, .budget = budget }, cancellable);
  assessment.verdict = sdy_verdict_of(pond, &result);
  if (assessment.verdict == SDY_VERDICT_ONE)
    assessment.difficulty = sdy_grade(pond, cancellable);
  return assessment;
}
