/* Every variable but those of the squares is defined by the squares, so that models and solutions
 * match one to one. The extra ones make learnt clauses shorter. */
#include "sdy-clause-search.h"

#include "sdy-packing.h"
#include "sdy-sat.h"

enum {
  BLOCK_SQUARES = 4,
  MAX_BAND_SQUARES = 40, /* a longer sum seldom forces anything */
};

struct SdyClauseSearch {
  SdySat *sat;
  int size;
  SdyLit squares[SDY_N_AXES][SDY_MAX_SIZE][SDY_MAX_SIZE];
};

/* Adjacent lines, and the patches that lie mostly in them. */
typedef struct {
  int axis;
  guint32 lines;
  guint64 patches;
} Band;

/* `at_least[n]` says that the places so far hold n ducks or more. */
typedef struct {
  SdyLit at_least[2 * SDY_MAX_DUCKS + 2];
} Count;

static void
add_implication(SdySat *sat, SdyLit premise, SdyLit conclusion)
{
  sdy_sat_add_clause(sat, (SdyLit[]){ sdy_lit_not(premise), conclusion }, 2);
}

static void
add_joint_implication(SdySat *sat, SdyLit first, SdyLit second, SdyLit conclusion)
{
  sdy_sat_add_clause(sat, (SdyLit[]){ sdy_lit_not(first), sdy_lit_not(second), conclusion }, 3);
}

static void
add_between(SdySat *sat, const SdyLit *lits, int count, int least, int most)
{
  SdyLit opposites[SDY_MAX_SQUARES];

  for (int i = 0; i < count; i++)
    opposites[i] = sdy_lit_not(lits[i]);
  sdy_sat_add_at_most(sat, lits, count, most);
  sdy_sat_add_at_most(sat, opposites, count, count - least);
}

static void
add_exactly(SdySat *sat, const SdyLit *lits, int count, int total)
{
  add_between(sat, lits, count, total, total);
}

static void
add_apart(SdySat *sat, const SdyLit *lits, int count)
{
  for (int i = 1; i < count; i++)
    add_implication(sat, lits[i - 1], sdy_lit_not(lits[i]));
}

/* A literal that is true when one of up to a block's worth of literals is. */
static SdyLit
define_any(SdySat *sat, const SdyLit *lits, int count)
{
  SdyLit clause[BLOCK_SQUARES + 1];
  int length = 0;

  for (int i = 0; i < count; i++) {
    if (lits[i] == SDY_LIT_TRUE)
      return SDY_LIT_TRUE;
    if (lits[i] != SDY_LIT_FALSE)
      clause[length++] = lits[i];
  }
  if (length <= 1)
    return length == 1 ? clause[0] : SDY_LIT_FALSE;

  const SdyLit any = sdy_sat_add_variable(sat);
  for (int i = 0; i < length; i++)
    add_implication(sat, clause[i], any);
  clause[length] = sdy_lit_not(any);
  sdy_sat_add_clause(sat, clause, length + 1);
  return any;
}

/* Ducks keep a place apart, so on a crowded pond few counts are possible and need a variable. */
static Count
define_count(SdySat *sat, int places_before, int places_after, int total)
{
  const int most = MIN((places_before + 1) / 2, total);
  const int least = MAX(total - (places_after + 1) / 2, 0);
  Count count;

  for (int n = 0; n <= total + 1; n++)
    count.at_least[n] = n > most     ? SDY_LIT_FALSE
                        : n <= least ? SDY_LIT_TRUE
                                     : sdy_sat_add_variable(sat);
  return count;
}

/* Exactly `total` of the places hold a duck, no two in a row, stated as a running count. */
static void
add_running_count(SdySat *sat, const SdyLit *places, int length, int total)
{
  Count before = define_count(sat, 0, length, total);
  Count earlier = before;

  for (int i = 0; i < length; i++) {
    const Count after = define_count(sat, i + 1, length - i - 1, total);

    for (int n = 1; n <= total + 1; n++) {
      add_implication(sat, before.at_least[n], after.at_least[n]);
      add_implication(sat, after.at_least[n], earlier.at_least[n - 1]);
      add_joint_implication(sat, places[i], before.at_least[n - 1], after.at_least[n]);
      add_joint_implication(sat, after.at_least[n], sdy_lit_not(before.at_least[n]), places[i]);
    }
    earlier = before;
    before = after;
  }
}

static void
add_squares(SdyClauseSearch *search, const SdySearchBoard *board)
{
  SDY_FOR_EACH_SQUARE (square, search->size) {
    SdyLit lit = sdy_set_has(&board->ducks, square) ? SDY_LIT_TRUE : SDY_LIT_FALSE;

    if (sdy_search_board_is_open(board, square))
      lit = sdy_sat_add_variable(search->sat);
    search->squares[SDY_UNIT_ROW][square.row][square.col] = lit;
    search->squares[SDY_UNIT_COLUMN][square.col][square.row] = lit;
  }
}

/* Two adjacent lines, merged place by place, act as one line with twice the ducks. */
static void
add_line_pair(SdyClauseSearch *search, const SdyLit *first, const SdyLit *second, int ducks)
{
  SdyLit places[SDY_MAX_SIZE];

  for (int i = 0; i < search->size; i++)
    places[i] = define_any(search->sat, (SdyLit[]){ first[i], second[i] }, 2);
  add_apart(search->sat, places, search->size);
  add_running_count(search->sat, places, search->size, 2 * ducks);
}

static void
add_lines(SdyClauseSearch *search, int axis, int ducks)
{
  for (int line = 0; line < search->size; line++) {
    const SdyLit *squares = search->squares[axis][line];

    add_exactly(search->sat, squares, search->size, ducks);
    add_apart(search->sat, squares, search->size);
    if (line > 0)
      add_line_pair(search, search->squares[axis][line - 1], squares, ducks);
  }
}

