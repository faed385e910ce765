/* Deciding, propagating and moving on from one model to the next. */
#include "sdy-sat-private.h"
#include "sdy-sat.h"

enum {
  WORK_PER_STEP = 128, /* about as long as the slowest steps of backtracking */
  CONFLICTS_PER_RESTART = 100,
  CONFLICTS_PER_REDUCTION = 4000,
  /* The first models are ruled out by clauses, which leaves the search free to restart. Later
   * ones are passed in order, which takes no memory. */
  MAX_BLOCKED_MODELS = 32,
};

static inline gboolean
demand(SdySat *sat, SdyLit lit, SdyCause cause)
{
  if (sat->values[lit] == 0) {
    sdy_sat_assign(sat, lit, cause);
  } else if (sat->values[lit] < 0) {
    sat->conflict = cause;
    sat->conflict_lit = lit;
    return FALSE;
  }
  return TRUE;
}

static inline gboolean
propagate_pairs(SdySat *sat, SdyLit lit)
{
  const SdyInts implied = sat->triggers[lit].implied;

  for (int i = 0; i < implied.length; i++) {
    if (!demand(sat, implied.items[i], (SdyCause){ SDY_CAUSE_PAIR, sdy_lit_not(lit) }))
      return FALSE;
  }
  return TRUE;
}

/* Counts the literal in all its bounds even after a conflict, so that undoing it is simple. */
static inline gboolean
propagate_bounds(SdySat *sat, SdyLit lit)
{
  const SdyInts bounds = sat->triggers[lit].bounds;
  gboolean sound = TRUE;

  for (int i = 0; i < bounds.length; i++) {
    SdyConstraint *bound = sdy_sat_constraint(sat, bounds.items[i]);
    const SdyCause cause = { SDY_CAUSE_BOUND, bounds.items[i] };

    if (--bound->slack > 0 || !sound)
      continue;
    if (bound->slack < 0)
      sound = demand(sat, sdy_lit_not(lit), cause);
    for (int j = 0; sound && j < bound->length; j++) {
      if (sat->values[bound->lits[j]] == 0)
        sdy_sat_assign(sat, sdy_lit_not(bound->lits[j]), cause);
    }
  }
  return sound;
}

/* Replaces a clause's second literal, which is false, by one that is not. */
static inline gboolean
move_watch(SdySat *sat, int offset)
{
  SdyConstraint *clause = sdy_sat_constraint(sat, offset);

  for (int i = 2; i < clause->length; i++) {
    const SdyLit lit = clause->lits[i];

    if (sat->values[lit] >= 0) {
      clause->lits[i] = clause->lits[1];
      clause->lits[1] = lit;
      sdy_ints_add(&sat->triggers[sdy_lit_not(lit)].watches, offset);
      sdy_ints_add(&sat->triggers[sdy_lit_not(lit)].watches, clause->lits[0]);
      return TRUE;
    }
  }
  return FALSE;
}

static inline gboolean
propagate_clauses(SdySat *sat, SdyLit lit)
{
  const SdyInts watches = sat->triggers[lit].watches;
  const gint8 *values = sat->values;
  gboolean sound = TRUE;
  int kept = 0;

  sat->work += 2 + watches.length / 2;
  for (int i = 0; i < watches.length; i += 2) {
    const int offset = watches.items[i];
    SdyLit other = watches.items[i + 1];

    if (values[other] <= 0 && sound) {
      SdyLit *lits = sdy_sat_constraint(sat, offset)->lits;

      other = lits[0] ^ lits[1] ^ sdy_lit_not(lit);
      lits[0] = other;
      lits[1] = sdy_lit_not(lit);
      if (values[other] <= 0 && move_watch(sat, offset))
        continue;
      sound = demand(sat, other, (SdyCause){ SDY_CAUSE_CLAUSE, offset });
    }
    watches.items[kept++] = offset;
    watches.items[kept++] = other;
  }
  sat->triggers[lit].watches.length = kept;
  return sound;
}

static gboolean
propagate(SdySat *sat)
{
  while (sat->propagated < sat->trail_length) {
    const SdyLit lit = sat->trail[sat->propagated++];

    if (!propagate_bounds(sat, lit) || !propagate_pairs(sat, lit) || !propagate_clauses(sat, lit))
      return FALSE;
  }
  return TRUE;
}

