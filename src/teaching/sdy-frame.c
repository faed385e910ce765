#include "sdy-frame.h"

SdyFrame *
sdy_frame_new(void)
{
  SdyFrame *frame = g_new0(SdyFrame, 1);

  frame->text = g_strdup("");
  frame->spoken = g_strdup("");
  frame->chips = g_array_new(FALSE, FALSE, sizeof(SdyChip));
  frame->outlines = g_array_new(FALSE, FALSE, sizeof(SdyFrameOutline));
  frame->supposed_ducks = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  return frame;
}

void
sdy_frame_free(SdyFrame *frame)
{
  if (frame == NULL)
    return;
  g_free(frame->text);
  g_free(frame->spoken);
  g_clear_pointer(&frame->position, sdy_position_unref);
  g_array_unref(frame->chips);
  g_array_unref(frame->outlines);
  g_array_unref(frame->supposed_ducks);
  g_free(frame);
}
