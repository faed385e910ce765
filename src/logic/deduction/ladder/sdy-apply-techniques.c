#include "sdy-apply-techniques.h"

#include "sdy-inferences.h"

#define FINDER_OF_ROW(name, keyword, one, several, finder) [name] = finder,
#define BIT_OF_ROW(name, ...) | SDY_TECHNIQUE_BIT(name)

static const Finder finders[SDY_N_TECHNIQUES] = { SDY_TECHNIQUE_TABLE(FINDER_OF_ROW, SKIP_ROW) };
static const SdyTechniqueSet with_finder = 0 SDY_TECHNIQUE_TABLE(BIT_OF_ROW, SKIP_ROW);

SdyTechniqueSet
apply_techniques(Board *board, SdyTechniqueSet techniques)
{
  return run_finders(board, finders, techniques & with_finder);
}

SdyTechniqueSet
collect_easiest(const Board *board, SdyTechniqueSet techniques, GArray *inferences)
{
  Board collector = start_collecting(board, inferences);
  SdyTechniqueSet untried = techniques & with_finder;

  for (; untried != 0 && inferences->len == 0; untried &= untried - 1)
    finders[__builtin_ctz(untried)](&collector);
  return untried;
}
