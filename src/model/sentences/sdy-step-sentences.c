#include "sdy-step-sentences.h"

#include "sdy-numbering.h"
#include "sdy-tally-sentences.h"
#include "sdy-unit-sentences.h"

#include <glib/gi18n.h>

enum {
  MOST_LISTED = 4, /* more squares of evidence than this are left to the highlights */
};

/* With the numbers that people see. */
static SdySquare
first_shown(const SdySquareSet *set)
{
  const SdySquare first = sdy_set_first_from(set, 0, 0);

  return (SdySquare){ sdy_line_number(first.row), sdy_line_number(first.col) };
}

static SdySquareSet
all_but_first(SdySquareSet set)
{
  sdy_set_remove(&set, sdy_set_first_from(&set, 0, 0));
  return set;
}

static void
add_clear(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdySquare duck = first_shown(&step->evidence);

  if (step->reason.subject.members != 0)
    sdy_add_is_full(text, pond, step->reason.subject);
  else if (sdy_pond_get_ducks(pond) == 1)
    sdy_add_sentence(text,
                     _("No other duck can touch the duck at (%d, %d), or share its row, column or "
                       "patch."),
                     duck.row, duck.col);
  else
    sdy_add_sentence(text, _("No other duck can touch the duck at (%d, %d), even at a corner."),
                     duck.row, duck.col);
}

/* The functions from here to add_lack_of_room() follow a sentence that says where `ducks` ducks are
 * needed. */
static void
add_forced(GString *text, const SdyStep *step, int ducks)
{
  const SdySquare duck = first_shown(&step->ducks);
  const SdySquareSet others = all_but_first(step->ducks);
  g_autofree char *list = sdy_list_squares(&step->evidence, FALSE);
  g_autofree char *other_list = sdy_list_squares(&others, FALSE);

  if (ducks == 1) {
    sdy_add_sentence(text, _("The only square left for that duck is (%d, %d)."), duck.row,
                     duck.col);
    return;
  }

  if (sdy_set_count(&step->evidence) == ducks)
    /* Translators: %s is a list of squares, such as “(1, 2) and (1, 4)”. */
    sdy_add_sentence(text, _("The only squares left for them are %s."), list);
  else if (step->reason.in_blocks)
    sdy_add_sentence(
        text,
        ngettext(
            "Apart from (%d, %d), the squares left for them fit in %d block of 2 × 2. A block holds only one duck, as ducks cannot touch.",
            "Apart from (%d, %d), the squares left for them fit in %d blocks of 2 × 2. A block holds only one duck, as ducks cannot touch.",
            step->reason.available),
        duck.row, duck.col, step->reason.available);
  else
    sdy_add_sentence(text, _("Without (%d, %d), they cannot all fit unless two of them touch."),
                     duck.row, duck.col);
  sdy_add_sentence(text, _("So one of them goes at (%d, %d)."), duck.row, duck.col);
  if (!sdy_set_is_empty(&others))
    /* Translators: %s is a square such as “(1, 2)”, or a list of them. */
    sdy_add_sentence(text, _("The same goes for %s."), other_list);
}

static void
add_crowding_of_one_duck(GString *text, const SdyStep *step)
{
  g_autofree char *squares_left = sdy_list_squares(&step->evidence, TRUE);
  g_autofree char *crosses = sdy_list_squares(&step->crosses, TRUE);

  if (sdy_set_count(&step->evidence) <= MOST_LISTED)
    /* Translators: %s is a list of squares, such as “(1, 2) or (1, 3)”. */
    sdy_add_sentence(text, _("That duck must go at %s."), squares_left);
  sdy_add_sentence(
      text,
      /* Translators: %s is a square such as “(1, 2)”, or a list joined by “or”. */
      _("Another duck at %s would rule out every square left for it, so no duck can go there."),
      crosses);
}

