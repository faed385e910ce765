/* The frames of the steps that rest on how many ducks fit in some squares without touching. */
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

enum {
  STEPS_OF_RUN_IN_FRAME = 3 /* more outlines would hide each other */
};

static const SdyCase *
case_at(const SdyStep *step, guint index)
{
  return &g_array_index(step->cases, SdyCase, index);
}

static void
begin_frame_on(SdyStory *story, const GArray *place)
{
  sdy_story_new_frame(story);
  for (guint i = 0; i < place->len; i++) {
    const SdyFrameOutline *outline = &g_array_index(place, SdyFrameOutline, i);

    sdy_story_outline(story, outline->role, &outline->squares, outline->badge);
  }
}

/* Follows a sentence that says how few ducks fit. */
static void
tell_why_so_few(SdyStory *story, const SdyRoom *room)
{
  const SdyMention outlined = sdy_story_outline_room(story, room, FALSE);

  if (room->ducks == sdy_set_count(&room->squares))
    return;
  if (room->groups == NULL)
    sdy_story_say(story, &outlined, NULL, _("Any more on <1>these squares</1> would touch."));
  else
    sdy_story_say(story, &outlined, NULL,
                  room->ducks == 1 ? _("<1>These squares</1> all touch.")
                                   : _("<1>Each group</1> holds only one."));
}

static void
tell_ducks(SdyStory *story, const SdyStep *step)
{
  const SdyCase *shown = case_at(step, 0);
  const SdySquareSet first = sdy_set_of(shown->example);
  const SdySquareSet others = sdy_set_without(&step->ducks, &first);

  if (sdy_set_count(&step->part.squares) == step->part.least) {
    const SdyMention ducks = sdy_story_conclude(story, &step->ducks, NULL);

    sdy_story_say(story, &ducks, NULL,
                  ngettext("Only <1>this square</1> is left, so the duck goes there.",
                           "Only <1>these squares</1> are left, so the ducks go there.",
                           step->part.least));
    return;
  }

  const SdyMention rest = sdy_story_outline_room(story, &shown->room, FALSE);
  const SdyMention duck = sdy_story_conclude(story, &first, NULL);
  sdy_story_say(
      story, &rest, &duck,
      ngettext(
          "Only %d fits on <1>these squares</1> without touching, so <2>this one</2> has a duck.",
          "Only %d fit on <1>these squares</1> without touching, so <2>this one</2> has a duck.",
          shown->room.ducks),
      shown->room.ducks);
  if (sdy_set_is_empty(&others))
    return;

  sdy_story_build_on_frame(story);
  g_array_set_size(story->frame->outlines,
                   story->frame->outlines->len -
                       (shown->room.groups != NULL ? shown->room.groups->len : 1));
  sdy_story_conclude(story, &first, NULL);

  const SdyMention more = sdy_story_conclude(story, &others, NULL);
  sdy_story_say(
      story, &more, NULL,
      ngettext(
          "In the same way, the ducks do not fit without <1>this square</1>. It has one too.",
          "In the same way, the ducks do not fit without <1>these squares</1>. Each has one too.",
          sdy_set_count(&others)));
}

void
sdy_tell_emptied_groups(SdyStory *story, const SdyRoom *room, const SdySquareSet *squares,
                        gboolean groups_are_told)
{
  const SdyMention groups = sdy_story_outline_room(story, room, TRUE);
  const SdyMention crosses = sdy_story_conclude(story, NULL, squares);

  if (!groups_are_told)
    sdy_story_say(story, &groups, NULL, _("No room is spare, so <1>each group</1> holds one."));
  sdy_story_say(
      story, &crosses, &groups,
      ngettext(
          "A duck on <1>this square</1> would touch <2>a whole group</2>, leaving it none. Cross it out.",
          "A duck on <1>these squares</1> would touch <2>a whole group</2>, leaving it none. Cross them out.",
          sdy_set_count(squares)));
}

