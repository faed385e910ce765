#include "sdy-motif.h"

enum {
  LEAST_COPIES = 4,
  LEAST_COPY_PERCENT = 60, /* of the patches */
  PLACES_COMPARED = 4,
  TRIES_PER_SQUARE = 12,
};

/* By the ducks of a patch. Rows end in a slash. */
static const char *const shapes[SDY_MAX_DUCKS][6] = {
  { "xxx/x..", "xxx/.x.", "xx./.xx", "xxx/x.x", "xx./.xx/..x", "xxx/x../x.." },
  { "xxx/x.x", "xxx/.x./.x.", "xx./.x./.xx", "xxx/x../x..", "xxx/x.x/x.x", "xxxx/x..x" },
  { "xxx/x.x/x.x", "xxx/.x./xxx", "xxxxx/..x../..x..", "..x../..x../xxxxx/..x../..x..",
    "xxxx/x.../x.../x...", "xxx../..x../..xxx" },
  { "xxxx/x..x/x..x/x..x", "xxxxx/..x../..x../..x../..x..", "xxxxx/x...x/x...x",
    "xxxxx/..x../xxxxx", "xxx../..x../..x../..x../..xxx", "xxxxx/x..../x..../x..../x...." },
  { "xxxxx/x...x/x...x/x...x/x...x", "xxxxx/..x../..x../..x../xxxxx", "xxxxxxx/x.....x/x.....x",
    "xxxxxxx/...x.../...x.../...x.../...x...", "xxxxx/x.x.x/x.x.x/x.x.x",
    "xxxx.../...x.../...x.../...x.../...xxxx" },
  { "xxxxx/x...x/x...x/x...x/x...x/x...x", "xxxxx/x.x.x/x.x.x/x.x.x/x.x.x",
    "xxxxxxx/x.....x/x.....x/x.....x/x.....x", "xxxxx/x..../xxxxx/....x/xxxxx",
    "xxxxxxx/...x.../...x.../...x.../xxxxxxx", "xxxxxxx/x..x..x/x..x..x/x..x..x" },
};

/* The shape with its corner at `corner`, and then turned with the whole pond. Empty if it sticks
 * out. */
static SdySquareSet
lay_shape(const char *shape, SdySquare corner, SdySymmetry orientation, int size)
{
  SdySquareSet squares = { 0 };

  for (SdySquare square = corner; *shape != '\0'; shape++) {
    if (*shape == 'x' && !sdy_square_is_inside(square, size))
      return (SdySquareSet){ 0 };
    if (*shape == 'x')
      sdy_set_add(&squares, sdy_square_transform(square, size, orientation));
    square = *shape == '/' ? (SdySquare){ square.row + 1, corner.col }
                           : (SdySquare){ square.row, square.col + 1 };
  }
  return squares;
}

/* A copy may not overlap its images, or shut in any squares. */
static gboolean
fits(const SdyLayout *layout, const SdySquareSet *copy)
{
  const int size = layout->size;

  if (sdy_area_count_common(copy, &layout->solution, size) != layout->patch_ducks ||
      !sdy_set_is_within(copy, &layout->unpainted))
    return FALSE;

  const SdySquareSet all = sdy_set_with_images(copy, size, layout->symmetry);
  const SdySquareSet rest = sdy_set_without(&layout->unpainted, &all);
  return sdy_set_count(&all) == sdy_set_count(copy) * sdy_symmetry_count_images(layout->symmetry) &&
         sdy_area_count_pieces(&rest, size) <= sdy_area_count_pieces(&layout->unpainted, size);
}

/* A shape is easiest to see where it stands clear of the others. */
static gboolean
place_copy(SdyLayout *layout, int patch, const char *shape, SdyMakingContext *context)
{
  const int size = layout->size;
  SdySquareSet best = { 0 };
  int least = G_MAXINT;
  int places = 0;

  for (int tries = TRIES_PER_SQUARE * size * size;
       tries > 0 && places < PLACES_COMPARED && least > 0; tries--) {
    const int index = sdy_random_below(context, size * size);
    const SdySquareSet copy = lay_shape(shape, (SdySquare){ index / size, index % size },
                                        sdy_random_below(context, SDY_SYMMETRY_COUNT), size);

    if (!fits(layout, &copy))
      continue;

    const SdySquareSet rim = sdy_area_rim(&copy, size);
    const int contact = sdy_area_count_common(&rim, &layout->fixed, size);
    places++;
    if (contact < least) {
      least = contact;
      best = copy;
    }
  }
  if (places == 0)
    return FALSE;

  sdy_layout_paint(layout, &best, patch);
  layout->locked |= sdy_layout_add_images(layout, SDY_PATCH_BIT(patch));
  sdy_set_unite(&layout->fixed, &best);
  layout->fixed = sdy_set_with_images(&layout->fixed, size, layout->symmetry);
  return TRUE;
}

gboolean
sdy_place_motifs(SdyLayout *layout, SdyMakingContext *context)
{
  const char *shape =
      shapes[layout->patch_ducks - 1][sdy_random_below(context, G_N_ELEMENTS(shapes[0]))];
  const int wanted = layout->n_patches - 2 - sdy_random_below(context, layout->n_patches / 3);
  int copies = 0;

  context->work_left -= 2 * layout->size * layout->size;
  for (int patch = 0;
       patch < layout->n_patches &&
       copies + sdy_symmetry_count_images(layout->symmetry) <= MAX(wanted, LEAST_COPIES);
       patch++) {
    if (!sdy_set_is_empty(&layout->patches[patch]))
      continue;
    if (!place_copy(layout, patch, shape, context))
      break;
    copies += sdy_symmetry_count_images(layout->symmetry);
  }
  return copies >= MAX(LEAST_COPIES, layout->drawn == 0 && layout->size <= 12
                                         ? layout->n_patches * LEAST_COPY_PERCENT / 100
                                         : 0);
}

void
sdy_choose_large_patches(SdyLayout *layout)
{
  for (int round = 0; round < 2 && __builtin_popcountll(layout->large) < 2; round++) {
    int largest = 0;
    int most = 0;

    for (int patch = 0; patch < layout->n_patches; patch++) {
      const int squares = sdy_set_count(&layout->patches[patch]);

      if (squares > most && ((layout->locked | layout->large) & SDY_PATCH_BIT(patch)) == 0) {
        most = squares;
        largest = patch;
      }
    }
    layout->large |= sdy_layout_add_images(layout, SDY_PATCH_BIT(largest));
  }
}
