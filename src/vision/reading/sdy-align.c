#include "sdy-align.h"

#include "sdy-flat.h"

enum {
  MOST_PASSES = 5,
};

#define SETTLED 0.04      /* a pass that moves no corner further, in squares, is the last */
#define LIKELY_SHIFT 0.15 /* an edge that is much further from its line is often a mark's */
#define FRAME_WEIGHT 0.3  /* a frame is often thicker outwards, or cropped */

/* Beyond a frame there may be anything, such as a card's border or the picture's own edge. */
static void
blank_outside(SdyProfile *profile, gboolean is_last)
{
  const int step = is_last ? 1 : -1;

  for (int i = is_last ? SDY_PROFILE_REACH + 4 : SDY_PROFILE_REACH - 5;
       i >= 0 && i < SDY_PROFILE_LENGTH; i += step)
    profile->at[i] = profile->at[i - step];
}

/* Returns the share of the lines found that the grid then fits, or 0 if there are too few. */
static double
align_axis(const SdyFlat *flat, int axis, SdyGrid *grid)
{
  g_autoptr(GArray) shifts = g_array_new(FALSE, FALSE, sizeof(SdyShift));
  double found = 0;

  for (int line = 0; line <= flat->size; line++) {
    for (int lane = 0; lane < flat->size; lane++) {
      const gboolean is_frame = line == 0 || line == flat->size;
      SdyProfile profile = sdy_flat_get_profile(flat, axis, line, lane);

      if (is_frame)
        blank_outside(&profile, line > 0);

      SdyShift shift = sdy_profile_find_line(&profile);
      shift.place = axis == 0 ? (SdyVector){ line, lane + 0.5 } : (SdyVector){ lane + 0.5, line };
      shift.weight *= is_frame ? FRAME_WEIGHT : 1;
      shift.weight /= 1 + pow(shift.shift / LIKELY_SHIFT, 2);
      found += shift.weight;
      g_array_append_val(shifts, shift);
    }
  }

  const double fitted = sdy_grid_bend(grid, axis, shifts);
  return found > FRAME_WEIGHT * flat->size ? fitted / found : 0;
}

/* In squares. */
static double
measure_move(const SdyGrid *before, const SdyGrid *after)
{
  const SdyCorners from = sdy_grid_get_corners(before);
  const SdyCorners to = sdy_grid_get_corners(after);
  double most = 0;

  for (int i = 0; i < 4; i++)
    most = fmax(most, sdy_vector_distance(from.at[i], to.at[i]));
  return most * before->size / sdy_quad_get_side(&from);
}

gboolean
sdy_align_grid(const SdyPyramid *pyramid, SdyGrid *grid)
{
  SdyGrid moved = *grid;

  for (int pass = 0; pass < MOST_PASSES; pass++) {
    const SdyGrid before = moved;
    g_auto(SdyFlat) flat = sdy_flat_new(pyramid, &moved);

    for (int axis = 0; axis < 2; axis++) {
      if (align_axis(&flat, axis, &moved) < (pass == 0 ? 0.4 : 0.65))
        return FALSE;
    }
    if (pass > 0 && measure_move(&before, &moved) < SETTLED)
      break;
  }
  *grid = moved;
  return TRUE;
}