static void
open_level(SdySat *sat, SdyLit decision, gboolean flipped)
{
  sat->level++;
  sat->level_starts[sat->level] = sat->trail_length;
  sat->flipped[sat->level] = flipped;
  sdy_sat_assign(sat, decision, (SdyCause){ SDY_CAUSE_NONE });
}

/* Always tries true, which is a duck or a high count. On ponds that beats a variable's last value.
 */
static void
decide(SdySat *sat)
{
  int variable;

  do
    variable = sdy_sat_order_pop(&sat->order);
  while (sat->values[2 * variable] != 0);
  open_level(sat, 2 * variable, FALSE);
}

/* Leaves a branch that has been searched to its end, for the nearest one that has not. */
static void
flip_decision(SdySat *sat)
{
  int level = sat->level;

  while (level > 0 && sat->flipped[level])
    level--;
  if (level == 0) {
    sat->exhausted = TRUE;
    return;
  }

  const SdyLit decision = sat->trail[sat->level_starts[level]];
  sdy_sat_undo_to(sat, level - 1);
  open_level(sat, sdy_lit_not(decision), TRUE);
  sat->floor = level;
}

/* Only one model follows from the decisions, so a clause against them rules out just that one. */
static void
block_decisions(SdySat *sat)
{
  SdyInts *clause = &sat->learnt;

  clause->length = 0;
  for (int level = sat->level; level > 0; level--)
    sdy_ints_add(clause, sdy_lit_not(sat->trail[sat->level_starts[level]]));
  sdy_sat_undo_to(sat, sat->level - 1);
  sdy_sat_assign(sat, clause->items[0], sdy_sat_attach(sat, clause->items, clause->length, 0));
}

static void
start(SdySat *sat)
{
  const int count = sat->n_variables;

  sat->first_learnt = sat->constraints.length;
  sat->values = g_new0(gint8, 2 * count);
  sat->assignments = g_new(SdyAssignment, count);
  sat->trail = g_new(SdyLit, count);
  sat->level_starts = g_new(int, count);
  sat->flipped = g_new(guint8, count);
  sat->marks = g_new0(guint8, count);
  sat->next_reduction = CONFLICTS_PER_REDUCTION;
  sdy_sat_order_init(&sat->order, count);

  for (int i = 0; i < sat->units.length; i++)
    sat->exhausted |= !demand(sat, sat->units.items[i], (SdyCause){ SDY_CAUSE_NONE });
}

/* The sequence 1, 1, 2, 1, 1, 2, 4, 1... from index 1. */
static guint64
luby(guint64 index)
{
  for (guint64 span = 1;; span = 2 * span + 1) {
    if (index == span)
      return (span + 1) / 2;
    if (index < span)
      return luby(index - span / 2);
  }
}

static void
restart_and_reduce(SdySat *sat)
{
  if (sat->n_conflicts >= sat->next_restart) {
    sat->next_restart = sat->n_conflicts + CONFLICTS_PER_RESTART * luby(++sat->n_restarts);
    sdy_sat_undo_to(sat, sat->floor);
  }
  if (sat->n_conflicts >= sat->next_reduction) {
    sat->next_reduction = sat->n_conflicts + CONFLICTS_PER_REDUCTION;
    sdy_sat_reduce(sat);
  }
}

static gboolean
charge_work(SdySat *sat, SdySolveState *state)
{
  for (; sat->work >= 0; sat->work -= WORK_PER_STEP) {
    if (!sdy_solve_state_take_step(state))
      return FALSE;
  }
  return TRUE;
}

static void
leave_model(SdySat *sat)
{
  sat->at_model = FALSE;
  if (++sat->n_models <= MAX_BLOCKED_MODELS && sat->level > 0)
    block_decisions(sat);
  else
    flip_decision(sat);
}

SdySatOutcome
sdy_sat_next_model(SdySat *sat, SdySolveState *state)
{
  if (sat->values == NULL)
    start(sat);
  if (sat->at_model)
    leave_model(sat);
  while (!sat->exhausted && charge_work(sat, state)) {
    if (!propagate(sat)) {
      sat->n_conflicts++;
      if (sat->level > sat->floor)
        sdy_sat_learn(sat);
      else
        flip_decision(sat);
    } else if (sat->trail_length == sat->n_variables) {
      sat->at_model = TRUE;
      return SDY_SAT_MODEL;
    } else {
      restart_and_reduce(sat);
      decide(sat);
    }
  }
  return sat->exhausted ? SDY_SAT_EXHAUSTED : SDY_SAT_PAUSED;
}
