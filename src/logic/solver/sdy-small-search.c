#include "sdy-small-search.h"

#include "sdy-search-board.h"

enum {
  STRIDE = 11,
  WORD_BITS = 64,
  SLOTS_PER_KIND = 16,
  /* It gives up after this many steps, unless that would waste more solutions than this. */
  MAX_STEPS = 400,
  MAX_WASTED_SOLUTIONS = 32,
};

/* Bit `row * STRIDE + col` stands for a square, whatever the size of the pond. */
typedef guint64 Squares __attribute__((vector_size(16)));

typedef struct {
  SdySolveState *state;
  int size;
  const gint8 *patch_map;
  Squares units[SDY_N_KINDS][SLOTS_PER_KIND];
  SdySquareSet ducks;
} Search;

static inline Squares
square_at(int index)
{
  const guint64 bit = G_GUINT64_CONSTANT(1) << (index % WORD_BITS);

  return (Squares){ index < WORD_BITS ? bit : 0, index < WORD_BITS ? 0 : bit };
}

static inline gboolean
is_empty(Squares squares)
{
  return (squares[0] | squares[1]) == 0;
}

static inline int
first_index(Squares squares)
{
  return squares[0] != 0 ? __builtin_ctzll(squares[0]) : WORD_BITS + __builtin_ctzll(squares[1]);
}

static inline guint
count_squares(Squares squares)
{
  squares -= (squares >> 1) & 0x5555555555555555U;
  squares = (squares & 0x3333333333333333U) + ((squares >> 2) & 0x3333333333333333U);
  squares = (squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0FU;
  return ((squares[0] + squares[1]) * 0x0101010101010101U) >> 56;
}

/* The open squares of the unfilled unit that has the fewest. */
static inline Squares
fewest_choices(const Search *search, Squares open, const guint32 *unfilled)
{
  /* The count and the unit share one number, so that finding the least takes no branch. */
  const guint n_slots = 4 * SLOTS_PER_KIND;
  guint best = G_MAXUINT;

  for (int kind = SDY_UNIT_PATCH; kind >= SDY_UNIT_ROW && best / n_slots > 1; kind--) {
    SDY_FOR_EACH_BIT (index, unfilled[kind]) {
      const guint rank = count_squares(open & search->units[kind][index]) * n_slots +
                         (SDY_UNIT_PATCH - kind) * SLOTS_PER_KIND + index;

      best = MIN(best, rank);
    }
  }
  return open &
         search->units[SDY_UNIT_PATCH - best % n_slots / SLOTS_PER_KIND][best % SLOTS_PER_KIND];
}

static inline Squares
ruled_out_by(const Search *search, int row, int col, int patch)
{
  const Squares *rows = search->units[SDY_UNIT_ROW];
  const Squares *columns = search->units[SDY_UNIT_COLUMN];
  const Squares corners =
      (rows[MAX(row - 1, 0)] | rows[row + 1]) & (columns[MAX(col - 1, 0)] | columns[col + 1]);

  return rows[row] | columns[col] | search->units[SDY_UNIT_PATCH][patch] | corners;
}

/* FALSE means that it was stopped. */
static gboolean
explore(Search *search, Squares open, const guint32 *unfilled)
{
  const SdySolveResult *result = &search->state->result;

  if ((result->steps >= MAX_STEPS && result->count <= MAX_WASTED_SOLUTIONS) ||
      !sdy_solve_state_take_step(search->state))
    return FALSE;
  if (unfilled[SDY_UNIT_ROW] == 0)
    return sdy_solve_state_add_solution(search->state, &search->ducks);

  for (Squares rest = fewest_choices(search, open, unfilled); !is_empty(rest);) {
    const int index = first_index(rest);
    const int row = index / STRIDE;
    const int col = index % STRIDE;
    const int patch = (guint8) search->patch_map[row * search->size + col];
    const guint32 still_unfilled[] = { unfilled[SDY_UNIT_ROW] & ~(1U << row),
                                       unfilled[SDY_UNIT_COLUMN] & ~(1U << col),
                                       unfilled[SDY_UNIT_PATCH] & ~(1U << patch) };

    search->ducks.rows[row] = 1U << col;
    if (!explore(search, open & ~ruled_out_by(search, row, col, patch), still_unfilled))
      return FALSE;
    rest &= ~square_at(index);
  }
  return TRUE;
}

gboolean
sdy_small_search_suits(const SdyPond *pond, const SdySolveOptions *options)
{
  return sdy_pond_get_ducks(pond) == 1 && sdy_pond_get_size(pond) <= STRIDE &&
         options->ducks == NULL && options->crosses == NULL && options->n_notes == 0 &&
         sdy_pond_is_classic(pond) && sdy_pond_is_finished(pond) && !sdy_pond_has_holes(pond);
}

void
sdy_small_search(SdySolveState *state, const SdyPond *pond)
{
  Search search = { state, sdy_pond_get_size(pond), sdy_pond_get_patch_map(pond) };
  const guint32 all = (1U << search.size) - 1;

  for (int row = 0; row < search.size; row++) {
    for (int col = 0; col < search.size; col++) {
      const Squares square = square_at(row * STRIDE + col);

      search.units[SDY_UNIT_ROW][row] |= square;
      search.units[SDY_UNIT_COLUMN][col] |= square;
      search.units[SDY_UNIT_PATCH][search.patch_map[row * search.size + col]] |= square;
    }
  }
  if (explore(&search, ~(Squares){ 0 }, (guint32[]){ all, all, all }))
    sdy_solve_state_finish(state);
  else if (!state->over)
    sdy_solve_state_drop_solutions(state);
}
