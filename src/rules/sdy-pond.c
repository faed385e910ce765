#include "sdy-pond.h"

struct SdyPond {
  guint8 size;
  guint8 ducks;
  guint8 patch_ducks;
  guint8 patch_count;
  guint8 has_holes;
  guint8 has_water;
  SdyGivens *givens; /* NULL when there are none, which keeps a classic pond small */
  /* The symbols and their terminator, the patch map, then the patch letters. */
  char data[];
};

static const char *
patch_symbols(const SdyPond *pond)
{
  return pond->data + 2 * pond->size * pond->size + 1;
}

gboolean
sdy_symbol_is_valid(char symbol)
{
  return g_ascii_isalnum(symbol) || symbol == SDY_UNPAINTED || symbol == SDY_HOLE ||
         symbol == SDY_WATER;
}

char
sdy_symbol_for_index(int index)
{
  g_return_val_if_fail(index >= 0 && index < SDY_MAX_PATCHES, SDY_UNPAINTED);

  return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"[index];
}

int
sdy_max_ducks_for_size(int size)
{
  /* Two adjacent rows hold 2K ducks, and no two of those can be in adjacent columns. */
  return CLAMP(size / 4, 1, SDY_MAX_DUCKS);
}

static SdyGivens *
dup_fitting_givens(const SdyPond *pond, const SdyGivens *givens)
{
  SdyGivens kept = { 0 };

  SDY_FOR_EACH_SQUARE (square, pond->size) {
    if (sdy_pond_get_symbol(pond, square) == SDY_HOLE)
      continue;
    if (sdy_set_has(&givens->ducks, square))
      sdy_set_add(&kept.ducks, square);
    else if (sdy_set_has(&givens->crosses, square))
      sdy_set_add(&kept.crosses, square);
  }
  if (sdy_set_is_empty(&kept.ducks) && sdy_set_is_empty(&kept.crosses))
    return NULL;
  return g_memdup2(&kept, sizeof kept);
}

static SdyPond *
new_pond(int size, int ducks, int patch_ducks, const char *symbols, const SdyGivens *givens)
{
  g_return_val_if_fail(size >= SDY_MIN_SIZE && size <= SDY_MAX_SIZE, NULL);
  g_return_val_if_fail(ducks >= 1 && ducks <= SDY_MAX_DUCKS, NULL);
  g_return_val_if_fail(patch_ducks >= 1 && patch_ducks <= ducks, NULL);

  const int area = size * size;
  gint8 patch_of[128] = { 0 };
  char letters[SDY_MAX_PATCHES];
  int count = 0;

  for (int i = 0; i < area; i++) {
    g_return_val_if_fail(sdy_symbol_is_valid(symbols[i]), NULL);
    patch_of[(guchar) symbols[i]] = 1;
  }
  for (int symbol = '0'; symbol <= 'z'; symbol++) {
    if (patch_of[symbol] != 0) {
      patch_of[symbol] = (gint8) count;
      letters[count++] = (char) symbol;
    }
  }

  const gboolean has_holes = patch_of[SDY_HOLE] != 0;
  const gboolean has_water = patch_of[SDY_WATER] != 0;
  patch_of[SDY_UNPAINTED] = patch_of[SDY_HOLE] = patch_of[SDY_WATER] = -1;

  SdyPond *pond = g_atomic_rc_box_alloc(sizeof(SdyPond) + 2 * area + 1 + count);
  *pond = (SdyPond){ size, ducks, patch_ducks, count, has_holes, has_water };
  memcpy(pond->data, symbols, area);
  pond->data[area] = '\0';
  for (int i = 0; i < area; i++)
    pond->data[area + 1 + i] = (char) patch_of[(guchar) symbols[i]];
  memcpy(pond->data + 2 * area + 1, letters, count);
  if (givens != NULL)
    pond->givens = dup_fitting_givens(pond, givens);
  return pond;
}

SdyPond *
sdy_pond_new(int size, int ducks, const char *symbols)
{
  return new_pond(size, ducks, ducks, symbols, NULL);
}

SdyPond *
sdy_pond_new_checked(int ducks, const char *symbols)
{
  int length = 0;

  if (symbols == NULL || ducks < 1 || ducks > SDY_MAX_DUCKS)
    return NULL;
  while (sdy_symbol_is_valid(symbols[length]))
    length++;
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    if (length == size * size && symbols[length] == '\0')
      return sdy_pond_new(size, ducks, symbols);
  }
  return NULL;
}

SdyPond *
sdy_pond_new_blank(int size, int ducks)
{
  char symbols[SDY_MAX_SQUARES];

  memset(symbols, SDY_UNPAINTED, sizeof symbols);
  return sdy_pond_new(size, ducks, symbols);
}

