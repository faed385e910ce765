#include "sdy-layout.h"

static void
choose_letters(SdyLayout *layout, const SdyPond *pond)
{
  int patch = 0;

  for (; patch < sdy_pond_get_patch_count(pond); patch++)
    layout->letters[patch] = sdy_pond_get_patch_symbol(pond, patch);
  for (int index = 0; patch < layout->n_patches; index++) {
    if (sdy_pond_find_patch(pond, sdy_symbol_for_index(index)) < 0)
      layout->letters[patch++] = sdy_symbol_for_index(index);
  }
}

void
sdy_layout_init(SdyLayout *layout, const SdyPond *pond, const char *locked)
{
  int pieces[SDY_MAX_PATCHES];

  *layout = (SdyLayout){ .size = sdy_pond_get_size(pond),
                         .ducks = sdy_pond_get_ducks(pond),
                         .patch_ducks = sdy_pond_get_patch_ducks(pond),
                         .n_patches = sdy_pond_get_patch_count(pond),
                         .givens = *sdy_pond_get_givens(pond),
                         .water = sdy_pond_get_symbol_squares(pond, SDY_WATER),
                         .style = SDY_STYLE_BLOCKS };
  /* Water takes the ducks that the patches leave, so it needs no more of them. */
  if (layout->n_patches == 0 ? sdy_pond_count_unpainted(pond) > 0 : !sdy_pond_has_water(pond))
    layout->n_patches = MIN(layout->size * layout->ducks / layout->patch_ducks, SDY_MAX_PATCHES);
  memset(layout->patch_at, SDY_NO_PATCH, sizeof layout->patch_at);
  choose_letters(layout, pond);
  for (int patch = 0; patch < layout->n_patches; patch++)
    layout->image_of[patch] = (gint8) patch;
  SDY_FOR_EACH_SQUARE (square, layout->size)
    sdy_layout_paint_square(layout, square, sdy_pond_get_patch(pond, square));
  layout->fixed = layout->holes = sdy_pond_get_holes(pond);
  sdy_set_unite(&layout->fixed, &layout->water);
  sdy_set_subtract(&layout->unpainted, &layout->fixed);

  sdy_pond_count_pieces(pond, pieces);
  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    if (pieces[patch] > 1)
      layout->split |= SDY_PATCH_BIT(patch);
    if (locked != NULL && strchr(locked, layout->letters[patch]) != NULL) {
      layout->locked |= SDY_PATCH_BIT(patch);
      sdy_set_unite(&layout->fixed, &layout->patches[patch]);
    }
  }
}

SdyPond *
sdy_layout_to_partial_pond(const SdyLayout *layout, SdyPatchSet patches)
{
  char symbols[SDY_MAX_SQUARES];
  char *symbol = symbols;

  SDY_FOR_EACH_SQUARE (square, layout->size) {
    const int patch = (int) layout->patch_at[square.row][square.col];

    *symbol++ =
        patch != SDY_NO_PATCH && (patches >> patch & 1U) ? layout->letters[patch] : SDY_UNPAINTED;
  }
  SDY_FOR_EACH_IN_SET (hole, &layout->holes)
    symbols[sdy_square_index(hole, layout->size)] = SDY_HOLE;
  SDY_FOR_EACH_IN_SET (square, &layout->water)
    symbols[sdy_square_index(square, layout->size)] = SDY_WATER;

  g_autoptr(SdyPond) classic = sdy_pond_new(layout->size, layout->ducks, symbols);
  if (layout->patch_ducks == layout->ducks && sdy_set_is_empty(&layout->givens.ducks) &&
      sdy_set_is_empty(&layout->givens.crosses))
    return g_steal_pointer(&classic);

  g_autoptr(SdyPond) counted = sdy_pond_with_patch_ducks(classic, layout->patch_ducks);
  return sdy_pond_with_givens(counted, &layout->givens);
}

SdyPond *
sdy_layout_to_pond(const SdyLayout *layout)
{
  return sdy_layout_to_partial_pond(layout, SDY_ALL_PATCHES);
}

static SdySquareSet *
squares_of(SdyLayout *layout, int patch)
{
  return patch == SDY_NO_PATCH ? &layout->unpainted : &layout->patches[patch];
}

static void
paint_one_square(SdyLayout *layout, SdySquare square, int patch)
{
  sdy_set_remove(squares_of(layout, sdy_layout_get_patch(layout, square)), square);
  sdy_set_add(squares_of(layout, patch), square);
  layout->patch_at[square.row][square.col] = (gint8) patch;
}

static int
image_of(const SdyLayout *layout, int patch)
{
  return patch == SDY_NO_PATCH ? SDY_NO_PATCH : layout->image_of[patch];
}