static void
add_leftover(GString *text, const SdyStep *step)
{
  g_autofree char *list = sdy_list_squares(&step->leftover, FALSE);
  const int count = sdy_set_count(&step->leftover);

  if (count == step->reason.available)
    /* Translators: %s is a square such as “(1, 2)”, or a list of them. */
    sdy_add_sentence(text, ngettext("Only %s would stay open.", "Only %s would stay open.", count),
                     list);
  else if (count <= MOST_LISTED)
    /* Translators: %s is a list of squares, such as “(1, 2) and (1, 3)”. */
    sdy_add_sentence(text, _("Only %s would stay open, and ducks cannot touch."), list);
  else if (step->reason.in_blocks)
    sdy_add_sentence(
        text,
        ngettext(
            "The squares that would stay open fit in %d block of 2 × 2, and a block holds only one duck.",
            "The squares that would stay open fit in %d blocks of 2 × 2, and a block holds only one duck.",
            step->reason.available),
        step->reason.available);
}

/* Each crossed square has a reason of its own, so the first is worked out as an example. */
static void
add_crowding_of_several(GString *text, const SdyStep *step)
{
  const SdySquare first = first_shown(&step->crosses);
  const gboolean own = sdy_set_has(&step->evidence, sdy_set_first_from(&step->crosses, 0, 0));
  const int room = step->reason.available;
  const SdySquareSet others = all_but_first(step->crosses);

  if (room == 0)
    sdy_add_sentence(
        text,
        own ? _("If one of them sat at (%d, %d), it would rule out every square left for the rest.")
            : _("Another duck at (%d, %d) would rule out every square left for them."),
        first.row, first.col);
  else
    sdy_add_sentence(
        text,
        own ? ngettext(
                  "If one of them sat at (%d, %d), it would leave room for only %d more duck.",
                  "If one of them sat at (%d, %d), it would leave room for only %d more ducks.",
                  room)
            : _("Another duck at (%d, %d) would leave room for only %d of them."),
        first.row, first.col, room);
  if (room > 0)
    add_leftover(text, step);
  sdy_add_sentence(text, _("So (%d, %d) must stay empty."), first.row, first.col);

  if (!sdy_set_is_empty(&others)) {
    g_autofree char *list = sdy_list_squares(&others, TRUE);

    /* Translators: %s is a square such as “(1, 2)”, or a list joined by “or”. */
    sdy_add_sentence(text, _("A duck at %s would also leave too little room."), list);
  }
}

static void
add_lack_of_room(GString *text, const SdyStep *step, int ducks)
{
  if (!sdy_set_is_empty(&step->ducks))
    add_forced(text, step, ducks);
  else if (ducks == 1)
    add_crowding_of_one_duck(text, step);
  else
    add_crowding_of_several(text, step);
}

static char
patch_in_question(const SdyPond *pond, const SdyReason *reason)
{
  return sdy_pond_get_patch_symbol(pond, g_bit_nth_lsf(reason->other.members, -1));
}

/* Returns the sum of the shares. */
static int
add_shares(GString *text, const SdyPond *pond, const SdyReason *reason)
{
  g_autoptr(GPtrArray) shares = g_ptr_array_new_with_free_func(g_free);
  int total = 0;

  for (int patch = 0; patch < sdy_pond_get_size(pond); patch++) {
    total += reason->shares[patch];
    if (reason->shares[patch] > 0)
      /* Translators: an item in a list: a number of ducks, and the letter of their patch. */
      g_ptr_array_add(shares, g_strdup_printf(_("%d from patch %c"), reason->shares[patch],
                                              sdy_pond_get_patch_symbol(pond, patch)));
  }

  g_autofree char *list = sdy_join_list(shares, FALSE);
  if (total > 0 && reason->at_least)
    /* Translators: %s is a list, such as “2 from patch A and 1 from patch C”. */
    sdy_add_sentence(
        text, _("Some ducks must go there, as their patches lack room elsewhere: at least %s."),
        list);
  else if (total > 0 && reason->other.members != 0)
    /* Translators: %s is a list, such as “2 from patch A and 1 from patch C”. */
    sdy_add_sentence(text, _("Apart from patch %c, the most that can fit there is %s."),
                     patch_in_question(pond, reason), list);
  else if (total > 0)
    /* Translators: %s is a list, such as “2 from patch A and 1 from patch C”. */
    sdy_add_sentence(text, _("The most that can fit there is %s."), list);
  return total;
}

