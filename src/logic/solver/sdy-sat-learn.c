/* From a conflict to a learnt clause: resolution back to the first unique implication point. */
#include "sdy-sat-private.h"

enum {
  UNMARKED,
  IMPLIED,
  NOT_IMPLIED
};
enum {
  MAX_SHRINK_DEPTH = 4
};

/* Appends to `sat->reasons` the false literals that force `lit`, all assigned before `position`. */
static void
explain(SdySat *sat, SdyLit lit, SdyCause cause, int position)
{
  if (cause.kind == SDY_CAUSE_PAIR) {
    sdy_ints_add(&sat->reasons, cause.source);
    return;
  }

  const SdyConstraint *constraint = sdy_sat_constraint(sat, cause.source);

  sat->work += constraint->length / 4;
  for (int i = 0; i < constraint->length; i++) {
    const SdyLit other = constraint->lits[i];

    if (other >> 1 == lit >> 1)
      continue;
    if (cause.kind == SDY_CAUSE_CLAUSE)
      sdy_ints_add(&sat->reasons, other);
    else if (sat->values[other] > 0 && sat->assignments[other >> 1].position < position)
      sdy_ints_add(&sat->reasons, sdy_lit_not(other));
  }
}

static inline void
mark(SdySat *sat, int variable, int how)
{
  sat->marks[variable] = how;
  sdy_ints_add(&sat->marked, variable);
}

/* Moves the new reasons from earlier levels to the clause, and counts those of this level. */
static int
add_reasons_to_clause(SdySat *sat)
{
  int count = 0;

  for (int i = 0; i < sat->reasons.length; i++) {
    const int variable = sat->reasons.items[i] >> 1;
    const int level = sat->assignments[variable].level;

    if (sat->marks[variable] != UNMARKED || level == 0)
      continue;
    mark(sat, variable, IMPLIED);
    sdy_sat_order_bump(&sat->order, variable);
    if (level == sat->level)
      count++;
    else
      sdy_ints_add(&sat->learnt, sat->reasons.items[i]);
  }
  sat->reasons.length = 0;
  return count;
}

static void
resolve(SdySat *sat)
{
  int position = sat->trail_length;

  sat->learnt.length = 0;
  sdy_ints_add(&sat->learnt, SDY_LIT_FALSE); /* the place of the literal from this level */
  sdy_ints_add(&sat->reasons, sat->conflict_lit);
  explain(sat, sat->conflict_lit, sat->conflict, sat->propagated);
  for (int pending = add_reasons_to_clause(sat);; pending += add_reasons_to_clause(sat)) {
    do
      position--;
    while (sat->marks[sat->trail[position] >> 1] == UNMARKED);

    const SdyLit lit = sat->trail[position];
    if (--pending == 0) {
      sat->learnt.items[0] = sdy_lit_not(lit);
      return;
    }
    explain(sat, lit, sat->assignments[lit >> 1].cause, position);
  }
}

static inline guint64
level_bit(const SdySat *sat, SdyLit lit)
{
  return G_GUINT64_CONSTANT(1) << (sat->assignments[lit >> 1].level % 64);
}

/* Whether the other literals of the learnt clause, which are on `levels`, make this one false. */
static gboolean
is_redundant(SdySat *sat, SdyLit lit, guint64 levels, int depth)
{
  const SdyAssignment *assignment = &sat->assignments[lit >> 1];
  const int start = sat->reasons.length;
  gboolean redundant = TRUE;

  if (assignment->cause.kind == SDY_CAUSE_NONE || depth > MAX_SHRINK_DEPTH ||
      (level_bit(sat, lit) & levels) == 0)
    return FALSE;
  explain(sat, lit, assignment->cause, assignment->position);
  for (int i = start; redundant && i < sat->reasons.length; i++) {
    const SdyLit reason = sat->reasons.items[i];

    if (sat->assignments[reason >> 1].level == 0)
      continue;
    if (sat->marks[reason >> 1] == UNMARKED)
      mark(sat, reason >> 1, is_redundant(sat, reason, levels, depth + 1) ? IMPLIED : NOT_IMPLIED);
    redundant = sat->marks[reason >> 1] == IMPLIED;
  }
  sat->reasons.length = start;
  return redundant;
}

/* Drops the redundant literals, and returns about how many levels the clause spans. */
static int
shrink(SdySat *sat)
{
  SdyLit *lits = sat->learnt.items;
  guint64 levels = 0;
  int kept = 1;

  for (int i = 1; i < sat->learnt.length; i++)
    levels |= level_bit(sat, lits[i]);
  for (int i = 1; i < sat->learnt.length; i++) {
    if (!is_redundant(sat, lits[i], levels, 0))
      lits[kept++] = lits[i];
  }
  sat->learnt.length = kept;
  while (sat->marked.length > 0)
    sat->marks[sat->marked.items[--sat->marked.length]] = UNMARKED;
  return 1 + __builtin_popcountll(levels);
}

/* Puts the latest of the earlier literals second, to be watched, and returns its level. */
static int
find_jump(SdySat *sat)
{
  SdyLit *lits = sat->learnt.items;
  int level = 0;

  for (int i = 1; i < sat->learnt.length; i++) {
    const SdyLit lit = lits[i];

    if (sat->assignments[lit >> 1].level > level) {
      level = sat->assignments[lit >> 1].level;
      lits[i] = lits[1];
      lits[1] = lit;
    }
  }
  return level;
}

void
sdy_sat_learn(SdySat *sat)
{
  resolve(sat);

  const int glue = shrink(sat);
  const int jump = find_jump(sat);

  sdy_sat_undo_to(sat, MAX(jump, sat->floor));
  sdy_sat_assign(sat, sat->learnt.items[0],
                 sdy_sat_attach(sat, sat->learnt.items, sat->learnt.length, glue));
  sdy_sat_order_age(&sat->order);
}
