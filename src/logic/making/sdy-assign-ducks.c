#include "sdy-assign-ducks.h"

enum {
  TRIES_PER_DUCK = 6,
};

/* Shortest paths out from a patch. A path ends at the first duck that it meets. */
typedef struct {
  gint16 distance[SDY_MAX_SIZE][SDY_MAX_SIZE];
  gint8 side_back[SDY_MAX_SIZE][SDY_MAX_SIZE];
  SdySquareSet ducks;
} Paths;

static int
count_ducks(const SdyLayout *layout, int patch)
{
  return sdy_area_count_common(&layout->patches[patch], &layout->solution, layout->size);
}

/* With `over_paint` a path may cross other patches; otherwise it may only end in one. */
static void
find_paths(const SdyLayout *layout, int patch, gboolean over_paint, SdyMakingContext *context,
           Paths *paths)
{
  SdySquare queue[SDY_MAX_SQUARES];
  SdySquareSet seen = layout->patches[patch];
  const int first_side = sdy_random_below(context, 4);
  int length = 0;

  *paths = (Paths){ 0 };
  SDY_FOR_EACH_IN_SET (square, &seen)
    queue[length++] = square;
  sdy_set_unite(&seen, &layout->fixed);

  for (int head = 0; head < length; head++) {
    for (int side = first_side; side < first_side + 4; side++) {
      const SdySquare next = sdy_square_beside(queue[head], side % 4);

      if (!sdy_square_is_inside(next, layout->size) || sdy_set_has(&seen, next) ||
          sdy_layout_parts_areas(layout, queue[head], next))
        continue;
      sdy_set_add(&seen, next);
      paths->distance[next.row][next.col] = paths->distance[queue[head].row][queue[head].col] + 1;
      paths->side_back[next.row][next.col] = (side + 2) % 4;
      if (sdy_set_has(&layout->solution, next))
        sdy_set_add(&paths->ducks, next);
      else if (over_paint || sdy_set_has(&layout->unpainted, next))
        queue[length++] = next;
    }
  }
}

/* A patch that is in pieces anyway can take any duck where it sits. */
static void
add_distant_ducks(const SdyLayout *layout, int patch, Paths *paths)
{
  SDY_FOR_EACH_IN_SET (duck, &layout->solution) {
    if (sdy_layout_get_patch(layout, duck) != patch && !sdy_set_has(&layout->fixed, duck)) {
      sdy_set_add(&paths->ducks, duck);
      paths->distance[duck.row][duck.col] = 1;
    }
  }
}

static SdySquareSet
find_spare_ducks(const SdyLayout *layout)
{
  SdySquareSet spare = layout->solution;

  for (int patch = 0; patch < layout->n_patches; patch++) {
    if (count_ducks(layout, patch) <= layout->patch_ducks)
      sdy_set_subtract(&spare, &layout->patches[patch]);
  }
  sdy_set_subtract(&spare, &layout->fixed);
  return spare;
}

/* Taking a duck that another patch needs only passes the shortage on, best towards a spare one. */
static int
cost_of_taking(SdySquare duck, const SdySquareSet *spare, SdyMakingContext *context)
{
  int nearest = 2 * SDY_MAX_SIZE;

  SDY_FOR_EACH_IN_SET (other, spare)
    nearest = MIN(nearest, ABS(other.row - duck.row) + ABS(other.col - duck.col));
  return nearest == 0 ? 0 : 4 * nearest + sdy_random_below(context, 16);
}

static SdySquare
choose_duck(const SdyLayout *layout, const Paths *paths, SdyMakingContext *context)
{
  const SdySquareSet spare = find_spare_ducks(layout);
  SdySquare best = { 0 };
  int least = G_MAXINT;

  SDY_FOR_EACH_IN_SET (duck, &paths->ducks) {
    const int taking = cost_of_taking(duck, &spare, context);
    const int cost =
        4 * paths->distance[duck.row][duck.col] + taking + sdy_random_below(context, 4);

    if (cost < least) {
      least = cost;
      best = duck;
    }
  }
  return best;
}

static gboolean
paint_path(SdyLayout *layout, int patch, const Paths *paths, SdySquare duck)
{
  SdyLayout trial = *layout;
  SdySquare square = duck;

  for (int left = paths->distance[duck.row][duck.col]; left > 0; left--) {
    SdyMove move;

    if (sdy_layout_get_patch(&trial, square) != patch) {
      if (!sdy_layout_plan_square(&trial, square, patch, &move))
        return FALSE;
      sdy_layout_paint(&trial, &move.squares, patch);
    }
    square = sdy_square_beside(square, paths->side_back[square.row][square.col]);
  }
  *layout = trial;
  return TRUE;
}

static void
extend_to_duck(SdyLayout *layout, int patch, SdyMakingContext *context)
{
  const gboolean over_paint =
      sdy_set_is_empty(&layout->unpainted) || sdy_random_below(context, 4) == 0;
  Paths paths;

  find_paths(layout, patch, over_paint, context, &paths);
  if (sdy_layout_is_split(layout, patch) && sdy_set_is_empty(&layout->unpainted))
    add_distant_ducks(layout, patch, &paths);

  while (!sdy_set_is_empty(&paths.ducks)) {
    const SdySquare duck = choose_duck(layout, &paths, context);

    if (paint_path(layout, patch, &paths, duck))
      return;
    sdy_set_remove(&paths.ducks, duck);
  }
}

/* Starts from the edge, so that the last patches are not left with ducks that lie far apart. */
static void
start_patch(SdyLayout *layout, int patch, SdyMakingContext *context)
{
  const SdySquareSet spare = find_spare_ducks(layout);
  SdySquare best = { 0 };
  int farthest = -1;
  SdyMove move;

  SDY_FOR_EACH_IN_SET (duck, &spare) {
    const int distance = ABS(2 * duck.row + 1 - layout->size) +
                         ABS(2 * duck.col + 1 - layout->size) + sdy_random_below(context, 3);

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
  for (int patch = 0; patch < layout->n_patches; patch++) {
    if (count_ducks(layout, patch) < layout->patch_ducks)
      return patch;
  }
  return SDY_NO_PATCH;
}

gboolean
sdy_assign_ducks(SdyLayout *layout, SdyMakingContext *context)
{
  for (int left = TRIES_PER_DUCK * layout->size * layout->ducks; left > 0; left--) {
    const int patch = find_short_patch(layout);

    if (patch == SDY_NO_PATCH)
      return TRUE;
    if (sdy_set_is_empty(&layout->patches[patch]))
      start_patch(layout, patch, context);
    else
      extend_to_duck(layout, patch, context);
    context->work_left -= layout->size;
  }
  return FALSE;
}