static void
add_overlap(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;
  const char patch = patch_in_question(pond, reason);
  const int rest = reason->needed - add_shares(text, pond, reason);

  if (reason->at_least && reason->whole_quota)
    sdy_add_sentence(
        text, _("That leaves none for patch %c, so its squares there must stay empty."), patch);
  else if (reason->at_least)
    sdy_add_sentence(
        text,
        ngettext("That leaves at most %d for patch %c, so it must put %d duck elsewhere.",
                 "That leaves at most %d for patch %c, so it must put %d ducks elsewhere.",
                 reason->quota),
        rest, patch, reason->quota);
  else
    sdy_add_sentence(
        text,
        ngettext("Only patch %c can make up the number, so it must put %d duck there.",
                 "Only patch %c can make up the number, so it must put %d ducks there.",
                 reason->quota),
        patch, reason->quota);

  if (!reason->whole_quota)
    add_lack_of_room(text, step, reason->quota);
  else if (!reason->at_least)
    sdy_add_fills(text, reason->other);
}

static void
add_no_room(GString *text, const SdyStep *step)
{
  const int room = step->reason.available;

  if (room == 0)
    sdy_add_sentence(text, _("But every square there is now ruled out."));
  else if (room == sdy_set_count(&step->evidence))
    sdy_add_sentence(
        text,
        ngettext("But only %d square there is open.", "But only %d squares there are open.", room),
        room);
  else
    sdy_add_sentence(text,
                     ngettext("But only %d fits there, as ducks cannot touch.",
                              "But only %d fit there, as ducks cannot touch.", room),
                     room);
}

static void
add_imbalance(GString *text, const SdyPond *pond, const SdyReason *reason)
{
  const int total = add_shares(text, pond, reason);

  if (reason->at_least)
    sdy_add_sentence(text, _("That makes %d, which is too many."), total);
  else
    sdy_add_sentence(text, _("That makes %d, which is too few."), total);
}

/* Every reason that is about units starts from the ducks that they need. There is no default case,
 * so that the compiler names a new technique that lacks sentences. */
static void
add_reason(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;

  sdy_add_needs(text, pond, reason->subject, reason->needed);
  switch (step->technique) {
  case SDY_TECHNIQUE_LAST_SQUARE:
  case SDY_TECHNIQUE_TIGHT_FIT:
  case SDY_TECHNIQUE_CROWDING:
  case SDY_TECHNIQUE_SQUEEZE:
    add_lack_of_room(text, step, reason->needed);
    break;
  case SDY_TECHNIQUE_CONFINED:
  case SDY_TECHNIQUE_PAIR:
  case SDY_TECHNIQUE_COUNTING:
    sdy_add_lie_within(text, pond, reason->other, reason->needed);
    sdy_add_fills(text, reason->other);
    break;
  case SDY_TECHNIQUE_OUTNUMBERED:
    sdy_add_lie_within(text, pond, reason->other, reason->needed);
    sdy_add_takes_only(text, reason->other, reason->available);
    break;
  case SDY_TECHNIQUE_OVERLAP:
    add_overlap(text, pond, step);
    break;
  case SDY_TECHNIQUE_NO_ROOM:
    add_no_room(text, step);
    break;
  case SDY_TECHNIQUE_IMBALANCE:
    add_imbalance(text, pond, reason);
    break;
  case SDY_TECHNIQUE_CLEAR:
  case SDY_TECHNIQUE_TALLY:
  case SDY_TECHNIQUE_WHAT_IF:
  case SDY_TECHNIQUE_DEEP_WHAT_IF:
  case SDY_TECHNIQUE_REVEAL:
    g_return_if_reached(); /* sdy_say_step() tells these in other ways */
  }
}

