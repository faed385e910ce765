/* What the search for notes knows: bounds on the ducks of some open squares. A fact is one half of
 * a unit or of a note on the board, or a note that could be made. Most of those lead nowhere, and
 * only the ones that a move rests on are ever written down. */
#pragma once

#include "sdy-ladder-board.h"

typedef enum {
  AT_LEAST,
  AT_MOST,
} Bound;

/* What it takes a person to write down some notes. */
typedef struct {
  gint16 notes;
  gint16 effort;
} Cost;

/* One fact, or several added up. In `side`, notes from NOTEBOOK_SIZE on are not yet written. */
typedef struct {
  Bits squares;
  int ducks;
  Cost cost;
  Side side;
  int spare; /* of one "at least": the places that it has beyond its ducks, up to four */
} Fact;

typedef struct Facts Facts;

/* The units, and the notes that the board knows. */
Facts *facts_new(const Board *board) PER_WIDTH(facts_new);
void facts_free(Facts *facts) PER_WIDTH(facts_free);
/* Of Fact, oldest first. */
const GArray *get_facts(const Facts *facts, Bound bound) PER_WIDTH(get_facts);

/* Offers the note that `needs` and `room` give. It is dropped if it is too large to take in at a
 * glance, or a fact says as much. */
void propose_note(Facts *facts, SdyTechnique technique, const Fact *needs, const Fact *room,
                  Bound bound, Bits squares, int ducks) PER_WIDTH(propose_note);
/* Makes facts of the proposed notes, the cheapest first and no more than so many. Returns how many.
 */
int accept_notes(Facts *facts, int most_at_least, int most_at_most) PER_WIDTH(accept_notes);

/* Adds to `inferences` the notes that `move` rests on and that are not yet written, and then the
 * move. FALSE if the notebook has no room for them. */
gboolean write_down(Facts *facts, Inference move, GArray *inferences) PER_WIDTH(write_down);

/* The cost of a step that rests on both, beyond that of a plain one. */
Cost cost_of_step(const Fact *needs, const Fact *room) PER_WIDTH(cost_of_step);

static inline const Fact *
fact_at(const GArray *facts, guint index)
{
  return &g_array_index(facts, Fact, index);
}

static inline Fact
join_facts(const Fact *a, const Fact *b)
{
  return (Fact){ bits_or(a->squares, b->squares),
                 a->ducks + b->ducks,
                 { (gint16) (a->cost.notes + b->cost.notes),
                   (gint16) (a->cost.effort + b->cost.effort) },
                 join_sides(a->side, &b->side) };
}

static inline Fact
fact_of_units(const Board *board, SdyUnits units)
{
  Fact fact = { bits_and(board->open, squares_of(board->masks, units)), .side = { units } };

  SDY_FOR_EACH_UNIT (unit, units)
    fact.ducks += board->need[unit.kind * board->masks->size + unit.index];
  return fact;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Facts, facts_free)
