#include "sdy-story.h"

#include "sdy-room.h"

static void
set_position(SdyStory *story, SdyPosition *position)
{
  g_clear_pointer(&story->position, sdy_position_unref);
  story->position = position;
  story->open = sdy_open_squares(story->pond, position);
}

void
sdy_story_begin(SdyStory *story, const SdyPond *pond, const SdyPosition *position)
{
  *story = (SdyStory){
    .pond = pond,
    .frames = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_frame_free),
    .supposed_ducks = g_array_new(FALSE, FALSE, sizeof(SdySquare)),
  };
  set_position(story, sdy_position_ref(position));
  story->real_open = story->open;
}

GPtrArray *
sdy_story_end(SdyStory *story)
{
  sdy_position_unref(story->position);
  g_array_unref(story->supposed_ducks);
  return story->frames;
}

static SdySquareSet
get_supposed_crosses(const SdyStory *story)
{
  SdySquareSet crosses = story->real_open;

  sdy_set_subtract(&crosses, &story->open);
  sdy_set_subtract(&crosses, sdy_position_get_duck_set(story->position));
  return crosses;
}

void
sdy_story_new_frame(SdyStory *story)
{
  const GArray *ducks = story->supposed_ducks;

  story->frame = sdy_frame_new();
  story->frame->supposed_crosses = get_supposed_crosses(story);
  g_array_append_vals(story->frame->supposed_ducks, ducks->data, ducks->len);
  for (guint i = 0; i < ducks->len; i++)
    sdy_set_add(&story->frame->spotlight, g_array_index(ducks, SdySquare, i));
  g_ptr_array_add(story->frames, story->frame);
}

void
sdy_story_build_on_frame(SdyStory *story)
{
  const SdyFrame *last = story->frame;

  sdy_story_new_frame(story);
  sdy_story_light(story, &last->spotlight);
  g_array_append_vals(story->frame->outlines, last->outlines->data, last->outlines->len);
  memcpy(story->frame->shaded, last->shaded, sizeof last->shaded);
  memcpy(story->frame->shaded_twice, last->shaded_twice, sizeof last->shaded_twice);
  story->frame->count = last->count;
}

void
sdy_story_light(SdyStory *story, const SdySquareSet *squares)
{
  sdy_set_unite(&story->frame->spotlight, squares);
}

SdyMention
sdy_story_outline(SdyStory *story, SdyOutlineRole role, const SdySquareSet *squares, int badge)
{
  static const SdyChipKind kinds[] = {
    [SDY_OUTLINE_PLACE] = SDY_CHIP_PLACE,   [SDY_OUTLINE_TROUBLE] = SDY_CHIP_TROUBLE,
    [SDY_OUTLINE_NEEDS] = SDY_CHIP_NEEDS,   [SDY_OUTLINE_ROOM] = SDY_CHIP_ROOM,
    [SDY_OUTLINE_AT_MOST] = SDY_CHIP_GROUP, [SDY_OUTLINE_AT_LEAST] = SDY_CHIP_GROUP,
    [SDY_OUTLINE_EXACTLY] = SDY_CHIP_GROUP, [SDY_OUTLINE_AGAIN] = SDY_CHIP_GROUP,
  };
  const SdyFrameOutline outline = { role, *squares, badge };

  g_array_append_val(story->frame->outlines, outline);
  sdy_story_light(story, squares);
  return (SdyMention){ kinds[role], *squares };
}

SdySquareSet
sdy_story_get_squares(const SdyStory *story, SdyUnits units)
{
  SdySquareSet squares = { 0 };

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int index = -1; (index = g_bit_nth_lsf(units.of_kind[kind], index)) >= 0;) {
      const SdySquareSet unit = sdy_pond_get_unit_squares(story->pond, (SdyUnit){ kind, index });

      sdy_set_unite(&squares, &unit);
    }
  }
  return squares;
}

int
sdy_story_count_lacking(const SdyStory *story, SdyUnits units)
{
  int lacking = 0;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    const SdyUnitSet set = { kind, units.of_kind[kind] };
    SdySquareSet ducks = sdy_story_get_squares(story, sdy_units_of(set));

    sdy_set_intersect(&ducks, sdy_position_get_duck_set(story->position));
    lacking +=
        __builtin_popcount(set.members) * sdy_pond_get_ducks(story->pond) - sdy_set_count(&ducks);
  }
  return lacking;
}

/* The first patch, or the first run of neighbouring lines. */
static SdyUnitSet
first_run(SdyUnitSet units)
{
  const guint32 lowest = units.members & -units.members;

  units.members &= units.kind == SDY_UNIT_PATCH ? lowest : ~(units.members + lowest);
  return units;
}

