#include "sdy-vision.h"

#include "sdy-align.h"
#include "sdy-extent.h"
#include "sdy-likeness.h"
#include "sdy-pieces.h"
#include "sdy-search.h"
#include "sdy-seen-marks.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT((int) SDY_MAX_GROUPINGS <= (int) SDY_MAX_SEEN_PONDS);

/* A reading, and what is needed to choose between readings. */
typedef struct {
  SdyPictureReading *reading;
  SdyLikeness likeness;
  gboolean is_whole;
  double clearness;
  double plain_share;
} Find;

static void
find_clear(gpointer data)
{
  g_clear_pointer(&((Find *) data)->reading, sdy_picture_reading_free);
}

void
sdy_picture_reading_free(SdyPictureReading *reading)
{
  for (int i = 0; i < reading->n_seen; i++)
    sdy_pond_unref(reading->seen[i].pond);
  sdy_position_unref(reading->marks);
  g_object_unref(reading->picture);
  g_free(reading->grid);
  g_free(reading);
}

void
sdy_picture_reading_prefer(SdyPictureReading *reading, int index)
{
  g_return_if_fail(index >= 0 && index < reading->n_seen);

  const SdySeenPond preferred = reading->seen[index];
  reading->seen[index] = reading->seen[0];
  reading->seen[0] = preferred;
  sdy_set_unite(&reading->doubts, &preferred.moved);
}

GdkPixbuf *
sdy_picture_reading_straighten(const SdyPictureReading *reading, int side)
{
  g_return_val_if_fail(side > 0, NULL);

  g_auto(SdyPyramid) pyramid = sdy_pyramid_new(reading->picture);
  return sdy_pyramid_straighten(&pyramid, reading->grid, 0, side).pixbuf;
}

static SdySeenPond
make_pond(const SdyMeasures *measures, const SdyPatches *patches, int index)
{
  const SdyGrouping *grouping = &patches->groupings[index];
  SdySeenPond seen = { 0 };
  char symbols[SDY_MAX_SQUARES + 1] = { 0 };
  int n_patches = 0;

  for (int i = 0; i < measures->size * measures->size; i++) {
    const gboolean is_first = grouping->patches[i] == i;

    symbols[i] = is_first ? sdy_symbol_for_index(n_patches++) : symbols[grouping->patches[i]];
    if (is_first && patches->coloured) {
      const SdyShade shade = sdy_area_get_shade(measures, grouping->patches, i);

      sdy_patch_colours_set(&seen.colours, symbols[i],
                            lround(shade.c[0]) << 16 | lround(shade.c[1]) << 8 |
                                lround(shade.c[2]));
    }
  }
  seen.pond = sdy_pond_new(measures->size, 1, symbols);
  sdy_grouping_add_differences(&patches->groupings[0], grouping, measures->size, &seen.moved);
  return seen;
}

static Find
read_grid(const SdyPyramid *pyramid, const SdyGrid *grid)
{
  g_auto(SdyFlat) flat = sdy_flat_new(pyramid, grid);
  g_autofree SdyMeasures *measures = sdy_measure(&flat);
  g_autofree SdyPatches *patches = g_new(SdyPatches, 1);
  SdyPictureReading *reading = g_new0(SdyPictureReading, 1);

  sdy_patches_init(patches, measures);
  reading->picture = g_object_ref(pyramid->scales[0].pixbuf);
  reading->corners = sdy_grid_get_corners(grid);
  reading->grid = g_memdup2(grid, sizeof *grid);
  reading->doubts = patches->doubts;
  reading->marks = sdy_read_marks(&flat, measures);
  reading->n_seen = patches->n_groupings;
  for (int i = 0; i < reading->n_seen; i++)
    reading->seen[i] = make_pond(measures, patches, i);

  const SdyExtent extent = sdy_check_extent(&flat, measures, patches);
  sdy_set_unite(&reading->doubts, &extent.open_rim);
  reading->may_go_on = !sdy_set_is_empty(&extent.open_rim);
  /* Almost any part of a larger grid can be read with doubts. */
  const gboolean is_whole = !reading->may_go_on;
  const gboolean is_amiss =
      extent.takes_in_page || (!is_whole && !sdy_set_is_empty(&patches->doubts));
  return (Find){ reading,
                 is_amiss ? SDY_LIKENESS_NONE : sdy_judge_likeness(&flat, measures, patches),
                 is_whole, patches->groupings[0].clearness, measures->plain_share };
}

static gboolean
is_sure(const Find *find)
{
  return sdy_set_is_empty(&find->reading->doubts);
}

static double
get_width(const Find *find)
{
  return sdy_quad_get_side(&find->reading->corners);
}

static gboolean
overlap(const SdyCorners *a, const SdyCorners *b)
{
  return sdy_quad_contains(a, sdy_quad_get_centre(b)) ||
         sdy_quad_contains(b, sdy_quad_get_centre(a));
}

static gboolean
have_like_squares(const SdyGrid *a, const SdyGrid *b)
{
  const SdyCorners first = sdy_grid_get_corners(a);
  const SdyCorners second = sdy_grid_get_corners(b);

  return fabs(log(sdy_quad_get_side(&first) / a->size / (sdy_quad_get_side(&second) / b->size))) <
         0.1;
}

