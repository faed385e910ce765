#include "sdy-growth.h"
#include "sdy-looks.h"
#include "sdy-planting.h"
#include "sdy-repair.h"
#include "sdy-sharing.h"
#include "sdy-tuning.h"

enum {
  WORK_LIMIT = 8000000,
  /* A few unpainted squares have few paintings, so the search can give up sooner. */
  ATTEMPTS_PER_SQUARE = 40,
};

/* Planting first suits a pond that is mostly blank, and painting first one with pockets or with
 * many patches begun. The attempts take turns. */
static gboolean
paint_around_ducks(SdyLayout *layout, gboolean paint_first, SdyEffort *effort)
{
  const int largest = sdy_largest_patch(layout->size);

  if (paint_first &&
      !(sdy_scatter_seeds(layout, effort) && sdy_grow_patches(layout, largest, effort)))
    return FALSE;
  return sdy_plant_ducks(layout, effort) && sdy_share_ducks(layout, effort) &&
         sdy_grow_patches(layout, largest, effort);
}

static gboolean
attempt(SdyLayout *layout, int number, SdyEffort *effort)
{
  /* Sizes are left to the looks, since the designer's own patches may break any limit. */
  const SdyGoal goal = {
    .easiest = SDY_DIFFICULTY_EASY,
    .hardest = number % 4 < 2 ? SDY_DIFFICULTY_MEDIUM : SDY_DIFFICULTY_EXPERT,
    .smallest = 1,
    .largest = SDY_MAX_SQUARES,
  };

  if (!paint_around_ducks(layout, number % 2 == 1, effort) || !sdy_tune(layout, &goal, effort))
    return FALSE;

  sdy_polish(layout, &goal, effort);
  return TRUE;
}

static gboolean
has_no_room(const SdyLayout *start, SdyEffort *effort)
{
  SdyLayout layout = *start;

  /* A patch with no unpainted neighbour is as good as locked. */
  for (int patch = 0; patch < layout.size; patch++) {
    const SdySquareSet rim = sdy_area_rim(&layout.patches[patch], layout.size);

    if (!sdy_set_is_empty(&rim) && !sdy_area_meets(&rim, &layout.unpainted))
      layout.locked |= 1U << patch;
  }
  return sdy_locks_leave_no_room(&layout, effort) || !sdy_scatter_seeds(&layout, effort);
}

SdyRepairOutcome
sdy_finish(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
           SdyPond **result)
{
  SdyEffort effort = { seed, WORK_LIMIT, cancellable };
  const int attempts = 4 + ATTEMPTS_PER_SQUARE * sdy_pond_count_unpainted(pond);
  SdyLayout start;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;

  sdy_layout_init(&start, pond, locked);
  start.fixed = sdy_area_whole(start.size);
  sdy_set_subtract(&start.fixed, &start.unpainted);
  if (has_no_room(&start, &effort))
    return SDY_REPAIR_NO_ROOM;

  for (int number = 0; number < attempts && sdy_effort_lasts(&effort); number++) {
    SdyLayout layout = start;

    if (attempt(&layout, number, &effort) && !g_cancellable_is_cancelled(cancellable)) {
      *result = sdy_layout_to_pond(&layout);
      return SDY_REPAIR_DONE;
    }
  }
  return sdy_effort_get_failure(&effort);
}
