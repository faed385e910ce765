#include "sdy-tally-sentences.h"

#include "sdy-unit-sentences.h"

#include <glib/gi18n.h>

/* The units of one kind on a side, and the ducks that they lack. */
typedef struct {
  SdyUnitSet units;
  int ducks;
  SdyUnitSet twice; /* those that are listed again, which `ducks` leaves out */
} Part;

static Part
get_part(const SdyTallySide *side, SdyUnitKind kind)
{
  Part part = { .units.kind = kind, .twice.kind = kind };

  for (int i = 0; i < side->count; i++) {
    const guint32 bit = side->units[i].kind == kind ? 1U << side->units[i].index : 0;

    part.ducks += (bit & ~part.units.members) != 0 ? side->lacking[i] : 0;
    part.twice.members |= bit & part.units.members;
    part.units.members |= bit;
  }
  return part;
}

static void
add_needs(GString *text, const SdyPond *pond, const SdyTallySide *needs)
{
  int said = 0;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    const Part part = get_part(needs, kind);

    if (part.units.members == 0)
      continue;
    sdy_add_needs(text, pond, part.units, part.ducks);
    said = part.ducks;
    if (part.twice.members != 0) {
      g_autofree char *name = sdy_name_units(pond, part.twice);

      /* Translators: %s names a place, such as “patch A” or “rows 1 and 2”. */
      sdy_add_sentence(text, _("Count twice the ducks here: %s."), name);
    }
  }
  if (said != needs->ducks)
    /* Translators: a sum of ducks. */
    sdy_add_sentence(text, _("That makes %d."), needs->ducks);
}

static void
add_room(GString *text, const SdyPond *pond, const SdyTally *tally)
{
  g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
  const int blocks = (int) tally->blocks->len;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    const Part part = get_part(&tally->room, kind);

    if (part.units.members != 0)
      g_ptr_array_add(places, sdy_name_units(pond, part.units));
  }

  g_autofree char *list = sdy_join_list(places, FALSE);
  if (places->len > 0)
    sdy_add_sentence(text,
                     /* Translators: %s names places, such as “row 3 and patch A”. */
                     ngettext("At most %d of them can go here: %s.",
                              "At most %d of them can go here: %s.", tally->room.ducks),
                     tally->room.ducks, list);

  g_ptr_array_set_size(places, 0);
  for (int i = 0; i < blocks; i++) {
    SdySquareSet corner = { 0 };

    sdy_set_add(&corner, g_array_index(tally->blocks, SdySquare, i));
    g_ptr_array_add(places, sdy_list_squares(&corner, FALSE));
  }

  g_autofree char *corners = sdy_join_list(places, FALSE);
  if (blocks == 0)
    sdy_add_sentence(text, _("No other square is left for them."));
  else
    sdy_add_sentence(
        text,
        /* Translators: %s is a square such as “(1, 2)”, or a list of them. */
        ngettext(
            "What is left is covered by %d block of 2 × 2, with its top left at %s, and a block holds only one duck.",
            "What is left is covered by %d blocks of 2 × 2, with their top left at %s, and a block holds only one duck.",
            blocks),
        blocks, corners);
}

void
sdy_add_tally(GString *text, const SdyPond *pond, const SdyStep *step)
{
  const SdyTally *tally = step->tally;
  const gboolean places_duck = !sdy_set_is_empty(&step->ducks);
  const int room = sdy_tally_get_room(tally);
  g_autofree char *settled = sdy_list_squares(places_duck ? &step->ducks : &step->crosses, TRUE);

  if (tally->supposes)
    sdy_add_sentence(text,
                     /* Translators: %s is a square such as “(1, 2)”. */
                     places_duck ? _("Suppose %s stays empty.")
                                 : _("Suppose a duck sits at %s, and cross out what it rules out."),
                     settled);
  add_needs(text, pond, &tally->needs);
  add_room(text, pond, tally);
  if (!tally->supposes) {
    /* Translators: %s is a square such as “(1, 2)”, or a list joined by “or”. */
    sdy_add_sentence(text,
                     _("That is only just enough room, and a duck at %s would waste some of it."),
                     settled);
    return;
  }
  sdy_add_sentence(text,
                   /* Translators: the second number is that of the ducks that are needed. */
                   ngettext("That would be room for only %d duck, not %d.",
                            "That would be room for only %d ducks, not %d.", room),
                   room, tally->needs.ducks);
  /* Translators: %s is a square such as “(1, 2)”. */
  sdy_add_sentence(text, places_duck ? _("So a duck goes at %s.") : _("So %s must stay empty."),
                   settled);
}

void
sdy_add_look_at_tally(GString *text, const SdyPond *pond, const SdyTally *tally)
{
  sdy_add_look_at(text, pond, get_part(&tally->needs, tally->needs.units[0].kind).units);
}