static SdyLit
define_block(SdyClauseSearch *search, const SdyBlock *block)
{
  SdyLit lits[BLOCK_SQUARES];
  int count = 0;

  SDY_FOR_EACH_BIT (col, block->upper)
    lits[count++] = search->squares[SDY_UNIT_ROW][block->row][col];
  SDY_FOR_EACH_BIT (col, block->lower)
    lits[count++] = search->squares[SDY_UNIT_ROW][block->row + 1][col];
  return define_any(search->sat, lits, count);
}

/* Counting blocks rather than squares tells how little room a patch has. */
static void
add_patch(SdyClauseSearch *search, const SdySearchBoard *board, int patch)
{
  SdyBlock blocks[SDY_MAX_SQUARES];
  SdyLit lits[SDY_MAX_SQUARES];
  const int count = sdy_packing_cover(board, patch, SDY_MAX_SQUARES, blocks);

  for (int i = 0; i < count; i++)
    lits[i] = define_block(search, &blocks[i]);
  add_exactly(search->sat, lits, count, board->needs[SDY_UNIT_PATCH][patch]);
}

/* The ducks that other patches have inside the band, less those that its own patches have outside,
 * come to what its lines need less what its patches need. Clause learning is slow to find this. */
static void
add_band(SdyClauseSearch *search, const SdySearchBoard *board, const Band *band)
{
  SdyLit lits[SDY_MAX_SQUARES];
  int count = 0;
  int total = 0;

  SDY_FOR_EACH_BIT (line, band->lines)
    total += board->needs[band->axis][line];
  SDY_FOR_EACH_BIT (patch, band->patches)
    total -= board->needs[SDY_UNIT_PATCH][patch];
  for (int line = 0; line < search->size; line++) {
    const gboolean inside = sdy_bits_have(band->lines, line);

    SDY_FOR_EACH_BIT (place, board->open[band->axis][line]) {
      const SdyLit lit = search->squares[band->axis][line][place];

      if (inside == sdy_bits_have(band->patches, board->masks->patch_at[band->axis][line][place]))
        continue;
      /* To subtract a duck, count its absence and add one to the total. */
      lits[count++] = inside ? lit : sdy_lit_not(lit);
      total += !inside;
    }
  }
  add_exactly(search->sat, lits, count, total);
}

static void
add_bands_from(SdyClauseSearch *search, const SdySearchBoard *board, int axis, int first)
{
  int inside[SDY_MAX_UNITS] = { 0 };

  for (int last = first; last + 1 < search->size; last++) {
    Band band = { axis, (2U << last) - (1U << first) };
    int n_squares = 0;

    SDY_FOR_EACH_BIT (place, board->open[axis][last])
      inside[board->masks->patch_at[axis][last][place]]++;
    SDY_FOR_EACH_BIT (patch, board->unfilled[SDY_UNIT_PATCH]) {
      const int outside = board->n_open[SDY_UNIT_PATCH][patch] - inside[patch];

      n_squares += MIN(inside[patch], outside);
      band.patches |= (guint64) (inside[patch] > outside) << patch;
    }
    if (band.patches != 0 && n_squares <= MAX_BAND_SQUARES)
      add_band(search, board, &band);
  }
}

static void
add_note(SdyClauseSearch *search, const SdyCount *note)
{
  SdyLit lits[SDY_MAX_SQUARES];
  int count = 0;

  SDY_FOR_EACH_SQUARE (square, search->size) {
    if (sdy_set_has(&note->squares, square))
      lits[count++] = search->squares[SDY_UNIT_ROW][square.row][square.col];
  }
  add_between(search->sat, lits, count, note->least,
              note->most == SDY_NO_LIMIT ? count : note->most);
}

SdyClauseSearch *
sdy_clause_search_new(const SdySearchBoard *board)
{
  SdyClauseSearch *search = g_new(SdyClauseSearch, 1);

  *search = (SdyClauseSearch){ sdy_sat_new(), board->masks->size };
  add_squares(search, board);
  for (int axis = 0; axis < SDY_N_AXES; axis++) {
    add_lines(search, axis, board->masks->ducks);
    for (int first = 0; first < search->size; first++)
      add_bands_from(search, board, axis, first);
  }
  SDY_FOR_EACH_BIT (patch, board->unfilled[SDY_UNIT_PATCH])
    add_patch(search, board, patch);
  for (int i = 0; i < board->masks->n_notes; i++)
    add_note(search, &board->masks->notes[i]);
  return search;
}

void
sdy_clause_search_free(SdyClauseSearch *search)
{
  sdy_sat_free(search->sat);
  g_free(search);
}

static SdySquareSet
read_solution(const SdyClauseSearch *search)
{
  SdySquareSet ducks = { 0 };

  SDY_FOR_EACH_SQUARE (square, search->size) {
    if (sdy_sat_is_true(search->sat, search->squares[SDY_UNIT_ROW][square.row][square.col]))
      sdy_set_add(&ducks, square);
  }
  return ducks;
}

void
sdy_clause_search_take_turn(SdyClauseSearch *search, SdySolveState *state)
{
  SdySatOutcome outcome;

  while ((outcome = sdy_sat_next_model(search->sat, state)) == SDY_SAT_MODEL) {
    const SdySquareSet solution = read_solution(search);

    if (!sdy_solve_state_add_solution(state, &solution))
      return;
  }
  if (outcome == SDY_SAT_EXHAUSTED)
    sdy_solve_state_finish(state);
}
