/* The arithmetic of tallies as docs/cli.md defines it, worked square by square. It uses nothing of
 * the search, nor of the referee. */
#include "test-teaching.h"

typedef struct {
  const SdyPond *pond;
  int size;
  SdyMark marks[SDY_MAX_SIZE][SDY_MAX_SIZE];
} Grid;

static int
unit_index(const Grid *grid, SdyUnitKind kind, SdySquare square)
{
  const int indices[] = { square.row, square.col, sdy_pond_get_patch(grid->pond, square) };

  return indices[kind];
}

static int
count_lacking(const Grid *grid, SdyUnit unit)
{
  int lacking = sdy_pond_get_ducks(grid->pond);

  SDY_FOR_EACH_SQUARE (square, grid->size)
    lacking -= grid->marks[square.row][square.col] == SDY_MARK_DUCK &&
               unit_index(grid, unit.kind, square) == unit.index;
  return lacking;
}

static gboolean
is_open(const Grid *grid, SdySquare square)
{
  SDY_FOR_EACH_SQUARE (other, grid->size) {
    if (grid->marks[other.row][other.col] == SDY_MARK_DUCK && ABS(other.row - square.row) <= 1 &&
        ABS(other.col - square.col) <= 1)
      return FALSE;
  }
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    if (count_lacking(grid, (SdyUnit){ kind, unit_index(grid, kind, square) }) == 0)
      return FALSE;
  }
  return grid->marks[square.row][square.col] == SDY_MARK_NONE;
}

static int
count_holding(const Grid *grid, const SdyTallySide *side, SdySquare square)
{
  int count = 0;

  for (int i = 0; i < side->count; i++)
    count += unit_index(grid, side->units[i].kind, square) == side->units[i].index;
  return count;
}

static int
get_cover(const Grid *grid, const SdyTally *tally, SdySquare square)
{
  int cover =
      count_holding(grid, &tally->room, square) - count_holding(grid, &tally->needs, square);

  for (guint i = 0; i < tally->blocks->len; i++) {
    const SdySquare corner = g_array_index(tally->blocks, SdySquare, i);

    g_assert_true(sdy_square_is_inside(corner, grid->size - 1));
    cover += (square.row == corner.row || square.row == corner.row + 1) &&
             (square.col == corner.col || square.col == corner.col + 1);
  }
  return cover;
}

static int
add_up(const Grid *grid, const SdyTallySide *side)
{
  int ducks = 0;

  for (int i = 0; i < side->count; i++)
    ducks += count_lacking(grid, side->units[i]);
  g_assert_cmpint(side->ducks, ==, ducks);
  return ducks;
}

static void
assert_tally_adds_up(const SdyShownStep *shown)
{
  const SdyStep *step = shown->step;
  const SdyTally *tally = step->tally;
  Grid grid = { shown->pond, sdy_pond_get_size(shown->pond) };

  SDY_FOR_EACH_SQUARE (square, grid.size)
    grid.marks[square.row][square.col] = sdy_position_get_mark(shown->position, square);
  if (tally->supposes) {
    const gboolean duck = sdy_set_is_empty(&step->ducks);
    const SdySquare square = sdy_set_first_from(duck ? &step->crosses : &step->ducks, 0, 0);

    g_assert_cmpint(sdy_set_count(&step->ducks) + sdy_set_count(&step->crosses), ==, 1);
    g_assert_true(is_open(&grid, square));
    grid.marks[square.row][square.col] = duck ? SDY_MARK_DUCK : SDY_MARK_CROSS;
  }

  const int slack =
      add_up(&grid, &tally->room) + (int) tally->blocks->len - add_up(&grid, &tally->needs);
  SdySquareSet wasteful = { 0 };

  g_assert_cmpint(tally->needs.count + tally->room.count, <=, 6);
  SDY_FOR_EACH_SQUARE (square, grid.size) {
    if (!is_open(&grid, square))
      continue;
    g_assert_cmpint(get_cover(&grid, tally, square), >=, 0);
    if (get_cover(&grid, tally, square) > slack)
      sdy_set_add(&wasteful, square);
  }
  if (tally->supposes) {
    g_assert_cmpint(slack, <, 0);
  } else {
    g_assert_true(sdy_set_is_empty(&step->ducks));
    g_assert_false(sdy_set_is_empty(&step->crosses));
    g_assert_true(sdy_set_equal(&step->crosses, &wasteful));
  }
}

static void
test_arithmetic(void)
{
  const GPtrArray *steps = sdy_test_get_shown_steps();
  int met[3] = { 0 }; /* those that suppose nothing, a duck and a cross */

  for (guint i = 0; i < steps->len; i++) {
    const SdyShownStep *shown = g_ptr_array_index(steps, i);
    const SdyStep *step = shown->step;

    g_assert_cmpint(step->tally != NULL, ==, step->technique == SDY_TECHNIQUE_TALLY);
    if (step->tally != NULL) {
      assert_tally_adds_up(shown);
      met[step->tally->supposes + !sdy_set_is_empty(&step->ducks)]++;
    }
  }
  g_test_message("Tallies: %d, %d and %d", met[0], met[1], met[2]);
  g_assert_true(met[0] > 0 && met[1] > 0 && met[2] > 0);
}

void
sdy_add_tally_tests(void)
{
  g_test_add_func("/tally/arithmetic", test_arithmetic);
}
