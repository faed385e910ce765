#include "sdy-apply-techniques.h"

#include "sdy-finders.h"
#include "sdy-inferences.h"

#include <gio/gio.h>

#define FINDER_OF_ROW(name, keyword, one, several, finder) [name] = finder,
#define BIT_OF_ROW(name, ...) | SDY_TECHNIQUE_BIT(name)

typedef void (*Finder)(Board *board);

static const Finder finders[SDY_N_TECHNIQUES] = { SDY_TECHNIQUE_TABLE(FINDER_OF_ROW, SKIP_ROW) };
static const SdyTechniqueSet with_finder = 0 SDY_TECHNIQUE_TABLE(BIT_OF_ROW, SKIP_ROW);

SdyTechniqueSet
apply_techniques(Board *board, SdyTechniqueSet techniques)
{
  SdyTechniqueSet used = 0;
  SdyTechniqueSet untried = techniques & with_finder;

  while (untried != 0 && !board->contradicted && board->ducks_left > 0) {
    const SdyTechnique technique = __builtin_ctz(untried);

    /* The easier ones are over too soon to be worth the check. */
    if (technique >= SDY_TECHNIQUE_OVERLAP && g_cancellable_is_cancelled(board->cancellable))
      break;
    board->progress = FALSE;
    finders[technique](board);
    untried &= untried - 1;
    if (board->progress) {
      used |= SDY_TECHNIQUE_BIT(technique);
      if (technique >= SDY_TECHNIQUE_COUNTING)
        techniques = without_pair(techniques);
      untried = techniques & with_finder;
    }
  }
  return used;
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
