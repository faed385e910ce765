#include "sdy-random-move.h"

enum {
  MOST_RETURNED = 4,
};

static int
count_neighbours_in(const SdyLayout *layout, SdySquare square, int patch)
{
  int count = 0;

  for (int side = 0; side < 4; side++)
    count += sdy_layout_get_patch(layout, sdy_square_beside(square, side)) == patch;
  return count;
}

/* Of two squares, the one that leaves the straighter border. */
static SdySquare
choose_square(SdyMakingContext *context, const SdyLayout *layout, const SdySquareSet *squares,
              int taker)
{
  const SdySquare first = sdy_random_square(context, squares);
  const SdySquare second = sdy_random_square(context, squares);

  return count_neighbours_in(layout, first, taker) >= count_neighbours_in(layout, second, taker)
             ? first
             : second;
}

static gboolean
is_unharmed(const SdyLayout *after, const SdyLayout *before, int patch)
{
  return sdy_set_count(&after->patches[patch]) == sdy_set_count(&before->patches[patch]) &&
         sdy_area_count_pieces(&after->patches[patch], after->size) == 1;
}

gboolean
sdy_balance_move(SdyMakingContext *context, const SdyLayout *layout, SdyMove *move)
{
  if (!layout->keeps_areas)
    return TRUE;

  const int count = sdy_set_count(&move->squares);
  if (count > MOST_RETURNED)
    return FALSE;

  SdyLayout after = *layout;
  SdySquareSet barred = sdy_set_with_images(&move->squares, layout->size, layout->symmetry);

  sdy_set_unite(&barred, &layout->solution);
  sdy_layout_make_move(&after, move);
  while (sdy_set_count(&move->returned) < count) {
    SdySquareSet border = sdy_area_rim(&after.patches[move->from], layout->size);
    SdyMove back;

    sdy_set_intersect(&border, &after.patches[move->to]);
    sdy_set_subtract(&border, &barred);
    if (sdy_set_is_empty(&border))
      return FALSE;

    const SdySquare square = choose_square(context, &after, &border, move->from);
    if (sdy_layout_plan_square(&after, square, move->from, &back) &&
        sdy_set_count(&back.squares) == 1) {
      sdy_layout_make_move(&after, &back);
      sdy_set_add(&move->returned, square);
    }
    sdy_set_add(&barred, square);
  }
  return is_unharmed(&after, layout, move->from) && is_unharmed(&after, layout, move->to);
}

gboolean
sdy_random_move(SdyMakingContext *context, const SdyLayout *layout, const SdySquareSet *squares,
                gboolean deep, SdyMove *move)
{
  if (sdy_set_is_empty(squares))
    return FALSE;

  const SdySquare square = sdy_random_square(context, squares);
  const int first_side = sdy_random_below(context, 4);
  const gboolean wide = sdy_random_below(context, 2);

  for (int turn = 0; turn < 4; turn++) {
    const int side = (first_side + turn) % 4;

    if ((deep || sdy_layout_has_border(layout, square, side)) &&
        sdy_layout_plan_cut(layout, square, side, wide, move))
      return sdy_balance_move(context, layout, move);
  }
  return FALSE;
}
