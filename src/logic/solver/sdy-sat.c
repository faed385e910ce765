/* The store of variables, their values and the constraints. */
#include "sdy-sat.h"

#include "sdy-sat-private.h"

enum {
  HEADER_LENGTH = sizeof(SdyConstraint) / sizeof(int)
};

void
sdy_ints_grow(SdyInts *ints)
{
  ints->capacity = MAX(2 * ints->capacity, 10);
  ints->items = g_renew(int, ints->items, ints->capacity);
}

SdySat *
sdy_sat_new(void)
{
  SdySat *sat = g_new0(SdySat, 1);

  sdy_ints_add(&sat->units, sdy_sat_add_variable(sat)); /* SDY_LIT_TRUE */
  return sat;
}

void
sdy_sat_free(SdySat *sat)
{
  for (SdyLit lit = 0; lit < 2 * sat->n_variables; lit++) {
    g_free(sat->triggers[lit].implied.items);
    g_free(sat->triggers[lit].bounds.items);
    g_free(sat->triggers[lit].watches.items);
  }
  g_free(sat->constraints.items);
  g_free(sat->units.items);
  g_free(sat->triggers);
  g_free(sat->values);
  g_free(sat->assignments);
  g_free(sat->trail);
  g_free(sat->level_starts);
  g_free(sat->flipped);
  g_free(sat->learnt.items);
  g_free(sat->reasons.items);
  g_free(sat->marked.items);
  g_free(sat->marks);
  sdy_sat_order_clear(&sat->order);
  g_free(sat);
}

SdyLit
sdy_sat_add_variable(SdySat *sat)
{
  const SdyLit lit = 2 * sat->n_variables;

  if (sat->n_variables++ == sat->capacity) {
    sat->capacity = MAX(2 * sat->capacity, 512);
    sat->triggers = g_renew(SdyTriggers, sat->triggers, 2 * sat->capacity);
  }
  memset(&sat->triggers[lit], 0, 2 * sizeof(SdyTriggers));
  return lit;
}

static int
store(SdySat *sat, const SdyLit *lits, int count, int glue, int slack)
{
  const int offset = sat->constraints.length;

  sat->constraints.length += HEADER_LENGTH + count;
  while (sat->constraints.capacity < sat->constraints.length)
    sdy_ints_grow(&sat->constraints);

  SdyConstraint *constraint = sdy_sat_constraint(sat, offset);
  *constraint = (SdyConstraint){ count, glue, slack };
  memcpy(constraint->lits, lits, count * sizeof *lits);
  return offset;
}

static void
watch(SdySat *sat, int clause)
{
  const SdyLit *lits = sdy_sat_constraint(sat, clause)->lits;

  for (int i = 0; i < 2; i++) {
    SdyInts *watches = &sat->triggers[sdy_lit_not(lits[i])].watches;

    sdy_ints_add(watches, clause);
    sdy_ints_add(watches, lits[!i]);
  }
}

SdyCause
sdy_sat_attach(SdySat *sat, const SdyLit *lits, int count, int glue)
{
  if (count == 1)
    return (SdyCause){ SDY_CAUSE_NONE };
  if (count == 2) {
    sdy_ints_add(&sat->triggers[sdy_lit_not(lits[0])].implied, lits[1]);
    sdy_ints_add(&sat->triggers[sdy_lit_not(lits[1])].implied, lits[0]);
    return (SdyCause){ SDY_CAUSE_PAIR, lits[1] };
  }

  const int clause = store(sat, lits, count, glue, 0);
  watch(sat, clause);
  return (SdyCause){ SDY_CAUSE_CLAUSE, clause };
}

/* Copies the literals that are not constants to `sat->learnt`, and counts the true constants. */
static int
drop_constants(SdySat *sat, const SdyLit *lits, int count)
{
  int n_true = 0;

  sat->learnt.length = 0;
  for (int i = 0; i < count; i++) {
    if (lits[i] == SDY_LIT_TRUE)
      n_true++;
    else if (lits[i] != SDY_LIT_FALSE)
      sdy_ints_add(&sat->learnt, lits[i]);
  }
  return n_true;
}

