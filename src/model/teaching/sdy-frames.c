#include "sdy-frames.h"

#include "sdy-sentences.h"
#include "sdy-step-sentences.h"

#include <glib/gi18n.h>

/* Takes `text`. */
static SdyFrame *
add_frame(GPtrArray *frames, char *text, const SdySquareSet *place, SdyOutlineRole role)
{
  SdyFrame *frame = sdy_frame_new();
  const SdyFrameOutline outline = { role, *place, SDY_NO_BADGE };

  g_free(frame->text);
  g_free(frame->spoken);
  frame->text = text;
  frame->spoken = g_strdup(text);
  frame->spotlight = *place;
  if (!sdy_set_is_empty(place))
    g_array_append_val(frame->outlines, outline);
  g_ptr_array_add(frames, frame);
  return frame;
}

GPtrArray *
sdy_frames_for_step(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  GPtrArray *frames = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_frame_free);

  add_frame(frames, sdy_say_step_nudge(pond, step), &step->region, SDY_OUTLINE_PLACE);

  SdyFrame *last = add_frame(frames, sdy_say_step(pond, step), &step->region, SDY_OUTLINE_PLACE);
  last->ducks = step->ducks;
  last->crosses = step->crosses;
  sdy_set_unite(&last->spotlight, &step->crosses);
  return frames;
}

GPtrArray *
sdy_frames_for_hint(const SdyPond *pond, const SdyPosition *position, const SdyHint *hint)
{
  if (hint->kind == SDY_HINT_STEP)
    return sdy_frames_for_step(pond, position, hint->step);

  GPtrArray *frames = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_frame_free);
  const char *text = hint->kind == SDY_HINT_MISTAKE  ? _("Something Is Wrong")
                     : hint->kind == SDY_HINT_SOLVED ? sdy_say_solved()
                     : hint->kind == SDY_HINT_UNKNOWN
                         ? _("No hint could be found in reasonable time.")
                         : _("This pond has no solution, so there is no right move.");

  add_frame(frames, g_strdup(text), &hint->wrong, SDY_OUTLINE_TROUBLE);
  return frames;
}
