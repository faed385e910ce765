/* The frames of the steps that rest on how many ducks fit in some squares without touching. */
#include "sdy-next-step.h"
#include "sdy-room.h"
#include "sdy-technique-frames.h"
#include "sdy-unit-frames.h"

#include <glib/gi18n.h>

enum {
  MOST_EXAMPLES = 2, /* squares of one step that are worked out in a frame of their own */
};

/* What a duck on some square would leave of the evidence. */
typedef struct {
  SdySquareSet left;
  gboolean by_touching; /* it fills no unit that matters */
} Leftover;

static gboolean
is_within(SdySquareSet part, const SdySquareSet *whole)
{
  sdy_set_subtract(&part, whole);
  return sdy_set_is_empty(&part);
}

/* Outlines the squares with the most ducks that fit there, in groups if those can show it. */
static SdyMention
outline_room(SdyStory *story, const SdySquareSet *squares, const SdyRoom *room)
{
  if (room->groups != NULL)
    return sdy_story_outline_groups(story, room->groups);
  return sdy_story_outline(story, SDY_OUTLINE_AT_MOST, squares, room->ducks);
}

/* Follows a sentence that says how few ducks fit. */
static void
tell_why_so_few(SdyStory *story, const SdySquareSet *squares, const SdyRoom *room)
{
  const SdyMention outlined = outline_room(story, squares, room);

  if (room->ducks == sdy_set_count(squares))
    return;
  if (room->groups == NULL)
    sdy_story_say(story, &outlined, NULL, _("Any more on <1>these squares</1> would touch."));
  else
    sdy_story_say(story, &outlined, NULL,
                  room->ducks == 1 ? _("<1>These squares</1> all touch each other.")
                                   : _("<1>Each group</1> of touching squares holds only one."));
}

/* `placed` of the ducks are supposed, and there is room for `more`. */
static void
count_room(SdyStory *story, int ducks, int placed, int more)
{
  sdy_story_count(story, SDY_SHADE_NEEDS, ducks);
  sdy_story_count(story, SDY_SHADE_ROOM, placed);
  sdy_story_count(story, SDY_SHADE_ROOM, more);
}

static void
tell_without_square(SdyStory *story, const SdyStep *step, SdySquare square, int ducks)
{
  const SdySquareSet single = sdy_set_of(square);
  const SdyMention crossed = sdy_story_suppose_crosses(story, &single);
  SdySquareSet rest = step->evidence;

  sdy_set_remove(&rest, square);

  g_auto(SdyRoom) room = sdy_measure_room(story->pond, &rest, ducks);
  sdy_story_say(
      story, &crossed, NULL,
      /* Translators: both are numbers of ducks. */
      ngettext("Without <1>this square</1>, the others could hold only %d of the %d needed.",
               "Without <1>this square</1>, the others could hold only %d of the %d needed.",
               room.ducks),
      room.ducks, ducks);
  count_room(story, ducks, 0, room.ducks);
  tell_why_so_few(story, &rest, &room);
}

static Leftover
find_leftover(const SdyStory *story, const SdyStep *step, SdySquare duck)
{
  g_autoptr(SdyPosition) position = sdy_position_with_mark(story->position, duck, SDY_MARK_DUCK);
  Leftover leftover = { sdy_open_squares(story->pond, position), TRUE };

  sdy_set_intersect(&leftover.left, &step->evidence);
  SDY_FOR_EACH_IN_SET (square, &step->evidence) {
    if (!sdy_set_has(&leftover.left, square) &&
        (ABS(square.row - duck.row) > 1 || ABS(square.col - duck.col) > 1))
      leftover.by_touching = FALSE;
  }
  return leftover;
}

