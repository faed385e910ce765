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
    .real = sdy_position_ref(position),
    .supposed_ducks = g_array_new(FALSE, FALSE, sizeof(SdySquare)),
  };
  sdy_story_stop_supposing(story);
}

void
sdy_story_move_to(SdyStory *story, const SdyPosition *position)
{
  g_autoptr(SdyPosition) old = story->real;

  story->is_off_board = TRUE;
  story->real = sdy_position_ref(position);
  sdy_story_stop_supposing(story);
}

GPtrArray *
sdy_story_end(SdyStory *story)
{
  sdy_position_unref(story->real);
  sdy_position_unref(story->position);
  g_array_unref(story->supposed_ducks);
  return story->frames;
}

static SdySquareSet
get_supposed_crosses(const SdyStory *story)
{
  SdySquareSet crosses = sdy_open_squares(story->pond, story->real);

  sdy_set_subtract(&crosses, &story->open);
  sdy_set_subtract(&crosses, sdy_position_get_duck_set(story->position));
  return crosses;
}

void
sdy_story_new_frame(SdyStory *story)
{
  const GArray *ducks = story->supposed_ducks;

  story->frame = sdy_frame_new();
  story->frame->position = story->is_off_board ? sdy_position_ref(story->real) : NULL;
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
  story->frame->count = last->count;
}

void
sdy_story_light(SdyStory *story, const SdySquareSet *squares)
{
  sdy_set_unite(&story->frame->spotlight, squares);
}

SdyMention
sdy_story_outline(SdyStory *story, SdyOutlineRole role, const SdySquareSet *squares, SdyBadge badge)
{
  static const SdyChipKind kinds[] = {
    [SDY_OUTLINE_PLACE] = SDY_CHIP_PLACE, [SDY_OUTLINE_TROUBLE] = SDY_CHIP_TROUBLE,
    [SDY_OUTLINE_NEEDS] = SDY_CHIP_NEEDS, [SDY_OUTLINE_ROOM] = SDY_CHIP_ROOM,
    [SDY_OUTLINE_GROUP] = SDY_CHIP_GROUP, [SDY_OUTLINE_NEW_NOTE] = SDY_CHIP_CONCLUSION,
  };
  const SdyFrameOutline outline = { role, *squares, badge };

  g_array_append_val(story->frame->outlines, outline);
  sdy_story_light(story, squares);
  return (SdyMention){ kinds[role], *squares };
}

int
sdy_story_count_lacking(const SdyStory *story, SdyUnits units)
{
  int lacking = 0;

  SDY_FOR_EACH_UNIT (unit, units) {
    const SdyCount count = sdy_pond_get_count(story->pond, unit);

    lacking += count.least - sdy_count_held(&count, sdy_position_get_duck_set(story->position));
  }
  return lacking;
}

SdyMention
sdy_story_outline_side(SdyStory *story, SdyOutlineRole role, const SdyCounts *side)
{
  SdyMention mention = { .squares = sdy_units_get_squares(story->pond, side->units),
                         .units = side->units,
                         .n_notes = side->n_notes };

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    SdyUnits run = { 0 };

    for (guint64 rest = side->units.of_kind[kind]; rest != 0; rest &= ~run.of_kind[kind]) {
      const guint64 first = rest & -rest;

      run.of_kind[kind] = kind == SDY_UNIT_PATCH ? first : rest & ~(rest + first);

      const SdySquareSet squares = sdy_units_get_squares(story->pond, run);
      const int lacking = sdy_story_count_lacking(story, run);
      mention.kind = sdy_story_outline(story, role, &squares,
                                       lacking > 0 ? sdy_badge_for(lacking, lacking) : SDY_NO_BADGE)
                         .kind;
    }
  }
  for (int i = 0; i < side->n_notes; i++) {
    const SdySquareSet open = sdy_set_both(&side->notes[i].squares, &story->open);
    const SdySquareSet *shown = sdy_set_is_empty(&open) ? &side->notes[i].squares : &open;

    mention.kind = sdy_story_outline(story, role, shown, SDY_NO_BADGE).kind;
    sdy_set_unite(&mention.squares, shown);
  }
  if (role == SDY_OUTLINE_PLACE && side->n_notes == 0 && sdy_units_count(side->units) == 1 &&
      side->units.of_kind[SDY_UNIT_PATCH] != 0)
    mention.kind = SDY_CHIP_PATCH;
  return mention;
}

SdyMention
sdy_story_outline_room(SdyStory *story, const SdyRoom *room, gboolean exactly)
{
  if (room->groups == NULL)
    return sdy_story_outline(story, SDY_OUTLINE_GROUP, &room->squares,
                             sdy_badge_for(0, room->ducks));

  for (guint i = 0; i < room->groups->len; i++)
    sdy_story_outline(story, SDY_OUTLINE_GROUP, &g_array_index(room->groups, SdySquareSet, i),
                      sdy_badge_for(exactly, 1));
  return (SdyMention){ SDY_CHIP_GROUP, room->squares };
}

void
sdy_story_count(SdyStory *story, SdyTerm term, int ducks)
{
  SdyRunningCount *count = &story->frame->count;
  const int index = count->n_terms > 0 && count->terms[0].term != term;
  SdyCountTerm *sum = &count->terms[index];

  count->n_terms = MAX(count->n_terms, index + 1);
  sum->term = term;
  sum->ducks += ducks;
  if (ducks > 0 && sum->n_parts++ < SDY_MOST_PARTS)
    sum->parts[sum->n_parts - 1] = ducks;
}

SdyMention
sdy_story_suppose_ducks(SdyStory *story, const SdySquareSet *squares)
{
  set_position(story, sdy_position_with_marks(story->position, squares, SDY_MARK_DUCK));
  SDY_FOR_EACH_IN_SET (square, squares) {
    g_array_append_val(story->supposed_ducks, square);
    g_array_append_val(story->frame->supposed_ducks, square);
  }
  sdy_story_light(story, squares);
  return (SdyMention){ SDY_CHIP_SUPPOSED, *squares };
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
sdy_story_stop_supposing(SdyStory *story)
{
  set_position(story, sdy_position_ref(story->real));
  g_array_set_size(story->supposed_ducks, 0);
  story->is_following = FALSE;
}

SdyMention
sdy_story_conclude(SdyStory *story, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  SdyFrame *frame = story->frame;
  SdyMention mention = { SDY_CHIP_CONCLUSION, ducks != NULL ? *ducks : *crosses };

  sdy_set_unite(ducks != NULL ? &frame->ducks : &frame->crosses, &mention.squares);
  sdy_set_subtract(&frame->supposed_crosses, &mention.squares);
  sdy_story_light(story, &mention.squares);
  return mention;
}
