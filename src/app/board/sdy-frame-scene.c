#include "sdy-frame-scene.h"

#include "sdy-position-scene.h"
#include "sdy-referee.h"

static void
add_outline(SdyScene *scene, const SdyFrameOutline *outline)
{
  static const struct {
    SdyOutlineKind kind;
    const char *sign;
  } roles[] = {
    [SDY_OUTLINE_PLACE] = { SDY_AS_PLACE, "" },
    [SDY_OUTLINE_TROUBLE] = { SDY_AS_TROUBLE, "" },
    [SDY_OUTLINE_NEEDS] = { SDY_AS_FIRST_SHADE, "" },
    [SDY_OUTLINE_ROOM] = { SDY_AS_SECOND_SHADE, "" },
    [SDY_OUTLINE_AT_MOST] = { SDY_AS_GROUP, "≤" },
    [SDY_OUTLINE_AT_LEAST] = { SDY_AS_GROUP, "≥" },
    [SDY_OUTLINE_EXACTLY] = { SDY_AS_GROUP, "" },
    [SDY_OUTLINE_AGAIN] = { SDY_AS_GROUP, "+" },
  };
  g_autofree char *badge = outline->badge != SDY_NO_BADGE
                               ? g_strdup_printf("%s%d", roles[outline->role].sign, outline->badge)
                               : NULL;

  sdy_scene_outline(scene, &outline->squares, roles[outline->role].kind, badge);
}

/* A patch's own colour could pass for a shade, so a count lights little but what it shades. */
static SdySquareSet
get_lit(const SdyFrame *frame)
{
  SdySquareSet lit = frame->shaded[SDY_SHADE_NEEDS];

  sdy_set_unite(&lit, &frame->shaded[SDY_SHADE_ROOM]);
  if (sdy_set_is_empty(&lit))
    return frame->spotlight;

  for (guint i = 0; i < frame->outlines->len; i++) {
    const SdyFrameOutline *outline = &g_array_index(frame->outlines, SdyFrameOutline, i);

    if (outline->role != SDY_OUTLINE_NEEDS && outline->role != SDY_OUTLINE_ROOM)
      sdy_set_unite(&lit, &outline->squares);
  }
  for (guint i = 0; i < frame->supposed_ducks->len; i++)
    sdy_set_add(&lit, g_array_index(frame->supposed_ducks, SdySquare, i));
  sdy_set_unite(&lit, &frame->ducks);
  sdy_set_unite(&lit, &frame->crosses);
  return lit;
}

void
sdy_scene_add_frame(SdyScene *scene, const SdyFrame *frame)
{
  const SdySquareSet lit = get_lit(frame);

  for (guint i = 0; i < frame->outlines->len; i++)
    add_outline(scene, &g_array_index(frame->outlines, SdyFrameOutline, i));
  sdy_scene_point(scene, &frame->shaded[SDY_SHADE_NEEDS], SDY_POINT_FIRST_SHADE);
  sdy_scene_point(scene, &frame->shaded[SDY_SHADE_ROOM], SDY_POINT_SECOND_SHADE);
  sdy_scene_point(scene, &frame->shaded_twice[SDY_SHADE_NEEDS], SDY_POINT_TWICE);
  sdy_scene_put(scene, &frame->supposed_crosses, SDY_SIGN_CROSS, SDY_INK_TRIAL);
  for (guint i = 0; i < frame->supposed_ducks->len; i++)
    sdy_scene_put_numbered_duck(scene, g_array_index(frame->supposed_ducks, SdySquare, i),
                                frame->supposed_ducks->len > 1 ? (int) i + 1 : 0);
  sdy_scene_put(scene, &frame->ducks, SDY_SIGN_DUCK, SDY_INK_ADVICE);
  sdy_scene_put(scene, &frame->crosses, SDY_SIGN_CROSS, SDY_INK_ADVICE);
  sdy_scene_spotlight(scene, &lit);
}

void
sdy_scene_add_start(SdyScene *scene, const SdyShownStep *shown)
{
  const SdySquareSet ruled_out = sdy_ruled_out(shown->pond, shown->position);

  sdy_scene_add_position(scene, shown->position);
  if (shown->step == NULL || shown->step->technique != SDY_TECHNIQUE_CLEAR)
    sdy_scene_put_under(scene, &ruled_out, SDY_SIGN_DOT, SDY_INK_PLAIN);
}
