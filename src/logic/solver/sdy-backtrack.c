#include "sdy-backtrack.h"

#include "sdy-matching.h"
#include "sdy-packing.h"

enum {
  /* Most ponds are done sooner without matching, so it waits until the search is in trouble. */
  DEAD_ENDS_BEFORE_MATCHING = 8, /* for each duck in a unit */
  WEIGHT_WITHOUT_BLAME = 2,
};

static gboolean
settle(const SdyBacktrack *search, SdyField *field, SdyUnit *culprit)
{
  if (!sdy_packing_settle(field, culprit))
    return FALSE;
  if (search->dead_ends < (guint64) DEAD_ENDS_BEFORE_MATCHING * field->terrain->ducks)
    return TRUE;
  return sdy_matching_prune(field, culprit) && sdy_packing_settle(field, culprit);
}

/* The unit with the fewest choices for the dead ends that it has caused. */
static SdyUnit
choose_unit(const SdyBacktrack *search, const SdyField *field)
{
  SdyUnit best = { 0 };
  guint64 best_choices = 1;
  guint64 best_weight = 0;

  for (int kind = SDY_UNIT_PATCH; kind >= SDY_UNIT_ROW; kind--) {
    SDY_FOR_EACH_BIT (index, field->hungry[kind]) {
      const guint64 choices = field->n_open[kind][index] - field->needs[kind][index] + 1;
      const guint64 weight = search->blame[kind][index] + WEIGHT_WITHOUT_BLAME;

      if (choices * best_weight < best_choices * weight) {
        best = (SdyUnit){ kind, index };
        best_choices = choices;
        best_weight = weight;
      }
    }
  }
  return best;
}

/* Tries a duck on a square, then goes on with a cross there. FALSE means that it was stopped. */
static gboolean
explore(SdyBacktrack *search, SdyField *field)
{
  while (sdy_quest_step(search->quest)) {
    SdyUnit culprit;

    if (!settle(search, field, &culprit)) {
      search->blame[culprit.kind][culprit.index]++;
      search->dead_ends++;
      return TRUE;
    }
    if (field->hungry[SDY_UNIT_ROW] == 0) {
      search->dead_ends = 0;
      return sdy_quest_record(search->quest, &field->ducks);
    }

    const SdySquare square = sdy_field_first_open(field, choose_unit(search, field));
    SdyField trial = *field;

    sdy_field_place(&trial, SDY_UNIT_ROW, square.row, square.col);
    if (!explore(search, &trial))
      return FALSE;
    sdy_field_close(field, SDY_UNIT_ROW, square.row, 1U << square.col);
  }
  return FALSE;
}

void
sdy_backtrack_take_turn(SdyBacktrack *search)
{
  if (explore(search, search->root))
    sdy_quest_finish(search->quest);
}
