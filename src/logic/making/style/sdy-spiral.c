#include "sdy-spiral.h"

typedef struct {
  SdySquare squares[SDY_MAX_SQUARES];
  int length;
} Arm;

static gboolean
is_free(const SdyLayout *layout, const SdySquareSet *seen, SdySquare square)
{
  return sdy_square_is_inside(square, layout->size) && !sdy_set_has(seen, square);
}

/* Walks in from a corner, and turns whenever it meets the shore or an arm. */
static void
trace_arm(const SdyLayout *layout, SdySymmetry orientation, Arm *arm)
{
  SdySquareSet seen = { 0 };
  SdySquare square = { 0, 0 };

  for (int side = 1; is_free(layout, &seen, square); square = sdy_square_beside(square, side)) {
    arm->squares[arm->length++] = sdy_square_transform(square, layout->size, orientation);
    sdy_set_add(&seen, square);
    seen = sdy_set_with_images(&seen, layout->size, layout->symmetry);
    if (!is_free(layout, &seen, sdy_square_beside(square, side)))
      side = (side + 1) % 4;
  }
}

static void
record_walls(SdyLayout *layout, const Arm *arm)
{
  const int size = layout->size;

  layout->walls_right = layout->walls_below = sdy_area_whole(size);
  for (int row = 0; row < size; row++) {
    layout->walls_right.rows[row] >>= 1;
    if (row + 1 == size)
      layout->walls_below.rows[row] = 0;
  }
  for (int i = 1; i < arm->length; i++) {
    SdySquare a = arm->squares[i - 1];
    SdySquare b = arm->squares[i];

    for (int turn = 0; turn < sdy_symmetry_count_images(layout->symmetry); turn++) {
      sdy_set_remove(a.row == b.row ? &layout->walls_right : &layout->walls_below,
                     (SdySquare){ MIN(a.row, b.row), MIN(a.col, b.col) });
      a = sdy_square_transform(a, size, layout->symmetry);
      b = sdy_square_transform(b, size, layout->symmetry);
    }
  }
}

/* The place of the first duck at or after `from`, or the length of the arm. */
static int
find_duck(const SdyLayout *layout, const Arm *arm, int from)
{
  while (from < arm->length && !sdy_set_has(&layout->solution, arm->squares[from]))
    from++;
  return MIN(from, arm->length);
}

void
sdy_paint_spiral(SdyLayout *layout, SdyMakingContext *context)
{
  Arm arm = { 0 };
  int start = 0;

  trace_arm(layout, sdy_random_below(context, SDY_SYMMETRY_COUNT), &arm);
  record_walls(layout, &arm);
  for (int patch = 0; patch < layout->n_patches; patch++) {
    int end = start;

    if (!sdy_set_is_empty(&layout->patches[patch]))
      continue;
    for (int duck = 0; duck < layout->patch_ducks; duck++)
      end = MIN(find_duck(layout, &arm, end) + 1, arm.length);
    end += sdy_random_below(context, find_duck(layout, &arm, end) - end + 1);
    for (; start < end; start++) {
      if (sdy_set_has(&layout->unpainted, arm.squares[start]))
        sdy_layout_paint_square(layout, arm.squares[start], patch);
    }
  }
}