static void
tell_emptied_part(SdyStory *story, const SdyCase *shown)
{
  const SdyMention places =
      sdy_story_outline(story, SDY_OUTLINE_GROUP, &shown->room.squares, SDY_NO_BADGE);
  const SdyMention crosses = sdy_story_conclude(story, NULL, &shown->settled);

  sdy_story_say(
      story, &crosses, &places,
      ngettext(
          "A duck on <1>this square</1> would touch <2>every place</2> where that duck can go. Cross it out.",
          "A duck on any of <1>these squares</1> would touch <2>every place</2> where that duck can go. Cross them out.",
          sdy_set_count(&shown->settled)));
}

static int
count_filled(const SdyCase *shown)
{
  return sdy_units_count(shown->filled.units) + shown->filled.n_notes;
}

/* A supposed duck inside the part is one of those that it needs, so only the others are counted. */
static void
tell_example(SdyStory *story, const SdyStep *step, const SdyCase *shown)
{
  const SdySquareSet square = sdy_set_of(shown->example);
  const gboolean is_inside = sdy_set_has(&step->part.squares, shown->example);
  const int needed = step->part.least - is_inside;
  const int room = shown->room.ducks;
  SdySquareSet ruled_out = sdy_set_without(&step->part.squares, &shown->room.squares);

  /* Only what it rules out of the part is drawn. The rest would hide that. */
  sdy_set_subtract(&ruled_out, &square);
  sdy_set_subtract(&ruled_out, &story->frame->crosses);

  const SdyMention part = { SDY_CHIP_PLACE, step->part.squares };
  const SdyMention filled = sdy_story_outline_side(story, SDY_OUTLINE_ROOM, &shown->filled);
  const SdyMention touched = { SDY_CHIP_SUPPOSED, sdy_set_without(&ruled_out, &filled.squares) };
  const SdyMention duck = sdy_story_suppose_ducks(story, &square);

  sdy_story_suppose_crosses(story, &ruled_out);
  if (count_filled(shown) > 0)
    sdy_tell_would_fill(story, &duck, &filled);
  else
    sdy_story_say(story, &duck, &touched, _("<1>A duck here</1> would touch <2>these</2>."));
  if (count_filled(shown) > 0 && !sdy_set_is_empty(&touched.squares))
    /* Translators: “it” is an imagined duck, and “these” are squares. */
    sdy_story_say(story, &touched, NULL, _("It also touches <1>these</1>."));

  if (room == 0) {
    sdy_story_say(story, &part, NULL, "%s",
                  is_inside ? _("Then <1>this area</1> would have no place for another.")
                            : _("Then <1>this area</1> would have no place left."));
  } else {
    sdy_story_say(story, &part, NULL,
                  /* Translators: both are numbers of ducks. */
                  is_inside ? ngettext("Then <1>this area</1> fits only %d more, not %d.",
                                       "Then <1>this area</1> fits only %d more, not %d.", room)
                            /* Translators: both are numbers of ducks. */
                            : ngettext("Then <1>this area</1> fits only %d, not %d.",
                                       "Then <1>this area</1> fits only %d, not %d.", room),
                  room, needed);
    tell_why_so_few(story, &shown->room);
  }
  sdy_story_stop_supposing(story);
}

static void
tell_crosses(SdyStory *story, const SdyStep *step, const GArray *place, gboolean groups_are_told)
{
  SdySquareSet crossed = { 0 };
  int examples = 0;

  for (guint i = 0; i < step->cases->len; i++) {
    const SdyCase *shown = case_at(step, i);

    begin_frame_on(story, place);
    story->frame->crosses = crossed;
    if (shown->empties_group && shown->room.ducks == 1)
      tell_emptied_part(story, shown);
    else if (shown->empties_group)
      sdy_tell_emptied_groups(story, &shown->room, &shown->settled, groups_are_told && i == 0);
    else
      tell_example(story, step, shown);
    sdy_set_unite(&crossed, &shown->settled);
    examples += !shown->empties_group;
  }
  if (case_at(step, step->cases->len - 1)->empties_group)
    return;

  const SdySquareSet untold =
      sdy_set_without(&step->crosses, case_at(step, 0)->empties_group ? &case_at(step, 0)->settled
                                                                      : &(SdySquareSet){ 0 });
  begin_frame_on(story, place);
  sdy_story_conclude(story, NULL, &step->crosses);

  const SdyMention crosses = { SDY_CHIP_CONCLUSION, untold };
  if (sdy_set_count(&untold) > examples)
    sdy_story_say(story, &crosses, NULL,
                  _("A duck on any of <1>these squares</1> would do the same. Cross them out."));
  else
    sdy_story_say(story, &crosses, NULL,
                  ngettext("So cross out <1>this square</1>.", "So cross out <1>these squares</1>.",
                           examples));
}

