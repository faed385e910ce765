/* The state that the parts of the satisfiability solver share. */
#pragma once

#include "sdy-sat-literal.h"
#include "sdy-sat-order.h"

/* A growing list of numbers. GArray's calls would cost more than the work in the inner loops. */
typedef struct {
  int *items;
  int length;
  int capacity;
} SdyInts;

/* Clauses and bounds lie end to end in one list, and are known by their offsets in it. */
typedef struct {
  int length;
  int glue;  /* a learnt clause's number of decision levels, and 0 for what must be kept */
  int slack; /* how many more of a bound's literals may become true */
  SdyLit lits[];
} SdyConstraint;

typedef enum {
  SDY_CAUSE_NONE,
  SDY_CAUSE_PAIR, /* a clause of two, of which `source` is the other literal */
  SDY_CAUSE_CLAUSE,
  SDY_CAUSE_BOUND,
} SdyCauseKind;

typedef struct {
  SdyCauseKind kind;
  int source;
} SdyCause;

typedef struct {
  SdyCause cause;
  int level;
  int position; /* in the trail */
} SdyAssignment;

/* What to visit when a literal becomes true. */
typedef struct {
  SdyInts implied; /* literals */
  SdyInts bounds;
  SdyInts watches; /* in twos: a clause, and one of its literals that may spare the visit */
} SdyTriggers;

typedef struct SdySat {
  int n_variables;
  int capacity;
  gboolean exhausted;
  SdyInts constraints;
  int first_learnt; /* the offset where the given constraints end */
  SdyInts units;    /* the given clauses of one literal */
  SdyTriggers *triggers;

  gint8 *values; /* by literal: 1, -1, or 0 while unassigned */
  SdyAssignment *assignments;
  SdyLit *trail; /* the true literals, in the order they were assigned */
  int trail_length;
  int propagated;
  int level;
  int *level_starts; /* where in the trail each level's decision is */
  guint8 *flipped;   /* by level, whether the opposite decision has been searched to its end */
  int floor;         /* the highest flipped level; no jump goes below it */

  SdyCause conflict;
  SdyLit conflict_lit; /* the false literal that `conflict` demands */
  SdyInts learnt;
  SdyInts reasons;
  SdyInts marked;
  guint8 *marks;
  SdySatOrder order;

  gboolean at_model;
  guint64 n_models;
  guint64 n_conflicts;
  guint64 next_restart;
  guint64 next_reduction;
  guint64 n_restarts;
  int work; /* not yet charged to the budget */
} SdySat;

void sdy_ints_grow(SdyInts *ints);

static inline void
sdy_ints_add(SdyInts *ints, int item)
{
  if (G_UNLIKELY(ints->length == ints->capacity))
    sdy_ints_grow(ints);
  ints->items[ints->length++] = item;
}

static inline SdyConstraint *
sdy_sat_constraint(const SdySat *sat, int offset)
{
  return (SdyConstraint *) (sat->constraints.items + offset);
}

static inline void
sdy_sat_assign(SdySat *sat, SdyLit lit, SdyCause cause)
{
  sat->values[lit] = 1;
  sat->values[sdy_lit_not(lit)] = -1;
  sat->assignments[lit >> 1] = (SdyAssignment){ cause, sat->level, sat->trail_length };
  sat->trail[sat->trail_length++] = lit;
}

/* Watches the first two literals, and returns the cause for which the first may be assigned. */
SdyCause sdy_sat_attach(SdySat *sat, const SdyLit *lits, int count, int glue);
/* Forgets the less useful learnt clauses. */
void sdy_sat_reduce(SdySat *sat);
/* Finds the clause that the conflict teaches, jumps back, and assigns what the clause demands. */
void sdy_sat_learn(SdySat *sat);
void sdy_sat_undo_to(SdySat *sat, int level);
