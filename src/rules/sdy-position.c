#include "sdy-position.h"

struct SdyPosition {
  SdySquareSet duck_set;
  SdySquareSet crosses;
  int n_ducks;
  SdySquare ducks[];
};

SdyPosition *
sdy_position_new(const SdySquare *ducks, int n_ducks, const SdySquareSet *crosses)
{
  SdyPosition *position = g_atomic_rc_box_alloc0(sizeof(SdyPosition) + n_ducks * sizeof *ducks);

  position->n_ducks = n_ducks;
  for (int i = 0; i < n_ducks; i++) {
    position->ducks[i] = ducks[i];
    sdy_set_add(&position->duck_set, ducks[i]);
  }
  if (crosses != NULL)
    position->crosses = *crosses;
  sdy_set_subtract(&position->crosses, &position->duck_set);
  return position;
}

SdyPosition *
sdy_position_new_empty(void)
{
  return sdy_position_new(NULL, 0, NULL);
}

SdyPosition *
sdy_position_ref(const SdyPosition *position)
{
  return g_atomic_rc_box_acquire((SdyPosition *) position);
}

void
sdy_position_unref(SdyPosition *position)
{
  g_atomic_rc_box_release(position);
}

const SdySquare *
sdy_position_get_ducks(const SdyPosition *position)
{
  return position->ducks;
}

int
sdy_position_get_n_ducks(const SdyPosition *position)
{
  return position->n_ducks;
}

const SdySquareSet *
sdy_position_get_duck_set(const SdyPosition *position)
{
  return &position->duck_set;
}

const SdySquareSet *
sdy_position_get_crosses(const SdyPosition *position)
{
  return &position->crosses;
}

SdyMark
sdy_position_get_mark(const SdyPosition *position, SdySquare square)
{
  if (sdy_set_has(&position->duck_set, square))
    return SDY_MARK_DUCK;
  return sdy_set_has(&position->crosses, square) ? SDY_MARK_CROSS : SDY_MARK_NONE;
}

gboolean
sdy_position_is_empty(const SdyPosition *position)
{
  return position->n_ducks == 0 && sdy_set_is_empty(&position->crosses);
}

gboolean
sdy_position_equal(const SdyPosition *a, const SdyPosition *b)
{
  return sdy_set_equal(&a->duck_set, &b->duck_set) && sdy_set_equal(&a->crosses, &b->crosses);
}

SdyPosition *
sdy_position_with_marks(const SdyPosition *position, const SdySquareSet *squares, SdyMark mark)
{
  SdySquare ducks[SDY_MAX_SQUARES];
  SdySquareSet crosses = position->crosses;
  int n_ducks = 0;

  for (int i = 0; i < position->n_ducks; i++) {
    if (mark == SDY_MARK_DUCK || !sdy_set_has(squares, position->ducks[i]))
      ducks[n_ducks++] = position->ducks[i];
  }
  SDY_FOR_EACH_IN_SET (square, squares) {
    if (mark == SDY_MARK_DUCK && !sdy_set_has(&position->duck_set, square))
      ducks[n_ducks++] = square;
  }
  if (mark == SDY_MARK_CROSS)
    sdy_set_unite(&crosses, squares);
  else
    sdy_set_subtract(&crosses, squares);
  return sdy_position_new(ducks, n_ducks, &crosses);
}

SdyPosition *
sdy_position_with_mark(const SdyPosition *position, SdySquare square, SdyMark mark)
{
  SdySquareSet squares = { 0 };

  sdy_set_add(&squares, square);
  return sdy_position_with_marks(position, &squares, mark);
}