static void
tell_ducks_briefly(SdyStory *story, const SdyStep *step)
{
  const SdyCase *shown = case_at(step, 0);
  const int count = sdy_set_count(&step->ducks);
  const SdyMention ducks = sdy_story_suppose_ducks(story, &step->ducks);
  SdyMention ruled_out = sdy_story_show_ruled_out(story);

  if (sdy_set_count(&step->part.squares) == step->part.least) {
    sdy_story_say(story, &ducks, NULL,
                  ngettext("Only one square is left, which forces <1>this duck</1>.",
                           "No square is to spare, which forces <1>these ducks</1>.", count));
  } else if (count > 1) {
    sdy_story_say(story, &ducks, NULL,
                  _("They fit without touching only with <1>these ducks</1>."));
  } else {
    const SdyMention others = sdy_story_outline_room(story, &shown->room, FALSE);

    /* They are the reason for the duck, so its crosses on them wait for the next frame. */
    sdy_set_subtract(&story->frame->supposed_crosses, &shown->room.squares);
    sdy_set_subtract(&ruled_out.squares, &shown->room.squares);
    sdy_story_say(
        story, &others, &ducks,
        ngettext("Only %d fits <1>elsewhere</1> without touching, which forces <2>this duck</2>.",
                 "Only %d fit <1>elsewhere</1> without touching, which forces <2>this duck</2>.",
                 shown->room.ducks),
        shown->room.ducks);
  }
  /* Naming several units has left no words for what the duck fills. */
  if (count == 1)
    sdy_tell_ruled_out(story, &ruled_out,
                       sdy_units_count(step->needs.units) + step->needs.n_notes == 1);
}

static void
tell_crosses_briefly(SdyStory *story, const SdyStep *step)
{
  /* With no room to spare each group holds a duck, which makes the crosses easy to check. */
  if (case_at(step, 0)->empties_group)
    sdy_story_outline_room(story, &case_at(step, 0)->room, TRUE);

  const SdyMention crossed = sdy_story_suppose_crosses(story, &step->crosses);
  sdy_story_say(
      story, &crossed, NULL,
      ngettext(
          "A duck on <1>this square</1> would leave too little room there, so it is ruled out.",
          "A duck on <1>these squares</1> would leave too little room there, so they are ruled out.",
          sdy_set_count(&step->crosses)));
}

static void
tell_cases(SdyStory *story, const SdyStep *step, const GArray *place, gboolean groups_are_told)
{
  if (sdy_set_is_empty(&step->ducks)) {
    tell_crosses(story, step, place, groups_are_told);
  } else {
    begin_frame_on(story, place);
    tell_ducks(story, step);
  }
}

void
sdy_tell_cases(SdyStory *story, const SdyStep *step, const GArray *place)
{
  if (!story->is_following) {
    tell_cases(story, step, place, FALSE);
    return;
  }
  begin_frame_on(story, place);
  (sdy_set_is_empty(&step->ducks) ? tell_crosses_briefly : tell_ducks_briefly)(story, step);
}

