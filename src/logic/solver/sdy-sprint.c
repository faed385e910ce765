#include "sdy-sprint.h"

#include "sdy-field.h"

enum {
  STRIDE = 11,
  WORD_BITS = 64,
  SLOTS_PER_KIND = 16
};

/* Bit `row * STRIDE + col` stands for a square, whatever the size of the pond. */
typedef guint64 Squares __attribute__((vector_size(16)));

typedef struct {
  SdyQuest *quest;
  int size;
  const gint8 *patch_map;
  Squares units[SDY_N_KINDS][SLOTS_PER_KIND];
  SdySquareSet ducks;
} Sprint;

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

/* The open squares of the hungry unit that has the fewest. */
static inline Squares
fewest_choices(const Sprint *sprint, Squares open, const guint32 *hungry)
{
  /* The count and the unit share one number, so that finding the least takes no branch. */
  const guint n_slots = 4 * SLOTS_PER_KIND;
  guint best = G_MAXUINT;

  for (int kind = SDY_UNIT_PATCH; kind >= SDY_UNIT_ROW && best / n_slots > 1; kind--) {
    SDY_FOR_EACH_BIT (index, hungry[kind]) {
      const guint rank = count_squares(open & sprint->units[kind][index]) * n_slots +
                         (SDY_UNIT_PATCH - kind) * SLOTS_PER_KIND + index;

      best = MIN(best, rank);
    }
  }
  return open &
         sprint->units[SDY_UNIT_PATCH - best % n_slots / SLOTS_PER_KIND][best % SLOTS_PER_KIND];
}

static inline Squares
ruled_out_by(const Sprint *sprint, int row, int col, int patch)
{
  const Squares *rows = sprint->units[SDY_UNIT_ROW];
  const Squares *columns = sprint->units[SDY_UNIT_COLUMN];
  const Squares corners =
      (rows[MAX(row - 1, 0)] | rows[row + 1]) & (columns[MAX(col - 1, 0)] | columns[col + 1]);

  return rows[row] | columns[col] | sprint->units[SDY_UNIT_PATCH][patch] | corners;
}

/* FALSE means that it was stopped. */
static gboolean
explore(Sprint *sprint, Squares open, const guint32 *hungry)
{
  if (!sdy_quest_step(sprint->quest))
    return FALSE;
  if (hungry[SDY_UNIT_ROW] == 0)
    return sdy_quest_record(sprint->quest, &sprint->ducks);

  for (Squares rest = fewest_choices(sprint, open, hungry); !is_empty(rest);) {
    const int index = first_index(rest);
    const int row = index / STRIDE;
    const int col = index % STRIDE;
    const int patch = (guint8) sprint->patch_map[row * sprint->size + col];
    const guint32 still_hungry[] = { hungry[SDY_UNIT_ROW] & ~(1U << row),
                                     hungry[SDY_UNIT_COLUMN] & ~(1U << col),
                                     hungry[SDY_UNIT_PATCH] & ~(1U << patch) };

    sprint->ducks.rows[row] = 1U << col;
    if (!explore(sprint, open & ~ruled_out_by(sprint, row, col, patch), still_hungry))
      return FALSE;
    rest &= ~square_at(index);
  }
  return TRUE;
}

gboolean
sdy_sprint_suits(const SdyPond *pond, const SdySolveOptions *options)
{
  return sdy_pond_get_ducks(pond) == 1 && sdy_pond_get_size(pond) <= STRIDE &&
         options->ducks == NULL && options->crosses == NULL && sdy_pond_is_finished(pond);
}

void
sdy_sprint_take_turn(const SdyPond *pond, SdyQuest *quest)
{
  Sprint sprint = { quest, sdy_pond_get_size(pond), sdy_pond_get_patch_map(pond) };
  const guint32 all = (1U << sprint.size) - 1;

  for (int row = 0; row < sprint.size; row++) {
    for (int col = 0; col < sprint.size; col++) {
      const Squares square = square_at(row * STRIDE + col);

      sprint.units[SDY_UNIT_ROW][row] |= square;
      sprint.units[SDY_UNIT_COLUMN][col] |= square;
      sprint.units[SDY_UNIT_PATCH][sprint.patch_map[row * sprint.size + col]] |= square;
    }
  }
  if (explore(&sprint, ~(Squares){ 0 }, (guint32[]){ all, all, all }))
    sdy_quest_finish(quest);
}