SdyPond *
sdy_pond_ref(const SdyPond *pond)
{
  return g_atomic_rc_box_acquire((SdyPond *) pond);
}

static void
pond_clear(gpointer data)
{
  g_free(((SdyPond *) data)->givens);
}

void
sdy_pond_unref(SdyPond *pond)
{
  g_atomic_rc_box_release_full(pond, pond_clear);
}

void
sdy_set_pond(SdyPond **slot, const SdyPond *pond)
{
  SdyPond *old = *slot;

  *slot = pond != NULL ? sdy_pond_ref(pond) : NULL;
  if (old != NULL)
    sdy_pond_unref(old);
}

int
sdy_pond_get_size(const SdyPond *pond)
{
  return pond->size;
}

int
sdy_pond_get_ducks(const SdyPond *pond)
{
  return pond->ducks;
}

int
sdy_pond_get_patch_ducks(const SdyPond *pond)
{
  return pond->patch_ducks;
}

const SdyGivens *
sdy_pond_get_givens(const SdyPond *pond)
{
  static const SdyGivens none;

  return pond->givens != NULL ? pond->givens : &none;
}

const char *
sdy_pond_get_symbols(const SdyPond *pond)
{
  return pond->data;
}

char
sdy_pond_get_symbol(const SdyPond *pond, SdySquare square)
{
  return pond->data[sdy_square_index(square, pond->size)];
}

int
sdy_pond_get_patch_count(const SdyPond *pond)
{
  return pond->patch_count;
}

const gint8 *
sdy_pond_get_patch_map(const SdyPond *pond)
{
  return (const gint8 *) pond->data + pond->size * pond->size + 1;
}

int
sdy_pond_get_patch(const SdyPond *pond, SdySquare square)
{
  return sdy_pond_get_patch_map(pond)[sdy_square_index(square, pond->size)];
}

char
sdy_pond_get_patch_symbol(const SdyPond *pond, int patch)
{
  g_return_val_if_fail(patch >= 0 && patch < pond->patch_count, SDY_UNPAINTED);

  return patch_symbols(pond)[patch];
}

int
sdy_pond_find_patch(const SdyPond *pond, char symbol)
{
  const char *found = memchr(patch_symbols(pond), symbol, pond->patch_count);

  return found != NULL ? (int) (found - patch_symbols(pond)) : -1;
}

SdySquareSet
sdy_pond_get_symbol_squares(const SdyPond *pond, char symbol)
{
  SdySquareSet squares = { 0 };

  SDY_FOR_EACH_SQUARE (square, pond->size) {
    if (sdy_pond_get_symbol(pond, square) == symbol)
      sdy_set_add(&squares, square);
  }
  return squares;
}

SdySquareSet
sdy_pond_get_unit_squares(const SdyPond *pond, SdyUnit unit)
{
  SdySquareSet squares = { 0 };

  if (unit.kind == SDY_UNIT_PATCH)
    return sdy_pond_get_symbol_squares(pond, sdy_pond_get_patch_symbol(pond, unit.index));

  for (int i = 0; i < pond->size; i++)
    sdy_set_add(&squares, unit.kind == SDY_UNIT_ROW ? (SdySquare){ unit.index, i }
                                                    : (SdySquare){ i, unit.index });
  return squares;
}

int
sdy_pond_count_units(const SdyPond *pond, SdyUnitKind kind)
{
  return kind == SDY_UNIT_PATCH ? pond->patch_count : pond->size;
}

int
sdy_pond_get_unit_ducks(const SdyPond *pond, SdyUnit unit)
{
  return unit.kind == SDY_UNIT_PATCH ? pond->patch_ducks : pond->ducks;
}

SdyCount
sdy_pond_get_count(const SdyPond *pond, SdyUnit unit)
{
  const SdySquareSet squares = sdy_pond_get_unit_squares(pond, unit);
  const SdySquareSet holes = sdy_pond_get_holes(pond);
  const int ducks = sdy_pond_get_unit_ducks(pond, unit);

  return (SdyCount){ sdy_set_without(&squares, &holes), ducks, ducks };
}

