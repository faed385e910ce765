#include "sdy-what-if.h"

#include "sdy-finders.h"

#include <gio/gio.h>

/* No what-if or tally is among them: supposing twice is guessing. */
static const Finder finders_within[] = {
  [SDY_TECHNIQUE_LAST_SQUARE] = find_fit,   [SDY_TECHNIQUE_CONFINED] = find_confined,
  [SDY_TECHNIQUE_CROWDING] = find_crowding, [SDY_TECHNIQUE_PAIR] = find_pair,
  [SDY_TECHNIQUE_COUNTING] = find_counting, [SDY_TECHNIQUE_SQUEEZE] = find_squeeze,
  [SDY_TECHNIQUE_OVERLAP] = find_overlap,
};

SdyTechniqueSet
techniques_within(SdyTechnique what_if)
{
  const SdyTechniqueSet forced_ducks = SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_LAST_SQUARE);

  if (what_if == SDY_TECHNIQUE_WHAT_IF)
    return forced_ducks;
  return forced_ducks | SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CONFINED) |
         SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CROWDING) | SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_PAIR) |
         SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_COUNTING) | SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_SQUEEZE);
}

Board
suppose(const Board *board, int square)
{
  Board trial = *board;

  trial.collected = NULL;
  trial.wanted = board->masks->all;
  place_duck(&trial, square);
  return trial;
}

/* The first after the one last supposed, since the earlier ones were tried a moment ago. */
static inline int
next_candidate(const Board *board, Bits candidates)
{
  FOR_EACH_BIT (square, candidates) {
    if (square > board->last_supposed)
      return square;
  }
  return bits_first(candidates);
}

/* A hint picks the shortest of so many what-ifs. On large ponds each takes long to find. */
static inline guint
what_ifs_to_compare(const PondMasks *masks)
{
  return masks->size * masks->ducks <= 48 ? 128 : 16;
}

static void
suppose_each_square(Board *board, SdyTechnique technique, SdyTechniqueSet within)
{
  Bits candidates = bits_and(board->open, board->wanted);

  while (bits_any(candidates) && !g_cancellable_is_cancelled(board->cancellable)) {
    const int square = board->last_supposed = next_candidate(board, candidates);
    Board trial = suppose(board, square);

    run_finders(&trial, finders_within, without_pair(within));
    /* If this supposition meets no dead end, neither will one of the ducks that it forces. */
    candidates = bits_minus(candidates, trial.contradicted ? bits_of(square) : trial.ducks);
    if (trial.contradicted) {
      report(board,
             &(Inference){ .technique = technique, .crosses = bits_of(square), .within = within });
      if (board->collected == NULL || board->collected->len == what_ifs_to_compare(board->masks))
        return;
    }
  }
}

void
find_what_if(Board *board)
{
  suppose_each_square(board, SDY_TECHNIQUE_WHAT_IF, techniques_within(SDY_TECHNIQUE_WHAT_IF));
}

void
find_deep_what_if(Board *board)
{
  const SdyTechniqueSet within = techniques_within(SDY_TECHNIQUE_DEEP_WHAT_IF);

  board->progress = FALSE;
  suppose_each_square(board, SDY_TECHNIQUE_DEEP_WHAT_IF, within);
  if (!board->progress && board->masks->ducks > 1)
    suppose_each_square(board, SDY_TECHNIQUE_DEEP_WHAT_IF,
                        within | SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_OVERLAP));
}
