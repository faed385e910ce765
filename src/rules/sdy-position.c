#include "sdy-position.h"

struct SdyPosition {
  SdySquareSet duck_set;
  SdySquareSet crosses;
  GArray *notes; /* SdyCount, or NULL; positions share it, so it never changes */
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

static void
position_clear(gpointer data)
{
  g_clear_pointer(&((SdyPosition *) data)->notes, g_array_unref);
}

void
sdy_position_unref(SdyPosition *position)
{
  g_atomic_rc_box_release_full(position, position_clear);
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

const SdyCount *
sdy_position_get_notes(const SdyPosition *position)
{
  return position->notes != NULL ? &g_array_index(position->notes, SdyCount, 0) : NULL;
}

int
sdy_position_get_n_notes(const SdyPosition *position)
{
  return position->notes != NULL ? (int) position->notes->len : 0;
}

const SdyCount *
sdy_position_next_note(const SdyPosition *position, const SdyCount *note)
{
  const SdyCount *first = sdy_position_get_notes(position);

  if (note == NULL)
    return first;
  return note + 1 < first + position->notes->len ? note + 1 : NULL;
}

const SdyCount *
sdy_position_find_note(const SdyPosition *position, const SdySquareSet *squares)
{
  SDY_FOR_EACH_NOTE (note, position) {
    if (sdy_set_equal(&note->squares, squares))
      return note;
  }
  return NULL;
}

gboolean
sdy_position_is_empty(const SdyPosition *position)
{
  return position->n_ducks == 0 && sdy_set_is_empty(&position->crosses) && position->notes == NULL;
}

static gboolean
have_same_notes(const SdyPosition *a, const SdyPosition *b)
{
  if (a->notes == b->notes)
    return TRUE;
  SDY_FOR_EACH_NOTE (note, a) {
    const SdyCount *other = sdy_position_find_note(b, &note->squares);

    if (other == NULL || !sdy_count_equal(note, other))
      return FALSE;
  }
  return sdy_position_get_n_notes(a) == sdy_position_get_n_notes(b);
}

static SdyPosition *
share_notes(SdyPosition *fresh, const SdyPosition *other)
{
  fresh->notes = other != NULL && other->notes != NULL ? g_array_ref(other->notes) : NULL;
  return fresh;
}

static void
append_note(SdyPosition *fresh, const SdyCount *note)
{
  if (fresh->notes == NULL)
    fresh->notes = g_array_new(FALSE, FALSE, sizeof(SdyCount));
  g_array_append_vals(fresh->notes, note, 1);
}

gboolean
sdy_position_equal(const SdyPosition *a, const SdyPosition *b)
{
  return sdy_set_equal(&a->duck_set, &b->duck_set) && sdy_set_equal(&a->crosses, &b->crosses) &&
         have_same_notes(a, b);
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
  return share_notes(sdy_position_new(ducks, n_ducks, &crosses), position);
}

SdyPosition *
sdy_position_with_mark(const SdyPosition *position, SdySquare square, SdyMark mark)
{
  const SdySquareSet squares = sdy_set_of(square);

  return sdy_position_with_marks(position, &squares, mark);
}

SdyPosition *
sdy_position_with_notes_of(const SdyPosition *position, const SdyPosition *other)
{
  return share_notes(sdy_position_new(position->ducks, position->n_ducks, &position->crosses),
                     other);
}

SdyPosition *
sdy_position_without_note(const SdyPosition *position, const SdySquareSet *squares)
{
  SdyPosition *fresh = sdy_position_with_notes_of(position, NULL);

  SDY_FOR_EACH_NOTE (note, position) {
    if (!sdy_set_equal(&note->squares, squares))
      append_note(fresh, note);
  }
  return fresh;
}

SdyPosition *
sdy_position_with_note(const SdyPosition *position, const SdyCount *note)
{
  SdyPosition *fresh = sdy_position_without_note(position, &note->squares);

  if (!sdy_set_is_empty(&note->squares))
    append_note(fresh, note);
  return fresh;
}