void
sdy_pond_get_counts(const SdyPond *pond, SdyUnitCounts *units)
{
  const gint8 *patch_map = sdy_pond_get_patch_map(pond);

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    units->n_units[kind] = sdy_pond_count_units(pond, kind);
    for (int index = 0; index < units->n_units[kind]; index++) {
      const int ducks = sdy_pond_get_unit_ducks(pond, (SdyUnit){ kind, index });

      units->counts[kind][index] = (SdyCount){ .least = ducks, .most = ducks };
    }
  }
  SDY_FOR_EACH_SQUARE (square, pond->size) {
    const int index = sdy_square_index(square, pond->size);

    if (pond->data[index] == SDY_HOLE)
      continue;
    sdy_set_add(&units->counts[SDY_UNIT_ROW][square.row].squares, square);
    sdy_set_add(&units->counts[SDY_UNIT_COLUMN][square.col].squares, square);
    if (patch_map[index] >= 0)
      sdy_set_add(&units->counts[SDY_UNIT_PATCH][patch_map[index]].squares, square);
  }
}

int
sdy_pond_count_spare_ducks(const SdyPond *pond)
{
  return pond->size * pond->ducks - pond->patch_count * pond->patch_ducks;
}

gboolean
sdy_pond_has_givens(const SdyPond *pond)
{
  return pond->givens != NULL;
}

gboolean
sdy_pond_has_water(const SdyPond *pond)
{
  return pond->has_water;
}

gboolean
sdy_pond_has_small_patches(const SdyPond *pond)
{
  return pond->patch_ducks < pond->ducks;
}

gboolean
sdy_pond_is_classic(const SdyPond *pond)
{
  return !sdy_pond_has_givens(pond) && !pond->has_water && !sdy_pond_has_small_patches(pond);
}

gboolean
sdy_pond_is_of_kind(const SdyPond *pond, SdyKind kind)
{
  const gboolean kinds[SDY_N_POND_KINDS] = { sdy_pond_is_classic(pond), sdy_pond_has_givens(pond),
                                             pond->has_water, sdy_pond_has_small_patches(pond) };

  return kinds[kind];
}

int
sdy_pond_count_unpainted(const SdyPond *pond)
{
  int count = 0;

  for (const char *symbol = pond->data; *symbol != '\0'; symbol++)
    count += *symbol == SDY_UNPAINTED;
  return count;
}

gboolean
sdy_pond_has_holes(const SdyPond *pond)
{
  return pond->has_holes;
}

SdySquareSet
sdy_pond_get_holes(const SdyPond *pond)
{
  return pond->has_holes ? sdy_pond_get_symbol_squares(pond, SDY_HOLE) : (SdySquareSet){ 0 };
}

gboolean
sdy_pond_is_finished(const SdyPond *pond)
{
  const int spare = sdy_pond_count_spare_ducks(pond);

  return (pond->has_water ? spare >= 0 : spare == 0) && strchr(pond->data, SDY_UNPAINTED) == NULL;
}

gboolean
sdy_pond_equal(const SdyPond *a, const SdyPond *b)
{
  return a->ducks == b->ducks && a->patch_ducks == b->patch_ducks &&
         strcmp(a->data, b->data) == 0 &&
         memcmp(sdy_pond_get_givens(a), sdy_pond_get_givens(b), sizeof(SdyGivens)) == 0;
}

SdySquareSet
sdy_pond_get_differences(const SdyPond *a, const SdyPond *b)
{
  SdySquareSet squares = { 0 };

  g_return_val_if_fail(a->size == b->size, squares);

  SDY_FOR_EACH_SQUARE (square, a->size) {
    if (sdy_pond_get_symbol(a, square) != sdy_pond_get_symbol(b, square))
      sdy_set_add(&squares, square);
  }
  return squares;
}

SdyPond *
sdy_pond_with_ducks(const SdyPond *pond, int ducks)
{
  const int patch_ducks = sdy_pond_has_small_patches(pond) ? MIN(pond->patch_ducks, ducks) : ducks;

  return new_pond(pond->size, ducks, patch_ducks, pond->data, pond->givens);
}

SdyPond *
sdy_pond_with_patch_ducks(const SdyPond *pond, int patch_ducks)
{
  return new_pond(pond->size, pond->ducks, patch_ducks, pond->data, pond->givens);
}

SdyPond *
sdy_pond_with_givens(const SdyPond *pond, const SdyGivens *givens)
{
  return new_pond(pond->size, pond->ducks, pond->patch_ducks, pond->data, givens);
}

SdyPond *
sdy_pond_with_symbols(const SdyPond *pond, int size, const char *symbols)
{
  return new_pond(size, pond->ducks, pond->patch_ducks, symbols, pond->givens);
}

SdyPond *
sdy_pond_with_paint(const SdyPond *pond, const SdySquareSet *squares, char symbol)
{
  char symbols[SDY_MAX_SQUARES + 1];

  g_strlcpy(symbols, pond->data, sizeof symbols);
  SDY_FOR_EACH_IN_SET (square, squares)
    symbols[sdy_square_index(square, pond->size)] = symbol;
  return sdy_pond_with_symbols(pond, pond->size, symbols);
}