SdyMention
sdy_story_outline_units(SdyStory *story, SdyOutlineRole role, SdyUnits units)
{
  const gboolean shades = role == SDY_OUTLINE_NEEDS || role == SDY_OUTLINE_ROOM;
  SdyMention mention = { 0 };
  int runs = 0;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (SdyUnitSet rest = { kind, units.of_kind[kind] }; rest.members != 0; runs++) {
      const SdyUnits run = sdy_units_of(first_run(rest));
      const SdySquareSet squares = sdy_story_get_squares(story, run);
      const int lacking = sdy_story_count_lacking(story, run);

      mention = sdy_story_outline(story, role, &squares, lacking > 0 ? lacking : SDY_NO_BADGE);
      if (shades)
        sdy_story_shade(story, role == SDY_OUTLINE_NEEDS ? SDY_SHADE_NEEDS : SDY_SHADE_ROOM,
                        &squares);
      rest.members &= ~run.of_kind[kind];
    }
  }
  if (!shades && runs == 1 && units.of_kind[SDY_UNIT_PATCH] != 0)
    mention.kind = SDY_CHIP_PATCH;
  return (SdyMention){ mention.kind, sdy_story_get_squares(story, units), units };
}

SdyMention
sdy_story_outline_groups(SdyStory *story, const GArray *groups)
{
  SdyMention mention = { SDY_CHIP_GROUP };

  for (guint i = 0; i < groups->len; i++) {
    const SdySquareSet *group = &g_array_index(groups, SdySquareSet, i);

    sdy_story_outline(story, SDY_OUTLINE_AT_MOST, group, 1);
    sdy_set_unite(&mention.squares, group);
  }
  return mention;
}

void
sdy_story_erase_outlines(SdyStory *story, SdyOutlineRole role)
{
  GArray *outlines = story->frame->outlines;

  for (guint i = outlines->len; i-- > 0;) {
    if (g_array_index(outlines, SdyFrameOutline, i).role == role)
      g_array_remove_index(outlines, i);
  }
}

SdyMention
sdy_story_shade(SdyStory *story, SdyShade shade, const SdySquareSet *squares)
{
  SdyMention mention = { shade == SDY_SHADE_NEEDS ? SDY_CHIP_NEEDS : SDY_CHIP_ROOM, *squares };
  SdySquareSet again = story->frame->shaded[shade];

  sdy_set_intersect(&mention.squares, &story->open);
  sdy_set_intersect(&again, &mention.squares);
  sdy_set_unite(&story->frame->shaded_twice[shade], &again);
  sdy_set_unite(&story->frame->shaded[shade], &mention.squares);
  sdy_story_light(story, &mention.squares);
  return mention;
}

void
sdy_story_count(SdyStory *story, SdyShade shade, int ducks)
{
  SdyRunningCount *count = &story->frame->count;
  const int index = count->n_terms > 0 && count->terms[0].shade != shade;
  SdyCountTerm *term = &count->terms[index];

  count->n_terms = MAX(count->n_terms, index + 1);
  term->shade = shade;
  term->ducks += ducks;
  if (ducks > 0 && term->n_parts++ < SDY_MOST_PARTS)
    term->parts[term->n_parts - 1] = ducks;
}

SdyMention
sdy_story_suppose_duck(SdyStory *story, SdySquare square)
{
  set_position(story, sdy_position_with_mark(story->position, square, SDY_MARK_DUCK));
  g_array_append_val(story->supposed_ducks, square);
  g_array_append_val(story->frame->supposed_ducks, square);
  sdy_set_add(&story->frame->spotlight, square);
  return (SdyMention){ SDY_CHIP_SUPPOSED, sdy_set_of(square) };
}

SdyMention
sdy_story_suppose_crosses(SdyStory *story, const SdySquareSet *squares)
{
  set_position(story, sdy_position_with_marks(story->position, squares, SDY_MARK_CROSS));
  sdy_set_unite(&story->frame->supposed_crosses, squares);
  sdy_story_light(story, squares);
  return (SdyMention){ SDY_CHIP_SUPPOSED, *squares };
}

SdyMention
sdy_story_show_ruled_out(SdyStory *story)
{
  SdyMention fresh = { SDY_CHIP_SUPPOSED, get_supposed_crosses(story) };

  sdy_set_subtract(&fresh.squares, &story->frame->supposed_crosses);
  sdy_set_unite(&story->frame->supposed_crosses, &fresh.squares);
  sdy_story_light(story, &fresh.squares);
  return fresh;
}

void
sdy_story_stop_supposing(SdyStory *story, const SdyPosition *position)
{
  set_position(story, sdy_position_ref(position));
  g_array_set_size(story->supposed_ducks, 0);
}

SdyMention
sdy_story_conclude(SdyStory *story, const SdyStep *step)
{
  SdyFrame *frame = story->frame;
  SdyMention mention = { SDY_CHIP_CONCLUSION, step->ducks };

  frame->ducks = step->ducks;
  frame->crosses = step->crosses;
  sdy_set_unite(&mention.squares, &step->crosses);
  sdy_set_subtract(&frame->supposed_crosses, &mention.squares);
  g_array_set_size(frame->supposed_ducks, 0);
  sdy_story_light(story, &mention.squares);
  return mention;
}
