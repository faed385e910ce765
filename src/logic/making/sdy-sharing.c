#include "sdy-sharing.h"

enum {

  REACHES_PER_DUCK = 6,
};

/* Shortest ways out from a patch. A way ends at the first duck that it meets. */
typedef struct {
  gint16 distance[SDY_MAX_SIZE][SDY_MAX_SIZE];
  gint8 way_back[SDY_MAX_SIZE][SDY_MAX_SIZE];
  SdySquareSet ducks;
} Ways;

static int
count_ducks(const SdyLayout *layout, int patch)
{
  return sdy_area_count_common(&layout->patches[patch], &layout->planted, layout->size);
}

/* With `over_paint` a way may cross other patches; otherwise it may only end in one. */
static void
find_ways(const SdyLayout *layout, int patch, gboolean over_paint, SdyEffort *effort, Ways *ways)
{
  SdySquare queue[SDY_MAX_SQUARES];
  SdySquareSet seen = layout->patches[patch];
  const int first_side = sdy_draw(effort, 4);
  int length = 0;

  *ways = (Ways){ 0 };
  SDY_FOR_EACH_IN_SET (square, &seen)
    queue[length++] = square;
  sdy_set_unite(&seen, &layout->fixed);

  for (int head = 0; head < length; head++) {
    for (int side = first_side; side < first_side + 4; side++) {
      const SdySquare next = sdy_square_beside(queue[head], side % 4);

      if (!sdy_square_is_inside(next, layout->size) || sdy_set_has(&seen, next))
        continue;
      sdy_set_add(&seen, next);
      ways->distance[next.row][next.col] = ways->distance[queue[head].row][queue[head].col] + 1;
      ways->way_back[next.row][next.col] = (side + 2) % 4;
      if (sdy_set_has(&layout->planted, next))
        sdy_set_add(&ways->ducks, next);
      else if (over_paint || sdy_set_has(&layout->unpainted, next))
        queue[length++] = next;
    }
  }
}

/* A patch that is in pieces anyway can take any duck where it sits. */
static void
add_leaps(const SdyLayout *layout, int patch, Ways *ways)
{
  SDY_FOR_EACH_IN_SET (duck, &layout->planted) {
    if (sdy_layout_get_patch(layout, duck) != patch && !sdy_set_has(&layout->fixed, duck)) {
      sdy_set_add(&ways->ducks, duck);
      ways->distance[duck.row][duck.col] = 1;
    }
  }
}

static SdySquareSet
find_spare_ducks(const SdyLayout *layout)
{
  SdySquareSet spare = layout->planted;

  for (int patch = 0; patch < layout->size; patch++) {
    if (count_ducks(layout, patch) <= layout->ducks)
      sdy_set_subtract(&spare, &layout->patches[patch]);
  }
  sdy_set_subtract(&spare, &layout->fixed);
  return spare;
}

/* Taking a duck that another patch needs only passes the shortage on, best towards a spare one. */
static int
cost_of_theft(SdySquare duck, const SdySquareSet *spare, SdyEffort *effort)
{
  int nearest = 2 * SDY_MAX_SIZE;

  SDY_FOR_EACH_IN_SET (other, spare)
    nearest = MIN(nearest, ABS(other.row - duck.row) + ABS(other.col - duck.col));
  return nearest == 0 ? 0 : 4 * nearest + sdy_draw(effort, 16);
}

static SdySquare
choose_duck(const SdyLayout *layout, const Ways *ways, SdyEffort *effort)
{
  const SdySquareSet spare = find_spare_ducks(layout);
  SdySquare best = { 0 };
  int least = G_MAXINT;

  SDY_FOR_EACH_IN_SET (duck, &ways->ducks) {
    const int theft = cost_of_theft(duck, &spare, effort);
    const int cost = 4 * ways->distance[duck.row][duck.col] + theft + sdy_draw(effort, 4);

    if (cost < least) {
      least = cost;
      best = duck;
    }
  }
  return best;
}

static gboolean
take_way(SdyLayout *layout, int patch, const Ways *ways, SdySquare duck)
{
  SdyLayout trial = *layout;
  SdySquare square = duck;

  for (int left = ways->distance[duck.row][duck.col]; left > 0; left--) {
    SdyMove move;

    if (sdy_layout_get_patch(&trial, square) != patch) {
      if (!sdy_layout_plan_square(&trial, square, patch, &move))
        return FALSE;
      sdy_layout_paint(&trial, &move.squares, patch);
    }
    square = sdy_square_beside(square, ways->way_back[square.row][square.col]);
  }
  *layout = trial;
  return TRUE;
}

static void
reach_for_duck(SdyLayout *layout, int patch, SdyEffort *effort)
{
  const gboolean over_paint = sdy_set_is_empty(&layout->unpainted) || sdy_draw(effort, 4) == 0;
  Ways ways;

  find_ways(layout, patch, over_paint, effort, &ways);
  if (sdy_layout_is_scattered(layout, patch) && sdy_set_is_empty(&layout->unpainted))
    add_leaps(layout, patch, &ways);

  while (!sdy_set_is_empty(&ways.ducks)) {
    const SdySquare duck = choose_duck(layout, &ways, effort);

    if (take_way(layout, patch, &ways, duck))
      return;
    sdy_set_remove(&ways.ducks, duck);
  }
}

/* Starts from the shore, so that the last patches are not left with far-flung ducks. */
static void
start_patch(SdyLayout *layout, int patch, SdyEffort *effort)
{
  const SdySquareSet spare = find_spare_ducks(layout);
  SdySquare best = { 0 };
  int farthest = -1;
  SdyMove move;

  SDY_FOR_EACH_IN_SET (duck, &spare) {
    const int distance = ABS(2 * duck.row + 1 - layout->size) +
                         ABS(2 * duck.col + 1 - layout->size) + sdy_draw(effort, 3);

    if (distance > farthest) {
      farthest = distance;
      best = duck;
    }
  }
  if (farthest >= 0 && sdy_layout_plan_square(layout, best, patch, &move))
    sdy_layout_paint(layout, &move.squares, patch);
}

static int
find_short_patch(const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->size; patch++) {
    if (count_ducks(layout, patch) < layout->ducks)
      return patch;
  }
  return SDY_NO_PATCH;
}

gboolean
sdy_share_ducks(SdyLayout *layout, SdyEffort *effort)
{
  for (int left = REACHES_PER_DUCK * layout->size * layout->ducks; left > 0; left--) {
    const int patch = find_short_patch(layout);

    if (patch == SDY_NO_PATCH)
      return TRUE;
    if (sdy_set_is_empty(&layout->patches[patch]))
      start_patch(layout, patch, effort);
    else
      reach_for_duck(layout, patch, effort);
    effort->work_left -= layout->size;
  }
  return FALSE;
}