void
sdy_layout_paint_square(SdyLayout *layout, SdySquare square, int patch)
{
  paint_one_square(layout, square, patch);
  if (layout->symmetry == SDY_SYMMETRY_IDENTITY)
    return;
  for (int turn = 1; turn < sdy_symmetry_count_images(layout->symmetry); turn++) {
    square = sdy_square_transform(square, layout->size, layout->symmetry);
    patch = image_of(layout, patch);
    paint_one_square(layout, square, patch);
  }
}

SdyPatchSet
sdy_layout_add_images(const SdyLayout *layout, SdyPatchSet patches)
{
  for (int turn = 1; turn < sdy_symmetry_count_images(layout->symmetry); turn++) {
    for (int patch = 0; patch < layout->n_patches; patch++)
      patches |= (patches >> patch & 1U) << layout->image_of[patch];
  }
  return patches;
}

SdySquareSet
sdy_layout_get_area(const SdyLayout *layout, int patch)
{
  const SdySquare first = sdy_set_first_from(&layout->patches[patch], 0, 0);

  if (layout->drawing == NULL || first.row == SDY_MAX_SIZE)
    return sdy_area_whole(layout->size);
  return sdy_pond_get_symbol_squares(layout->drawing, sdy_pond_get_symbol(layout->drawing, first));
}

void
sdy_layout_paint(SdyLayout *layout, const SdySquareSet *squares, int patch)
{
  SDY_FOR_EACH_IN_SET (square, squares)
    sdy_layout_paint_square(layout, square, patch);
}

void
sdy_layout_make_move(SdyLayout *layout, const SdyMove *move)
{
  sdy_layout_paint(layout, &move->squares, move->to);
  sdy_layout_paint(layout, &move->returned, move->from);
}

void
sdy_layout_undo_move(SdyLayout *layout, const SdyMove *move)
{
  sdy_layout_paint(layout, &move->returned, move->to);
  sdy_layout_paint(layout, &move->squares, move->from);
}

SdySquareSet
sdy_layout_get_changes(const SdyLayout *layout, const SdyLayout *original)
{
  SdySquareSet changes = { 0 };

  for (int patch = 0; patch < layout->n_patches; patch++) {
    for (int row = 0; row < layout->size; row++)
      changes.rows[row] |= layout->patches[patch].rows[row] & ~original->patches[patch].rows[row];
  }
  return changes;
}

int
sdy_layout_count_changes(const SdyLayout *layout, const SdyLayout *original)
{
  const SdySquareSet changes = sdy_layout_get_changes(layout, original);

  return sdy_set_count(&changes);
}

gboolean
sdy_layout_is_sound(const SdyLayout *layout, const SdyLayout *begun)
{
  for (int patch = 0; patch < layout->n_patches; patch++) {
    const SdySquareSet *squares = &layout->patches[patch];
    const SdySquareSet image = sdy_set_transform(squares, layout->size, layout->symmetry);
    const SdySquareSet area = sdy_layout_get_area(layout, patch);
    const int pieces = MAX(sdy_area_count_pieces(&begun->patches[patch], layout->size), 1);

    if (sdy_set_is_empty(squares) ||
        !sdy_set_equal(&image, &layout->patches[layout->image_of[patch]]) ||
        sdy_area_count_common(squares, &area, layout->size) < sdy_set_count(squares) ||
        (!sdy_layout_is_split(layout, patch) &&
         sdy_area_count_pieces(squares, layout->size) > pieces))
      return FALSE;
  }
  return TRUE;
}

/* Of the pieces that the move leaves, one stays with the giver and the others join the move. */
static gboolean
add_cut_off_pieces(const SdyLayout *layout, SdyMove *move)
{
  if (move->from == SDY_NO_PATCH)
    return TRUE;

  SdySquareSet rest = layout->patches[move->from];
  SdySquareSet ends = sdy_area_rim(&move->squares, layout->size);
  SdySquareSet kept = { 0 };
  gboolean kept_is_held = FALSE;

  sdy_set_subtract(&rest, &move->squares);
  if (sdy_set_is_empty(&rest))
    return FALSE;
  if (sdy_layout_is_split(layout, move->from))
    return TRUE;

  sdy_set_intersect(&ends, &rest);
  SDY_FOR_EACH_IN_SET (end, &ends) {
    const SdySquareSet piece = sdy_area_piece(&rest, end, layout->size);
    const gboolean is_held =
        sdy_area_meets(&piece, &layout->solution) || sdy_area_meets(&piece, &layout->fixed);

    if (is_held && kept_is_held)
      return FALSE;
    if (is_held || (!kept_is_held && sdy_set_count(&piece) > sdy_set_count(&kept))) {
      kept = piece;
      kept_is_held = is_held;
    }
    sdy_set_subtract(&ends, &piece);
    sdy_set_unite(&move->squares, &piece);
  }
  sdy_set_subtract(&move->squares, &kept);
  return TRUE;
}

