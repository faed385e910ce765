#include "sdy-solver.h"

enum {
  MAX_UNITS = 2 * SDY_MAX_SIZE + SDY_MAX_PATCHES
};

typedef struct {
  SdySquareSet open;
  SdySquareSet ducks;
  gint8 needs[MAX_UNITS]; /* rows, then columns, then patches */
} Node;

typedef struct {
  int size;
  int n_units;
  const gint8 *patch_map;
  const SdySolveOptions *options;
  GCancellable *cancellable;
  SdySolveResult result;
  guint64 weights[MAX_UNITS]; /* how often each unit was a dead end */
  SdySquareSet units[MAX_UNITS];
} Search;

static void
place(const Search *search, Node *node, SdySquare square)
{
  const int size = search->size;
  const int patch = search->patch_map[sdy_square_index(square, size)];
  const int units[] = { square.row, size + square.col, 2 * size + patch };

  sdy_set_add(&node->ducks, square);
  for (int row = MAX(square.row - 1, 0); row <= MIN(square.row + 1, size - 1); row++)
    node->open.rows[row] &= ~((7U << square.col) >> 1);
  for (int i = 0; i < (patch >= 0 ? 3 : 2); i++) {
    if (--node->needs[units[i]] == 0)
      sdy_set_subtract(&node->open, &search->units[units[i]]);
  }
}

/* How many 2 × 2 blocks it takes to cover the unit's open squares. */
static int
room_in(const Search *search, const Node *node, int unit)
{
  guint32 covered = 0;
  int room = 0;

  for (int row = 0; row < search->size; row++) {
    guint32 rest = node->open.rows[row] & search->units[unit].rows[row] & ~covered;

    for (covered = 0; rest != 0; rest &= ~covered, room++)
      covered |= 3 * (rest & -rest);
  }
  return room;
}

/* Returns FALSE to stop the whole search. */
static gboolean
explore(Search *search, Node node)
{
  SdySolveResult *result = &search->result;

  for (;;) {
    guint64 best_score = G_MAXUINT64;
    int best = -1;

    if (result->steps >= search->options->budget ||
        (result->steps % 64 == 0 && g_cancellable_is_cancelled(search->cancellable)))
      return result->complete = FALSE;
    result->steps++;
    for (int unit = 0; unit < search->n_units; unit++) {
      if (node.needs[unit] == 0)
        continue;
      const int slack = room_in(search, &node, unit) - node.needs[unit];
      if (slack < 0) {
        search->weights[unit]++;
        return TRUE;
      }
      const guint64 score = ((guint64) (4 * slack + 1) << 32) / (search->weights[unit] + 4);
      if (score < best_score) {
        best_score = score;
        best = unit;
      }
    }
    if (best < 0)
      break;

    SdySquareSet candidates = node.open;
    sdy_set_intersect(&candidates, &search->units[best]);
    const SdySquare square = sdy_set_first_from(&candidates, 0, 0);
    Node child = node;
    place(search, &child, square);
    if (!explore(search, child))
      return FALSE;
    sdy_set_remove(&node.open, square);
  }
  if (result->count++ == 0)
    result->first = node.ducks;
  if (search->options->solutions != NULL)
    g_array_append_val(search->options->solutions, node.ducks);
  return result->count < search->options->limit;
}

SdySolveResult
sdy_solve(const SdyPond *pond, const SdySolveOptions *options, GCancellable *cancellable)
{
  const int size = sdy_pond_get_size(pond);
  Search search = { size,
                    2 * size + sdy_pond_get_patch_count(pond),
                    sdy_pond_get_patch_map(pond),
                    options,
                    cancellable,
                    { .complete = TRUE } };
  Node root = { 0 };

  memset(root.needs, sdy_pond_get_ducks(pond), sizeof root.needs);
  SDY_FOR_EACH_SQUARE (square, size) {
    const int patch = search.patch_map[sdy_square_index(square, size)];

    sdy_set_add(&root.open, square);
    sdy_set_add(&search.units[square.row], square);
    sdy_set_add(&search.units[size + square.col], square);
    if (patch >= 0)
      sdy_set_add(&search.units[2 * size + patch], square);
  }
  if (options->crosses != NULL)
    sdy_set_subtract(&root.open, options->crosses);
  if (options->ducks != NULL) {
    SDY_FOR_EACH_IN_SET (square, options->ducks) {
      if (!sdy_set_has(&root.open, square))
        return search.result;
      place(&search, &root, square);
    }
  }
  if (options->limit > 0 && sdy_pond_get_patch_count(pond) <= size)
    explore(&search, root);
  return search.result;
}

SdyVerdict
sdy_verdict_of(const SdyPond *pond, const SdySolveResult *result)
{
  if (!sdy_pond_is_finished(pond))
    return SDY_VERDICT_UNFINISHED;
  if (result->count >= 2)
    return SDY_VERDICT_SEVERAL;
  if (!result->complete)
    return SDY_VERDICT_UNKNOWN;
  return result->count == 1 ? SDY_VERDICT_ONE : SDY_VERDICT_NONE;
}