static void
tell_with_duck(SdyStory *story, const SdyStep *step, SdySquare square, int ducks)
{
  const Leftover leftover = find_leftover(story, step, square);
  const SdyMention duck = sdy_story_suppose_duck(story, square);
  SdyMention lost = sdy_story_show_ruled_out(story);
  g_auto(SdyRoom) room = sdy_measure_room(story->pond, &leftover.left, ducks);

  sdy_set_intersect(&lost.squares, &step->evidence);
  if (room.ducks == 0 && leftover.by_touching)
    sdy_story_say(
        story, &duck, &lost,
        ngettext("<1>A duck here</1> would touch <2>every square</2> left for that duck.",
                 "<1>A duck here</1> would touch <2>every square</2> left for those ducks.",
                 ducks));
  else if (room.ducks == 0)
    sdy_story_say(
        story, &duck, &lost,
        _("<1>A duck here</1> would rule out <2>every square</2> left there, by touching it or by "
          "filling its row, column or patch."));
  else if (sdy_set_has(&step->evidence, square))
    sdy_story_say(story, &duck, NULL,
                  /* Translators: all three are numbers of ducks. */
                  ngettext("With <1>a duck here</1>, only %d more would fit: %d of the %d needed.",
                           "With <1>a duck here</1>, only %d more would fit: %d of the %d needed.",
                           room.ducks),
                  room.ducks, room.ducks + 1, ducks);
  else
    sdy_story_say(story, &duck, NULL,
                  /* Translators: the second number is that of the ducks that are needed. */
                  ngettext("<1>A duck here</1> would leave room for only %d of the %d needed.",
                           "<1>A duck here</1> would leave room for only %d of the %d needed.",
                           room.ducks),
                  room.ducks, ducks);
  if (room.ducks > 0) {
    count_room(story, ducks, sdy_set_has(&step->evidence, square), room.ducks);
    tell_why_so_few(story, &leftover.left, &room);
  }
}

/* Drops the crosses whose reason the picture for `example` shows as well. */
static void
drop_alike(const SdyStory *story, const SdyStep *step, SdySquare example, SdySquareSet *crosses)
{
  const Leftover shown = find_leftover(story, step, example);

  SDY_FOR_EACH_IN_SET (square, &step->crosses) {
    const Leftover other = find_leftover(story, step, square);

    if (is_within(other.left, &shown.left) && (other.by_touching || !shown.by_touching) &&
        sdy_set_has(&step->evidence, square) == sdy_set_has(&step->evidence, example))
      sdy_set_remove(crosses, square);
  }
}

/* The frame before, but for its count, which the next ones do not add to. */
static void
go_on_from(SdyStory *story, const SdyFrameOutline *place)
{
  sdy_story_new_frame(story);
  sdy_story_outline(story, place->role, &place->squares, place->badge);
}

static void
tell_conclusion(SdyStory *story, const SdyStep *step, int examples)
{
  const SdyMention settled = sdy_story_conclude(story, step);
  const int count = sdy_set_count(&settled.squares);
  const gboolean are_ducks = !sdy_set_is_empty(&step->ducks);

  if (examples == 0) {
    sdy_story_say(story, &settled, NULL,
                  ngettext("Only <1>this square</1> is still open there, so it gets the duck.",
                           "Only <1>these squares</1> are still open there, so each gets a duck.",
                           count));
    return;
  }
  if (count > examples) {
    sdy_story_say(
        story, &settled, NULL, "%s",
        are_ducks
            ? _("In the same way, losing any one of <1>these squares</1> would leave too little room. So each gets a duck.")
            : _("In the same way, a duck on any one of <1>these squares</1> would leave too little room. So cross them out."));
    return;
  }
  sdy_story_say(story, &settled, NULL,
                are_ducks ? ngettext("So a duck must go on <1>this square</1>.",
                                     "So ducks must go on <1>these squares</1>.", count)
                          : ngettext("So cross out <1>this square</1>.",
                                     "So cross out <1>these squares</1>.", count));
}