/* Whether no square would go to two patches, when the move's images are made with it. */
static gboolean
agrees_with_images(const SdyLayout *layout, const SdyMove *move)
{
  if (layout->symmetry == SDY_SYMMETRY_IDENTITY)
    return TRUE;

  SdyMove image = *move;
  for (int turn = 1; turn < sdy_symmetry_count_images(layout->symmetry); turn++) {
    image.squares = sdy_set_transform(&image.squares, layout->size, layout->symmetry);
    image.to = image_of(layout, image.to);
    if (image.to != move->to && sdy_area_meets(&image.squares, &move->squares))
      return FALSE;
  }
  return TRUE;
}

/* Whether a patch is left in no more pieces than it had by the move and its images together. */
static gboolean
survives_images(const SdyLayout *layout, const SdyMove *move, int patch)
{
  if (layout->symmetry == SDY_SYMMETRY_IDENTITY || move->from == SDY_NO_PATCH)
    return TRUE;

  SdySquareSet squares = layout->patches[patch];
  SdyMove image = *move;
  for (int turn = 0; turn < sdy_symmetry_count_images(layout->symmetry); turn++) {
    (image.to == patch ? sdy_set_unite : sdy_set_subtract)(&squares, &image.squares);
    image.squares = sdy_set_transform(&image.squares, layout->size, layout->symmetry);
    image.to = image_of(layout, image.to);
  }

  const int pieces = sdy_area_count_pieces(&squares, layout->size);
  return pieces == 1 ||
         (pieces > 1 && pieces <= sdy_area_count_pieces(&layout->patches[patch], layout->size));
}

gboolean
sdy_layout_plan_square(const SdyLayout *layout, SdySquare square, int to, SdyMove *move)
{
  *move = (SdyMove){ .from = sdy_layout_get_patch(layout, square), .to = to };
  sdy_set_add(&move->squares, square);
  return move->from != to && sdy_layout_may_grow(layout, to) &&
         !sdy_set_has(&layout->fixed, square) && add_cut_off_pieces(layout, move) &&
         agrees_with_images(layout, move);
}

/* The patch that a straight line from `square` meets first, or SDY_NO_PATCH when a duck of the
 * solution, a fixed square, another area or the edge comes before it. The squares on the way are
 * added to `line`.
 */
static int
follow_line(const SdyLayout *layout, SdySquare square, int side, int from, SdySquareSet *line)
{
  const SdySquare start = square;

  for (; sdy_square_is_inside(square, layout->size); square = sdy_square_beside(square, side)) {
    if (sdy_layout_parts_areas(layout, start, square))
      break;
    if (sdy_layout_get_patch(layout, square) != from)
      return sdy_layout_get_patch(layout, square);
    if (sdy_set_has(&layout->solution, square) || sdy_set_has(&layout->fixed, square))
      break;
    sdy_set_add(line, square);
  }
  return SDY_NO_PATCH;
}

static void
widen(const SdyLayout *layout, SdySquare square, int side, int along, SdyMove *move)
{
  for (;;) {
    SdySquareSet wider = move->squares;

    square = sdy_square_beside(square, along);
    if (sdy_layout_get_patch(layout, square) != move->from ||
        follow_line(layout, square, side, move->from, &wider) != move->to)
      return;
    move->squares = wider;
  }
}

gboolean
sdy_layout_plan_cut(const SdyLayout *layout, SdySquare square, int side, gboolean wide,
                    SdyMove *move)
{
  *move = (SdyMove){ .from = sdy_layout_get_patch(layout, square) };
  move->to = follow_line(layout, square, side, move->from, &move->squares);
  if (!sdy_layout_may_grow(layout, move->to))
    return FALSE;

  if (wide) {
    widen(layout, square, side, (side + 1) % 4, move);
    widen(layout, square, side, (side + 3) % 4, move);
  }
  return add_cut_off_pieces(layout, move) && agrees_with_images(layout, move) &&
         survives_images(layout, move, move->from) && survives_images(layout, move, move->to);
}

SdySquareSet
sdy_layout_get_movable(const SdyLayout *layout)
{
  SdySquareSet movable = { 0 };

  for (int patch = 0; patch < layout->n_patches; patch++) {
    if (sdy_layout_may_grow(layout, patch)) {
      SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);

      if (layout->drawing != NULL) {
        const SdySquareSet area = sdy_layout_get_area(layout, patch);

        sdy_set_intersect(&rim, &area);
      }
      sdy_set_unite(&movable, &rim);
    }
  }
  sdy_set_subtract(&movable, &layout->fixed);
  sdy_set_subtract(&movable, &layout->solution);
  return movable;
}