/* Between two readings of one place. */
static gboolean
is_better(const Find *a, const Find *b)
{
  const int more_rows = a->reading->grid->size - b->reading->grid->size;
  const Find *larger = more_rows > 0 ? a : b;

  if (a->is_whole != b->is_whole &&
      (a->likeness == b->likeness || have_like_squares(a->reading->grid, b->reading->grid)))
    return a->is_whole;
  /* The smaller is part of the pond, unless the larger has taken in the margin. */
  if (more_rows != 0 &&
      (larger->likeness == SDY_LIKENESS_LINED || (is_sure(larger) && a->likeness == b->likeness)) &&
      have_like_squares(a->reading->grid, b->reading->grid))
    return more_rows > 0;
  if (a->likeness != b->likeness)
    return a->likeness > b->likeness;
  if (is_sure(a) != is_sure(b))
    return is_sure(a);
  return is_sure(a) ? a->plain_share > b->plain_share : a->clearness > b->clearness;
}

/* Keeps the best reading of each place. Takes ownership of `find`. */
static void
keep_find(GArray *finds, Find *find)
{
  gboolean keep = find->likeness != SDY_LIKENESS_NONE;

  for (guint i = finds->len; i-- > 0 && keep;) {
    const Find *other = &g_array_index(finds, Find, i);

    if (!overlap(&other->reading->corners, &find->reading->corners))
      continue;
    if (is_better(find, other))
      g_array_remove_index(finds, i);
    else
      keep = FALSE;
  }
  if (keep)
    g_array_append_vals(finds, find, 1);
  else
    find_clear(find);
}

/* Whether the grid lies over a pond that has been read for sure. */
static gboolean
is_settled(const GArray *finds, const SdyGrid *grid)
{
  const SdyCorners corners = sdy_grid_get_corners(grid);

  for (guint i = 0; i < finds->len; i++) {
    const Find *find = &g_array_index(finds, Find, i);

    if (grid->size > find->reading->grid->size && have_like_squares(grid, find->reading->grid))
      continue;
    if (is_sure(find) && overlap(&find->reading->corners, &corners) &&
        (find->likeness == SDY_LIKENESS_LINED ||
         sdy_quad_get_side(&corners) < 0.8 * get_width(find)))
      return TRUE;
  }
  return FALSE;
}

/* The largest, though a doubtful one must be twice as wide as a sure one. Of ponds that are as wide
 * as each other, as on a printed page, the first in reading order. */
static Find *
choose_find(GArray *finds)
{
  Find *best = NULL;
  double most = -G_MAXDOUBLE;

  for (guint i = 0; i < finds->len; i++) {
    Find *find = &g_array_index(finds, Find, i);
    const SdyVector start = find->reading->corners.at[0];
    const double merit =
        get_width(find) * (is_sure(find) ? 1 : 0.5) - (start.x + 3 * start.y) / 100;

    if (merit > most) {
      most = merit;
      best = find;
    }
  }
  return best;
}

static void
read_grids(const SdyPyramid *pyramid, GArray *grids, GArray *finds, GCancellable *cancellable)
{
  for (guint i = 0; i < grids->len && !g_cancellable_is_cancelled(cancellable); i++) {
    SdyGrid *grid = &g_array_index(grids, SdyGrid, i);

    if (!is_settled(finds, grid) && sdy_align_grid(pyramid, grid)) {
      Find find = read_grid(pyramid, grid);

      keep_find(finds, &find);
    }
  }
}

SdyPictureReading *
sdy_vision_read(GdkPixbuf *picture, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail(!gdk_pixbuf_get_has_alpha(picture), NULL);

  g_auto(SdyPyramid) pyramid = sdy_pyramid_new(picture);
  g_autoptr(SdySearch) search = sdy_search_new(&pyramid, cancellable);
  g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
  Find *best = NULL;

  g_array_set_clear_func(finds, find_clear);
  while (best == NULL || !is_sure(best)) {
    g_autoptr(GArray) grids = sdy_search_next_scale(search);

    if (grids == NULL)
      break;
    read_grids(&pyramid, grids, finds, cancellable);
    best = choose_find(finds);
  }
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (best == NULL) {
    g_set_error_literal(error, SDY_VISION_ERROR, SDY_VISION_ERROR_NO_POND,
                        _("No pond was found in this picture."));
    return NULL;
  }

  for (guint i = 0; i < finds->len; i++) {
    const Find *other = &g_array_index(finds, Find, i);

    best->reading->n_other_ponds += other != best && get_width(other) > 0.7 * get_width(best);
  }
  return g_steal_pointer(&best->reading);
}

SdyPictureReading *
sdy_vision_read_within(GdkPixbuf *picture, const SdyCorners *corners, int size,
                       GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail(!gdk_pixbuf_get_has_alpha(picture), NULL);
  g_return_val_if_fail(size >= SDY_MIN_SIZE && size <= SDY_MAX_SIZE, NULL);

  g_auto(SdyPyramid) pyramid = sdy_pyramid_new(picture);
  SdyGrid grid = sdy_grid_for_quad(corners, size);

  sdy_align_grid(&pyramid, &grid);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  return read_grid(&pyramid, &grid).reading;
}
