#include "sdy-finders.h"

#include <gio/gio.h>

SdyTechniqueSet
run_finders(Board *board, const Finder *finders, SdyTechniqueSet techniques)
{
  SdyTechniqueSet used = 0;
  SdyTechniqueSet untried = techniques;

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
      board->uses[technique]++;
      if (technique >= SDY_TECHNIQUE_COUNTING)
        techniques = without_pair(techniques);
      untried = techniques;
    }
  }
  return used;
}
