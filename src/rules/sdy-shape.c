#include "sdy-shape.h"

enum {
  SHAPE_LENGTH = 2 * SDY_MAX_SQUARES + 2
};

SdySquare
sdy_square_transform(SdySquare square, int size, SdySymmetry symmetry)
{
  if (symmetry & SDY_SYMMETRY_TRANSPOSE)
    square = (SdySquare){ square.col, square.row };
  if (symmetry & SDY_SYMMETRY_FLIP_VERTICAL)
    square.row = size - 1 - square.row;
  if (symmetry & SDY_SYMMETRY_FLIP_HORIZONTAL)
    square.col = size - 1 - square.col;
  return square;
}

SdySquareSet
sdy_set_transform(const SdySquareSet *squares, int size, SdySymmetry symmetry)
{
  SdySquareSet images = { 0 };

  SDY_FOR_EACH_IN_SET (square, squares)
    sdy_set_add(&images, sdy_square_transform(square, size, symmetry));
  return images;
}

int
sdy_symmetry_count_images(SdySymmetry symmetry)
{
  if (symmetry == SDY_SYMMETRY_TURN_RIGHT || symmetry == SDY_SYMMETRY_TURN_LEFT)
    return 4;
  return symmetry == SDY_SYMMETRY_IDENTITY ? 1 : 2;
}

SdySquareSet
sdy_set_with_images(const SdySquareSet *squares, int size, SdySymmetry symmetry)
{
  SdySquareSet all = *squares;

  for (int turn = 1; turn < sdy_symmetry_count_images(symmetry); turn++) {
    const SdySquareSet images = sdy_set_transform(&all, size, symmetry);

    sdy_set_unite(&all, &images);
  }
  return all;
}

static void
transform_symbols(const SdyPond *pond, SdySymmetry symmetry, char *symbols)
{
  const int size = sdy_pond_get_size(pond);
  const char *source = sdy_pond_get_symbols(pond);

  SDY_FOR_EACH_SQUARE (square, size)
    symbols[sdy_square_index(sdy_square_transform(square, size, symmetry), size)] = *source++;
  symbols[size * size] = '\0';
}

static void
reletter_symbols(char *symbols)
{
  char letter_of[128] = {
    [SDY_UNPAINTED] = SDY_UNPAINTED, [SDY_HOLE] = SDY_HOLE, [SDY_WATER] = SDY_WATER
  };
  int used = 0;

  for (char *symbol = symbols; *symbol != '\0'; symbol++) {
    char *letter = &letter_of[(guchar) *symbol];

    if (*letter == '\0')
      *letter = sdy_symbol_for_index(used++);
    *symbol = *letter;
  }
}

static SdyGivens
transform_givens(const SdyPond *pond, SdySymmetry symmetry)
{
  const SdyGivens *givens = sdy_pond_get_givens(pond);
  const int size = sdy_pond_get_size(pond);

  return (SdyGivens){ sdy_set_transform(&givens->ducks, size, symmetry),
                      sdy_set_transform(&givens->crosses, size, symmetry) };
}

/* The pond with these symbols, and its givens moved by the symmetry. */
static SdyPond *
with_transformed(const SdyPond *pond, SdySymmetry symmetry, const char *symbols)
{
  if (!sdy_pond_has_givens(pond))
    return sdy_pond_with_symbols(pond, sdy_pond_get_size(pond), symbols);

  const SdyGivens givens = transform_givens(pond, symmetry);
  g_autoptr(SdyPond) moved = sdy_pond_with_symbols(pond, sdy_pond_get_size(pond), symbols);
  return sdy_pond_with_givens(moved, &givens);
}

/* Spells out the relettered symbols and then, if there are givens, a colon and each square's. */
static void
spell_shape(const SdyPond *pond, SdySymmetry symmetry, char text[static SHAPE_LENGTH])
{
  transform_symbols(pond, symmetry, text);
  reletter_symbols(text);
  if (!sdy_pond_has_givens(pond))
    return;

  const SdyGivens givens = transform_givens(pond, symmetry);
  char *end = text + strlen(text);

  *end++ = ':';
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (sdy_set_has(&givens.ducks, square))
      *end++ = 'o';
    else
      *end++ = sdy_set_has(&givens.crosses, square) ? 'x' : '-';
  }
  *end = '\0';
}

