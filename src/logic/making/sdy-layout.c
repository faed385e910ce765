#include "sdy-layout.h"

#include "sdy-shape.h"

static void
choose_letters(SdyLayout *layout, const SdyPond *pond)
{
  int patch = 0;

  for (; patch < sdy_pond_get_patch_count(pond); patch++)
    layout->letters[patch] = sdy_pond_get_patch_symbol(pond, patch);
  for (int index = 0; patch < layout->size; index++) {
    if (sdy_pond_find_patch(pond, sdy_symbol_for_index(index)) < 0)
      layout->letters[patch++] = sdy_symbol_for_index(index);
  }
}

void
sdy_layout_init(SdyLayout *layout, const SdyPond *pond, const char *locked)
{
  int pieces[SDY_MAX_PATCHES];

  *layout = (SdyLayout){ .size = sdy_pond_get_size(pond), .ducks = sdy_pond_get_ducks(pond) };
  memset(layout->patch_at, SDY_NO_PATCH, sizeof layout->patch_at);
  choose_letters(layout, pond);
  SDY_FOR_EACH_SQUARE (square, layout->size)
    sdy_layout_paint_square(layout, square, sdy_pond_get_patch(pond, square));

  sdy_pond_count_pieces(pond, pieces);
  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    if (pieces[patch] > 1)
      layout->scattered |= 1U << patch;
    if (locked != NULL && strchr(locked, layout->letters[patch]) != NULL) {
      layout->locked |= 1U << patch;
      sdy_set_unite(&layout->fixed, &layout->patches[patch]);
    }
  }
}

SdyPond *
sdy_layout_to_partial_pond(const SdyLayout *layout, guint32 patches)
{
  char symbols[SDY_MAX_SQUARES];
  char *symbol = symbols;

  SDY_FOR_EACH_SQUARE (square, layout->size) {
    const int patch = (int) layout->patch_at[square.row][square.col];

    *symbol++ =
        patch != SDY_NO_PATCH && (patches >> patch & 1U) ? layout->letters[patch] : SDY_UNPAINTED;
  }
  return sdy_pond_new(layout->size, layout->ducks, symbols);
}

SdyPond *
sdy_layout_to_pond(const SdyLayout *layout)
{
  return sdy_layout_to_partial_pond(layout, G_MAXUINT32);
}

static SdySquareSet *
squares_of(SdyLayout *layout, int patch)
{
  return patch == SDY_NO_PATCH ? &layout->unpainted : &layout->patches[patch];
}

void
sdy_layout_paint_square(SdyLayout *layout, SdySquare square, int patch)
{
  sdy_set_remove(squares_of(layout, sdy_layout_get_patch(layout, square)), square);
  sdy_set_add(squares_of(layout, patch), square);
  layout->patch_at[square.row][square.col] = (gint8) patch;
}

void
sdy_layout_paint(SdyLayout *layout, const SdySquareSet *squares, int patch)
{
  SDY_FOR_EACH_IN_SET (square, squares)
    sdy_layout_paint_square(layout, square, patch);
}

SdySquareSet
sdy_layout_get_changes(const SdyLayout *layout, const SdyLayout *original)
{
  SdySquareSet changes = { 0 };

  for (int patch = 0; patch < layout->size; patch++) {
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

/* Of the pieces that the move leaves, one stays with the giver and the others join the move. */
static gboolean
add_cut_off_pieces(const SdyLayout *layout, SdyMove *move)
{
  SdySquareSet rest = layout->patches[move->from];
  SdySquareSet ends = sdy_area_rim(&move->squares, layout->size);
  SdySquareSet kept = { 0 };
  gboolean kept_is_held = FALSE;

  sdy_set_subtract(&rest, &move->squares);
  if (sdy_set_is_empty(&rest))
    return FALSE;
  if (sdy_layout_is_scattered(layout, move->from))
    return TRUE;

  sdy_set_intersect(&ends, &rest);
  SDY_FOR_EACH_IN_SET (end, &ends) {
    const SdySquareSet piece = sdy_area_piece(&rest, end, layout->size);
    const gboolean is_held =
        sdy_area_meets(&piece, &layout->planted) || sdy_area_meets(&piece, &layout->fixed);

    if (is_held && kept_is_held)
      return FALSE;
    if (is_held || (!kept_is_held && sdy_set_count(&piece) > sdy_set_count(&kept))) {
      kept = piece;
      kept_is_held = is_held;
    }
    sdy_set_subtract(&ends, &piece);
  }
  sdy_set_subtract(&rest, &kept);
  sdy_set_unite(&move->squares, &rest);
  return TRUE;
}

static gboolean
begin_move(const SdyLayout *layout, SdySquare square, int to, SdyMove *move)
{
  const int from = sdy_layout_get_patch(layout, square);

  if (from == to || !sdy_layout_may_grow(layout, to) || sdy_set_has(&layout->fixed, square))
    return FALSE;

  *move = (SdyMove){ .from = from, .to = to };
  sdy_set_add(&move->squares, square);
  return TRUE;
}

gboolean
sdy_layout_plan_square(const SdyLayout *layout, SdySquare square, int to, SdyMove *move)
{
  return begin_move(layout, square, to, move) &&
         (move->from == SDY_NO_PATCH || add_cut_off_pieces(layout, move));
}

static gboolean
continues_stretch(const SdyLayout *layout, SdySquare square, int side, const SdyMove *move)
{
  return sdy_square_is_inside(square, layout->size) &&
         sdy_layout_get_patch(layout, square) == move->from &&
         sdy_layout_get_patch(layout, sdy_square_beside(square, side)) == move->to &&
         !sdy_set_has(&layout->planted, square) && !sdy_set_has(&layout->fixed, square);
}

gboolean
sdy_layout_plan_stretch(const SdyLayout *layout, SdySquare square, int side, SdyMove *move)
{
  if (!begin_move(layout, square, sdy_layout_get_patch(layout, sdy_square_beside(square, side)),
                  move))
    return FALSE;

  for (int turn = 1; turn <= 3; turn += 2) {
    const int along = (side + turn) % 4;

    for (SdySquare next = sdy_square_beside(square, along);
         continues_stretch(layout, next, side, move); next = sdy_square_beside(next, along))
      sdy_set_add(&move->squares, next);
  }
  return move->from == SDY_NO_PATCH || add_cut_off_pieces(layout, move);
}
