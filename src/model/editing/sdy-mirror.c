#include "sdy-mirror.h"

#include "sdy-review.h"

enum {
  MOST_IMAGES = 4
};

SdySymmetry
sdy_mirror_get_symmetry(SdyMirror mirror)
{
  static const SdySymmetry symmetries[SDY_N_MIRRORS] = {
    [SDY_MIRROR_HALF_TURN] = SDY_SYMMETRY_HALF_TURN,
    [SDY_MIRROR_QUARTER_TURN] = SDY_SYMMETRY_TURN_RIGHT,
    [SDY_MIRROR_DIAGONAL] = SDY_SYMMETRY_TRANSPOSE,
    [SDY_MIRROR_LEFT_RIGHT] = SDY_SYMMETRY_FLIP_HORIZONTAL,
  };

  return symmetries[mirror];
}

char
sdy_find_free_letter(const SdyPond *pond, const char *taken)
{
  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    if (sdy_pond_find_patch(pond, sdy_symbol_for_index(i)) < 0 &&
        strchr(taken, sdy_symbol_for_index(i)) == NULL)
      return sdy_symbol_for_index(i);
  }
  return SDY_UNPAINTED;
}

typedef struct {
  SdySquareSet stroke;
  SdySquareSet patch; /* as it was before the stroke */
} Image;

static gboolean
are_one_patch(const Image *a, const Image *b)
{
  SdySquareSet shared = a->stroke;

  sdy_set_intersect(&shared, &b->stroke);
  return !sdy_set_is_empty(&shared) ||
         (!sdy_set_is_empty(&a->patch) && sdy_set_equal(&a->patch, &b->patch));
}

/* The letter that already lies on the image of the patch, or else SDY_UNPAINTED. */
static char
find_partner(const SdyPond *pond, const Image *image)
{
  SDY_FOR_EACH_IN_SET (square, &image->patch) {
    if (g_ascii_isalnum(sdy_pond_get_symbol(pond, square)))
      return sdy_pond_get_symbol(pond, square);
  }
  return SDY_UNPAINTED;
}

/* The last of the letters that the pond still lacks, so that the first are left to the designer. */
static char
find_twin_letter(const SdyPond *pond, const char *taken)
{
  char passed[SDY_MAX_PATCHES + MOST_IMAGES + 1] = "";
  int lacking =
      MIN(sdy_count_patches_needed(pond), SDY_MAX_PATCHES) - sdy_pond_get_patch_count(pond);
  int length = (int) g_strlcpy(passed, taken, sizeof passed);

  for (const char *letter = taken; *letter != '\0'; letter++)
    lacking -= sdy_pond_find_patch(pond, *letter) < 0 && strchr(taken, *letter) == letter;
  for (; lacking > 1; lacking--, length++)
    passed[length] = sdy_find_free_letter(pond, passed);
  return sdy_find_free_letter(pond, passed);
}

/* `letters` holds those of the images before this one. */
static char
choose_letter(const SdyPond *pond, Image *images, int index, const char *letters)
{
  const char partner = find_partner(pond, &images[index]);
  const SdySquareSet partner_squares = sdy_pond_get_symbol_squares(pond, partner);

  for (int earlier = 0; earlier < index; earlier++) {
    if (!are_one_patch(&images[earlier], &images[index]))
      continue;
    /* The stroke joins the patch to its twin. */
    if (partner != SDY_UNPAINTED && sdy_set_equal(&partner_squares, &images[index].patch))
      sdy_set_unite(&images[index].stroke, &partner_squares);
    return letters[earlier];
  }
  return partner != SDY_UNPAINTED ? partner : find_twin_letter(pond, letters);
}

SdyPond *
sdy_mirror_paint(SdyMirror mirror, const SdyPond *pond, const SdySquareSet *squares, char symbol)
{
  const int size = sdy_pond_get_size(pond);
  const SdySquareSet patch = sdy_pond_get_symbol_squares(pond, symbol);
  const SdySymmetry symmetry = sdy_mirror_get_symmetry(mirror);
  const int count = sdy_symmetry_count_images(symmetry);
  Image images[MOST_IMAGES] = { { *squares, patch } };
  char letters[MOST_IMAGES + 1] = { symbol };
  SdyPond *painted = sdy_pond_ref(pond);

  for (int i = 1; i < count; i++)
    images[i] = (Image){ sdy_set_transform(&images[i - 1].stroke, size, symmetry),
                         sdy_set_transform(&images[i - 1].patch, size, symmetry) };
  for (int i = 1; i < count; i++)
    letters[i] = g_ascii_isalnum(symbol) ? choose_letter(pond, images, i, letters) : symbol;
  for (int i = count; i-- > 0;) {
    g_autoptr(SdyPond) before = painted;

    painted = sdy_pond_with_paint(before, &images[i].stroke, letters[i]);
  }
  return painted;
}
