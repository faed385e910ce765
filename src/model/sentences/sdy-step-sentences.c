#include "sdy-step-sentences.h"

#include "sdy-unit-sentences.h"

#include <glib/gi18n.h>

static SdySquare
first_of(const SdySquareSet *set)
{
  return sdy_set_first_from(set, 0, 0);
}

static char *
list_squares(const SdySquareSet *set)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  SDY_FOR_EACH_IN_SET (square, set)
    g_ptr_array_add(names, g_strdup_printf("(%d, %d)", square.row, square.col));
  return sdy_join_list(names);
}

static void
add_clear(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdySquare duck = first_of(&step->evidence);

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

static void
add_last_square(GString *text, const SdyStep *step)
{
  const SdySquare duck = first_of(&step->ducks);

  if (step->reason.needed == 1)
    sdy_add_sentence(text, _("The only square left for that duck is (%d, %d)."), duck.row,
                     duck.col);
  else
    sdy_add_sentence(text, _("Only that many squares are left for them, so one goes at (%d, %d)."),
                     duck.row, duck.col);
}

static void
add_blocks(GString *text, const GArray *groups)
{
  if (groups != NULL)
    sdy_add_sentence(
        text,
        ngettext(
            "The other open squares fit in %u block of 2 × 2, and a block holds only one duck, as ducks cannot touch.",
            "The other open squares fit in %u blocks of 2 × 2, and a block holds only one duck, as ducks cannot touch.",
            groups->len),
        groups->len);
  else
    sdy_add_sentence(text, _("They cannot all sit on the other open squares without touching."));
}

/* These two follow a sentence that says where `ducks` ducks are needed. */
static void
add_forced(GString *text, const SdyStep *step, int ducks)
{
  const SdySquare duck = first_of(&step->ducks);

  if (ducks == 1) {
    sdy_add_sentence(text, _("The only square left for that duck is (%d, %d)."), duck.row,
                     duck.col);
    return;
  }
  sdy_add_sentence(text, _("One of them must go at (%d, %d)."), duck.row, duck.col);
  add_blocks(text, step->groups);
}

static void
add_crowders(GString *text, const SdyStep *step, int ducks)
{
  g_autofree char *list = list_squares(&step->crosses);
  const int count = sdy_set_count(&step->crosses);

  if (ducks == 1)
    sdy_add_sentence(
        text,
        /* Translators: %s is a square such as “(1, 2)”, or a list of them. */
        ngettext(
            "A duck at %s would rule out every square left for it, so that square must stay empty.",
            "A duck on any of %s would rule out every square left for it, so those squares must stay empty.",
            count),
        list);
  else
    sdy_add_sentence(
        text,
        /* Translators: %s is a square such as “(1, 2)”, or a list of them. */
        ngettext(
            "With a duck at %s they could not all fit without touching, so that square must stay empty.",
            "With a duck on any of %s they could not all fit without touching, so those squares must stay empty.",
            count),
        list);
}

static void
add_pressure(GString *text, const SdyStep *step, int ducks)
{
  if (sdy_set_is_empty(&step->ducks))
    add_crowders(text, step, ducks);
  else
    add_forced(text, step, ducks);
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

  g_autofree char *list = sdy_join_list(shares);
  if (total > 0 && reason->at_least)
    /* Translators: %s is a list, such as “2 from patch A and 1 from patch C”. */
    sdy_add_sentence(text, _("Some ducks fit nowhere else: at least %s."), list);
  else if (total > 0)
    /* Translators: %s is a list, such as “2 from patch A and 1 from patch C”. */
    sdy_add_sentence(text, _("There is room there for at most %s."), list);
  return total;
}

static void
add_overlap(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;
  const char patch = sdy_pond_get_patch_symbol(pond, g_bit_nth_lsf(reason->other.members, -1));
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
    add_pressure(text, step, reason->quota);
  else if (!reason->at_least)
    sdy_add_fills(text, reason->other);
}

static void
add_no_room(GString *text, const SdyStep *step)
{
  const int room = step->reason.available;

  if (room == 0)
    sdy_add_sentence(text, _("But no square there is left open."));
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

/* Every reason that is about units starts from the ducks that they need. */
static void
add_reason(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyReason *reason = &step->reason;

  sdy_add_needs(text, pond, reason->subject, reason->needed);
  switch (step->technique) {
  case SDY_TECHNIQUE_LAST_SQUARE:
    add_last_square(text, step);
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
  default:
    add_pressure(text, step, reason->needed);
  }
}

static void
add_what_if(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdySquare supposed = first_of(&step->crosses);
  int number = 1;

  /* Translators: the imagined ducks are drawn on the pond with numbers. */
  sdy_add_sentence(text, _("Suppose duck 1 sits at (%d, %d)."), supposed.row, supposed.col);
  for (guint i = 0; i < step->consequences->len; i++) {
    const SdyStep *next = g_ptr_array_index(step->consequences, i);
    const gboolean has_duck = !sdy_set_is_empty(&next->ducks);

    number += has_duck;
    if (has_duck && next->technique != SDY_TECHNIQUE_SQUEEZE)
      sdy_add_forced_duck(text, pond, next->reason.subject, number, first_of(&next->ducks));
    else
      add_reason(text, pond, next);
  }
  sdy_add_sentence(text, _("That is a dead end, so (%d, %d) must stay empty."), supposed.row,
                   supposed.col);
}

char *
sdy_say_step(const SdyPond *pond, const SdyStep *step)
{
  GString *text = g_string_new(NULL);
  const SdySquare duck = first_of(&step->ducks);

  if (step->reason.after_steps)
    sdy_add_sentence(text, _("Solving this pond step by step leads to a dead end."));

  if (step->technique == SDY_TECHNIQUE_CLEAR)
    add_clear(text, pond, step);
  else if (step->technique == SDY_TECHNIQUE_REVEAL)
    sdy_add_sentence(text,
                     _("No technique finds a next step here, so this hint reveals a duck from a "
                       "solution: it goes at (%d, %d)."),
                     duck.row, duck.col);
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
  const SdySquare duck = first_of(&step->evidence);
  const SdySquare supposed = first_of(&step->crosses);

  if (step->technique == SDY_TECHNIQUE_REVEAL)
    sdy_add_sentence(text, _("No technique finds a next step here, but a duck can be revealed."));
  else if (step->consequences != NULL)
    sdy_add_sentence(text, _("What would happen if a duck sat at (%d, %d)?"), supposed.row,
                     supposed.col);
  else if (step->reason.subject.members == 0)
    sdy_add_sentence(text, _("Look at what the duck at (%d, %d) rules out."), duck.row, duck.col);
  else
    sdy_add_look_at(text, pond, step->reason.subject);
  return g_string_free(text, FALSE);
}