/* `number` is that of the last duck before these steps. */
static void
add_consequences(GString *text, const SdyPond *pond, const GPtrArray *steps, int number)
{
  for (guint i = 0; i < steps->len; i++) {
    const SdyStep *step = g_ptr_array_index(steps, i);
    const SdyUnitSet subject = step->reason.subject;
    g_autofree char *crosses = sdy_list_squares(&step->crosses, TRUE);

    if (!sdy_set_is_empty(&step->ducks) && step->reason.needed == 1)
      sdy_add_only_square(text, pond, subject, ++number, first_shown(&step->ducks));
    else if (!sdy_set_is_empty(&step->ducks))
      sdy_add_only_fit(text, pond, subject, ++number, first_shown(&step->ducks));
    else if (step->technique == SDY_TECHNIQUE_CROWDING || step->technique == SDY_TECHNIQUE_SQUEEZE)
      sdy_add_leave_room(text, pond, subject, crosses);
    else
      add_reason(text, pond, step);
  }
}

static void
add_what_if(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdySquare supposed = first_shown(&step->crosses);

  /* Translators: the imagined ducks are drawn on the pond with numbers. */
  sdy_add_sentence(text, _("Suppose duck 1 sits at (%d, %d), and cross out what it rules out."),
                   supposed.row, supposed.col);
  add_consequences(text, pond, step->consequences, 1);
  sdy_add_sentence(text, _("That is a dead end, so (%d, %d) must stay empty."), supposed.row,
                   supposed.col);
}

static void
add_contradiction(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;

  if (step->consequences != NULL) {
    add_consequences(text, pond, step->consequences, 0);
  } else if (reason->after_steps) {
    sdy_add_sentence(text, _("Solving this pond step by step leads to a dead end."));
    add_reason(text, pond, step);
  } else if (step->technique == SDY_TECHNIQUE_OUTNUMBERED) {
    sdy_add_wholly_within(text, pond, reason->subject, reason->other);
    sdy_add_sentence(text,
                     ngettext("That calls for %d duck where only %d can go.",
                              "That calls for %d ducks where only %d can go.", reason->needed),
                     reason->needed, reason->available);
  } else {
    add_reason(text, pond, step);
  }
}

char *
sdy_say_step(const SdyPond *pond, const SdyStep *step)
{
  GString *text = g_string_new(NULL);
  const SdySquare duck = first_shown(&step->ducks);

  if (sdy_technique_is_contradiction(step->technique))
    add_contradiction(text, pond, step);
  else if (step->technique == SDY_TECHNIQUE_CLEAR)
    add_clear(text, pond, step);
  else if (step->technique == SDY_TECHNIQUE_REVEAL)
    sdy_add_sentence(text,
                     _("No technique finds a next step here, so this hint reveals a duck from a "
                       "solution: it goes at (%d, %d)."),
                     duck.row, duck.col);
  else if (step->tally != NULL)
    sdy_add_tally(text, pond, step);
  else if (step->consequences != NULL)
    add_what_if(text, pond, step);
  else
    add_reason(text, pond, step);
  return g_string_free(text, FALSE);
}

char *
sdy_say_step_nudge(const SdyPond *pond, const SdyStep *step)
{
  GString *text = g_string_new(NULL);
  const SdySquare duck = first_shown(&step->evidence);
  const SdySquare supposed = first_shown(&step->crosses);

  if (step->technique == SDY_TECHNIQUE_REVEAL)
    sdy_add_sentence(text, _("No technique finds a next step here, but a duck can be revealed."));
  else if (step->consequences != NULL && !sdy_technique_is_contradiction(step->technique))
    sdy_add_sentence(text, _("What would happen if a duck sat at (%d, %d)?"), supposed.row,
                     supposed.col);
  else if (step->tally != NULL)
    sdy_add_look_at_tally(text, pond, step->tally);
  else if (step->reason.subject.members == 0)
    sdy_add_sentence(text, _("Look at what the duck at (%d, %d) rules out."), duck.row, duck.col);
  else
    sdy_add_look_at(text, pond, step->reason.subject);
  return g_string_free(text, FALSE);
}