void
sdy_tell_lack_of_room(SdyStory *story, const SdyStep *step, int ducks)
{
  const GArray *outlines = story->frame->outlines;
  const SdyFrameOutline place = g_array_index(outlines, SdyFrameOutline, outlines->len - 1);
  const gboolean forces_ducks = !sdy_set_is_empty(&step->ducks);
  g_autoptr(SdyPosition) real = sdy_position_ref(story->position);
  SdySquareSet untold = forces_ducks ? step->ducks : step->crosses;
  int examples = 0;

  if (forces_ducks && sdy_set_count(&step->evidence) == ducks)
    untold = (SdySquareSet){ 0 };
  for (; examples < MOST_EXAMPLES && !sdy_set_is_empty(&untold); examples++) {
    const SdySquare example = sdy_set_first_from(&untold, 0, 0);

    sdy_set_remove(&untold, example);
    go_on_from(story, &place);
    if (forces_ducks) {
      tell_without_square(story, step, example, ducks);
    } else {
      drop_alike(story, step, example, &untold);
      tell_with_duck(story, step, example, ducks);
    }
    sdy_story_stop_supposing(story, real);
  }
  go_on_from(story, &place);
  tell_conclusion(story, step, examples);
}

static void
tell_forced_briefly(SdyStory *story, const SdyStep *step, int ducks)
{
  const SdySquare square = sdy_set_first_from(&step->ducks, 0, 0);
  const SdyMention duck = sdy_story_suppose_duck(story, square);
  const int number = (int) story->supposed_ducks->len;
  SdyMention ruled_out = sdy_story_show_ruled_out(story);
  SdySquareSet rest = step->evidence;

  sdy_set_remove(&rest, square);
  if (sdy_set_count(&step->evidence) > ducks) {
    g_auto(SdyRoom) room = sdy_measure_room(story->pond, &rest, ducks);
    const SdyMention others = outline_room(story, &rest, &room);

    /* They are the reason for the duck, so its crosses on them wait for the next frame. */
    sdy_set_subtract(&story->frame->supposed_crosses, &rest);
    sdy_set_subtract(&ruled_out.squares, &rest);
    sdy_story_say(
        story, &others, &duck,
        /* Translators: the second number is drawn on an imagined duck. */
        ngettext("Only %d fits <1>elsewhere</1> without touching, so <2>duck %d</2> goes here.",
                 "Only %d fit <1>elsewhere</1> without touching, so <2>duck %d</2> goes here.",
                 room.ducks),
        room.ducks, number);
  } else {
    sdy_story_say(story, &duck, NULL,
                  /* Translators: the number is drawn on an imagined duck. */
                  ducks == 1 ? _("Only one square is left, so <1>duck %d</1> goes there.")
                             : _("Only that many squares are left, so <1>duck %d</1> takes one."),
                  number);
  }
  /* Naming several units has left no words for what the duck fills. */
  sdy_tell_ruled_out(story, &ruled_out, __builtin_popcount(step->reason.subject.members) == 1);
}

void
sdy_tell_lack_of_room_briefly(SdyStory *story, const SdyStep *step, int ducks)
{
  if (!sdy_set_is_empty(&step->ducks)) {
    tell_forced_briefly(story, step, ducks);
    return;
  }

  g_auto(SdyRoom) room = sdy_measure_room(story->pond, &step->evidence, ducks + 1);
  const SdyMention crossed = sdy_story_suppose_crosses(story, &step->crosses);

  /* With no room to spare each group holds a duck, which makes the crosses easy to check. */
  if (room.ducks == ducks && room.groups != NULL)
    sdy_story_outline_groups(story, room.groups);
  sdy_story_say(
      story, &crossed, NULL,
      ngettext(
          "A duck on <1>this square</1> would leave too little room there, so it is ruled out.",
          "A duck on <1>these squares</1> would leave too little room there, so they are ruled out.",
          sdy_set_count(&step->crosses)));
}

void
sdy_tell_no_room(SdyStory *story, const SdyStep *step)
{
  g_auto(SdyRoom) room = sdy_measure_room(story->pond, &step->evidence, step->reason.needed);

  if (room.ducks == 0) {
    sdy_story_say(story, NULL, NULL, _("But now no square there is open."));
    return;
  }
  sdy_story_say(story, NULL, NULL,
                ngettext("But now there is room for only %d.", "But now there is room for only %d.",
                         room.ducks),
                room.ducks);
  tell_why_so_few(story, &step->evidence, &room);
}