/* The first frame's second sentence. Returns whether it drew the groups of the first case. */
static gboolean
tell_what_to_notice(SdyStory *story, const SdyStep *step)
{
  const SdyCase *first = case_at(step, 0);

  if (first->empties_group && first->room.ducks > 1) {
    const SdyMention groups = sdy_story_outline_room(story, &first->room, TRUE);

    sdy_story_say(
        story, &groups, NULL,
        ngettext(
            "The open squares make <1>%d group</1> with room for one each, so each must hold one.",
            "The open squares make <1>%d groups</1> with room for one each, so each must hold one.",
            first->room.ducks),
        first->room.ducks);
    return TRUE;
  }
  /* Two that are filled would give away the square where they cross. */
  if (sdy_set_is_empty(&step->ducks) && !first->empties_group && count_filled(first) == 1) {
    const SdyMention filled = sdy_story_outline_side(story, SDY_OUTLINE_ROOM, &first->filled);

    sdy_story_say(
        story, &filled, NULL,
        _("<1>The dashed area</1> has room for one more. See what a duck there would rule out."));
    return FALSE;
  }
  if (step->technique == SDY_TECHNIQUE_COMPOSITE)
    sdy_story_say(story, NULL, NULL, _("Take them as one shape."));
  sdy_story_say(
      story, NULL, NULL, "%s",
      sdy_set_count(&step->part.squares) == step->part.least ? _("Notice how few squares are open.")
      : !sdy_set_is_empty(&step->ducks) && step->technique == SDY_TECHNIQUE_SQUEEZE
          ? _("Cover the open squares with 2 × 2 blocks, which hold one each at most.")
      : !sdy_set_is_empty(&step->ducks) ? _("Notice how few ways they fit without touching.")
      : first->empties_group            ? _("Notice how close together the open squares are.")
                             : _("Look for a square where a duck would leave too little room."));
  return FALSE;
}

/* The ducks are numbered, as each is the reason for the next. */
static void
tell_run(SdyStory *story, const SdyStep *run, const GArray *place)
{
  SdyStep *const *steps = (SdyStep **) run->consequences->pdata;
  SdySquareSet placed = steps[0]->ducks;

  begin_frame_on(story, place);
  tell_ducks(story, steps[0]);
  for (guint first = 1; first < run->consequences->len; first += STEPS_OF_RUN_IN_FRAME) {
    const guint end = MIN(first + STEPS_OF_RUN_IN_FRAME, run->consequences->len);
    SdyMention fresh = { SDY_CHIP_CONCLUSION };

    sdy_story_new_frame(story);
    if (first == 1)
      sdy_story_suppose_ducks(story, &placed);
    for (guint i = first; i < end; i++) {
      const SdySquareSet area = sdy_units_get_squares(story->pond, steps[i]->needs.units);

      sdy_story_outline(story, SDY_OUTLINE_PLACE, &area, SDY_NO_BADGE);
      sdy_story_suppose_ducks(story, &steps[i]->ducks);
      sdy_set_unite(&fresh.squares, &steps[i]->ducks);
    }
    sdy_story_show_ruled_out(story);
    sdy_set_unite(&placed, &fresh.squares);
    sdy_story_conclude(story, &placed, NULL);
    sdy_story_say(
        story, &fresh, NULL,
        ngettext(
            "That rules out more squares, and leaves the outlined area none to spare. So place <1>this duck</1>.",
            "Each duck rules out more squares, and leaves an outlined area none to spare. That gives <1>these ducks</1>, in the order of their numbers.",
            sdy_set_count(&fresh.squares)));
  }
  sdy_story_stop_supposing(story);
}

static void
tell_no_room(SdyStory *story, const SdyRoom *room)
{
  if (room->ducks == 0) {
    sdy_story_say(story, NULL, NULL, _("But now no square there is open."));
    return;
  }
  sdy_story_say(story, NULL, NULL,
                ngettext("But now there is room for only %d.", "But now there is room for only %d.",
                         room->ducks),
                room->ducks);
  tell_why_so_few(story, room);
}

void
sdy_tell_fit(SdyStory *story, const SdyStep *step)
{
  const gboolean is_dead_end = step->technique == SDY_TECHNIQUE_NO_ROOM;

  sdy_story_new_frame(story);

  const SdyMention needs = sdy_story_outline_side(
      story, is_dead_end ? SDY_OUTLINE_TROUBLE : SDY_OUTLINE_PLACE, &step->needs);
  g_autoptr(GArray) place = g_array_copy(story->frame->outlines);

  sdy_tell_needs(story, &needs, step->needs.ducks);
  if (is_dead_end) {
    tell_no_room(story, &step->rest);
  } else if (story->is_following) {
    (sdy_set_is_empty(&step->ducks) ? tell_crosses_briefly : tell_ducks_briefly)(story, step);
  } else {
    const gboolean groups_are_told = tell_what_to_notice(story, step);

    if (step->consequences != NULL)
      tell_run(story, step, place);
    else
      tell_cases(story, step, place, groups_are_told);
  }
}