SdyPond *
sdy_pond_transform(const SdyPond *pond, SdySymmetry symmetry)
{
  char symbols[SDY_MAX_SQUARES + 1] = "";

  transform_symbols(pond, symmetry, symbols);
  return with_transformed(pond, symmetry, symbols);
}

SdyPond *
sdy_pond_reletter(const SdyPond *pond)
{
  char symbols[SDY_MAX_SQUARES + 1];

  g_strlcpy(symbols, sdy_pond_get_symbols(pond), sizeof symbols);
  reletter_symbols(symbols);
  return sdy_pond_with_symbols(pond, sdy_pond_get_size(pond), symbols);
}

SdyPond *
sdy_pond_resize(const SdyPond *pond, int size)
{
  char symbols[SDY_MAX_SQUARES];
  const int kept = MIN(size, sdy_pond_get_size(pond));

  g_return_val_if_fail(size <= SDY_MAX_SIZE, NULL);

  memset(symbols, SDY_UNPAINTED, sizeof symbols);
  SDY_FOR_EACH_SQUARE (square, kept)
    symbols[sdy_square_index(square, size)] = sdy_pond_get_symbol(pond, square);
  return sdy_pond_with_symbols(pond, size, symbols);
}

SdyPond *
sdy_pond_canonical(const SdyPond *pond)
{
  char least[SHAPE_LENGTH] = "";
  SdySymmetry best = SDY_SYMMETRY_IDENTITY;

  for (SdySymmetry symmetry = 0; symmetry < SDY_SYMMETRY_COUNT; symmetry++) {
    char text[SHAPE_LENGTH] = "";

    spell_shape(pond, symmetry, text);
    if (symmetry == SDY_SYMMETRY_IDENTITY || strcmp(text, least) < 0) {
      g_strlcpy(least, text, sizeof least);
      best = symmetry;
    }
  }
  return with_transformed(pond, best, least);
}

SdySquareSet
sdy_pond_get_piece(const SdyPond *pond, SdySquare start)
{
  const int size = sdy_pond_get_size(pond);
  const char symbol = sdy_pond_get_symbol(pond, start);
  SdySquare pending[SDY_MAX_SQUARES];
  SdySquareSet piece = { 0 };
  int count = 0;

  pending[count++] = start;
  sdy_set_add(&piece, start);
  while (count > 0) {
    const SdySquare square = pending[--count];

    for (int side = 0; side < 4; side++) {
      const SdySquare next = sdy_square_beside(square, side);

      if (sdy_square_is_inside(next, size) && !sdy_set_has(&piece, next) &&
          sdy_pond_get_symbol(pond, next) == symbol) {
        sdy_set_add(&piece, next);
        pending[count++] = next;
      }
    }
  }
  return piece;
}

int
sdy_pond_count_pieces(const SdyPond *pond, int pieces[SDY_MAX_PATCHES])
{
  const int size = sdy_pond_get_size(pond);
  SdySquareSet seen = { 0 };
  int split = 0;

  memset(pieces, 0, SDY_MAX_PATCHES * sizeof *pieces);
  SDY_FOR_EACH_SQUARE (square, size) {
    if (sdy_set_has(&seen, square) || sdy_pond_get_patch(pond, square) < 0)
      continue;

    const SdySquareSet piece = sdy_pond_get_piece(pond, square);
    sdy_set_unite(&seen, &piece);
    split += ++pieces[sdy_pond_get_patch(pond, square)] == 2;
  }
  return split;
}

gboolean
sdy_pond_has_split_patch(const SdyPond *pond)
{
  int pieces[SDY_MAX_PATCHES];

  return sdy_pond_count_pieces(pond, pieces) > 0;
}

SdyFingerprint
sdy_pond_fingerprint(const SdyPond *pond)
{
  char text[SHAPE_LENGTH + 4] = { (char) ('0' + sdy_pond_get_ducks(pond)) };
  char *end = text + 1;
  SdyFingerprint fingerprint;

  if (sdy_pond_has_small_patches(pond)) {
    *end++ = '/';
    *end++ = (char) ('0' + sdy_pond_get_patch_ducks(pond));
  }
  *end++ = ':';
  spell_shape(pond, SDY_SYMMETRY_IDENTITY, end);

  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  g_strlcpy(fingerprint.text, digest, sizeof fingerprint.text);
  return fingerprint;
}