void
sdy_sat_add_clause(SdySat *sat, const SdyLit *lits, int count)
{
  const SdyInts *rest = &sat->learnt;

  if (drop_constants(sat, lits, count) > 0)
    return;
  if (rest->length == 0)
    sat->exhausted = TRUE;
  else if (rest->length == 1)
    sdy_ints_add(&sat->units, rest->items[0]);
  else
    sdy_sat_attach(sat, rest->items, rest->length, 0);
}

void
sdy_sat_add_at_most(SdySat *sat, const SdyLit *lits, int count, int most)
{
  const SdyInts *rest = &sat->learnt;
  const int slack = most - drop_constants(sat, lits, count);

  if (slack < 0) {
    sat->exhausted = TRUE;
  } else if (slack == 0) {
    for (int i = 0; i < rest->length; i++)
      sdy_ints_add(&sat->units, sdy_lit_not(rest->items[i]));
  } else if (slack < rest->length) {
    const int bound = store(sat, rest->items, rest->length, 0, slack);

    for (int i = 0; i < rest->length; i++)
      sdy_ints_add(&sat->triggers[rest->items[i]].bounds, bound);
  }
}

void
sdy_sat_undo_to(SdySat *sat, int level)
{
  if (level >= sat->level)
    return;
  while (sat->trail_length > sat->level_starts[level + 1]) {
    const SdyLit lit = sat->trail[--sat->trail_length];
    const SdyInts bounds = sat->triggers[lit].bounds;

    for (int i = 0; sat->trail_length < sat->propagated && i < bounds.length; i++)
      sdy_sat_constraint(sat, bounds.items[i])->slack++;
    sat->values[lit] = sat->values[sdy_lit_not(lit)] = 0;
    sdy_sat_order_insert(&sat->order, lit >> 1);
  }
  sat->propagated = sat->trail_length;
  sat->level = level;
}

gboolean
sdy_sat_is_true(const SdySat *sat, SdyLit lit)
{
  return sat->values[lit] > 0;
}

static void
unwatch_learnt(SdySat *sat)
{
  for (SdyLit lit = 0; lit < 2 * sat->n_variables; lit++) {
    SdyInts *watches = &sat->triggers[lit].watches;
    int kept = 0;

    for (int i = 0; i < watches->length; i += 2) {
      if (watches->items[i] < sat->first_learnt) {
        watches->items[kept++] = watches->items[i];
        watches->items[kept++] = watches->items[i + 1];
      }
    }
    watches->length = kept;
  }
}

/* The glue that half of the learnt clauses reach. */
static int
median_glue(const SdySat *sat)
{
  int histogram[64] = { 0 };
  int count = 0;
  int glue = 0;

  for (int offset = sat->first_learnt; offset < sat->constraints.length; count++) {
    const SdyConstraint *clause = sdy_sat_constraint(sat, offset);

    histogram[MIN(clause->glue, (int) G_N_ELEMENTS(histogram) - 1)]++;
    offset += HEADER_LENGTH + clause->length;
  }
  for (int below = histogram[0]; 2 * below < count; below += histogram[glue])
    glue++;
  return glue;
}

void
sdy_sat_reduce(SdySat *sat)
{
  const int too_loose = MAX(median_glue(sat), 3);
  int end = sat->first_learnt;

  unwatch_learnt(sat);
  for (int offset = end, length; offset < sat->constraints.length; offset += length) {
    const SdyConstraint *clause = sdy_sat_constraint(sat, offset);
    SdyCause *cause = &sat->assignments[clause->lits[0] >> 1].cause;
    const gboolean in_use = sat->values[clause->lits[0]] > 0 && cause->kind == SDY_CAUSE_CLAUSE &&
                            cause->source == offset;

    length = HEADER_LENGTH + clause->length;
    if (in_use)
      cause->source = end;
    else if (clause->glue >= too_loose)
      continue;
    memmove(sdy_sat_constraint(sat, end), clause, length * sizeof(int));
    watch(sat, end);
    end += length;
  }
  sat->constraints.length = end;
}
