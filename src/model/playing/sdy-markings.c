#include "sdy-markings.h"

#include "sdy-givens.h"

SdyMarkings *
sdy_markings_new(const SdyPosition *position)
{
  SdyMarkings *markings = g_atomic_rc_box_new0(SdyMarkings);

  markings->position = position != NULL ? sdy_position_ref(position) : sdy_position_new_empty();
  return markings;
}

SdyMarkings *
sdy_markings_copy(const SdyMarkings *markings)
{
  SdyMarkings *copy = g_atomic_rc_box_dup(sizeof *markings, (SdyMarkings *) markings);

  sdy_position_ref(copy->position);
  if (copy->before_trial != NULL)
    sdy_markings_ref(copy->before_trial);
  return copy;
}

SdyMarkings *
sdy_markings_ref(const SdyMarkings *markings)
{
  return g_atomic_rc_box_acquire((SdyMarkings *) markings);
}

static void
clear(gpointer data)
{
  SdyMarkings *markings = data;

  sdy_position_unref(markings->position);
  g_clear_pointer(&markings->before_trial, sdy_markings_unref);
}

void
sdy_markings_unref(SdyMarkings *markings)
{
  g_atomic_rc_box_release_full(markings, clear);
}

gboolean
sdy_markings_equal(const SdyMarkings *a, const SdyMarkings *b)
{
  return sdy_position_equal(a->position, b->position) &&
         memcmp(a->highlights, b->highlights, sizeof a->highlights) == 0 &&
         sdy_markings_get_trial_depth(a) == sdy_markings_get_trial_depth(b);
}

gboolean
sdy_markings_is_start(const SdyMarkings *markings, const SdyPond *pond)
{
  g_autoptr(SdyPosition) givens = sdy_position_new_start(pond);
  g_autoptr(SdyMarkings) start = sdy_markings_new(givens);

  return sdy_markings_equal(markings, start);
}

void
sdy_markings_set_position(SdyMarkings *markings, const SdyPosition *position)
{
  g_autoptr(SdyPosition) old = markings->position;

  markings->position = sdy_position_ref(position);
}

void
sdy_markings_set_marks(SdyMarkings *markings, const SdySquareSet *squares, SdyMark mark)
{
  g_autoptr(SdyPosition) position = sdy_position_with_marks(markings->position, squares, mark);

  sdy_markings_set_position(markings, position);
}

void
sdy_markings_set_note(SdyMarkings *markings, const SdyCount *note)
{
  g_autoptr(SdyPosition) position = sdy_position_with_note(markings->position, note);

  sdy_markings_set_position(markings, position);
}

void
sdy_markings_remove_note(SdyMarkings *markings, const SdySquareSet *squares)
{
  g_autoptr(SdyPosition) position = sdy_position_without_note(markings->position, squares);

  sdy_markings_set_position(markings, position);
}

void
sdy_markings_clear_highlights(SdyMarkings *markings, const SdySquareSet *squares)
{
  for (int colour = 0; colour < SDY_HIGHLIGHT_COLOURS; colour++)
    sdy_set_subtract(&markings->highlights[colour], squares);
}

void
sdy_markings_keep_off(SdyMarkings *markings, const SdySquareSet *squares)
{
  if (sdy_set_is_empty(squares))
    return;

  g_autoptr(SdyPosition) before = sdy_position_ref(markings->position);

  sdy_markings_set_marks(markings, squares, SDY_MARK_NONE);
  sdy_markings_clear_highlights(markings, squares);
  SDY_FOR_EACH_NOTE (note, before) {
    sdy_markings_remove_note(markings, &note->squares);
    sdy_markings_set_note(
        markings, &(SdyCount){ sdy_set_without(&note->squares, squares), note->least, note->most });
  }
}

void
sdy_markings_set_before_trial(SdyMarkings *markings, const SdyMarkings *before)
{
  g_autoptr(SdyMarkings) old = markings->before_trial;

  markings->before_trial = before != NULL ? sdy_markings_ref(before) : NULL;
}

int
sdy_markings_get_trial_depth(const SdyMarkings *markings)
{
  int depth = 0;

  while ((markings = markings->before_trial) != NULL)
    depth++;
  return depth;
}

const SdyMarkings *
sdy_markings_get_settled(const SdyMarkings *markings)
{
  while (markings->before_trial != NULL)
    markings = markings->before_trial;
  return markings;
}

gboolean
sdy_markings_find_trial_duck(const SdyMarkings *markings, SdySquare *duck)
{
  const SdyMarkings *before = markings->before_trial;

  for (int i = 0; before != NULL && i < sdy_position_get_n_ducks(markings->position); i++) {
    *duck = sdy_position_get_ducks(markings->position)[i];
    if (sdy_position_get_mark(before->position, *duck) != SDY_MARK_DUCK)
      return TRUE;
  }
  return FALSE;
}
