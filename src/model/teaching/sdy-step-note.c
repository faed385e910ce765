#include "sdy-step-note.h"

#include "sdy-next-step.h"
#include "sdy-room.h"

typedef struct {
  const SdyStep *step;
  SdySquareSet open; /* after the step */
  SdyNote best;
} Choice;

/* Offers squares that hold exactly so many ducks. The fewest win, if they are few enough to take in
 * at a glance and still leave a choice. */
static void
offer(Choice *choice, SdySquareSet squares, int ducks)
{
  SdySquareSet placed = squares;

  sdy_set_intersect(&placed, &choice->step->ducks);
  sdy_set_intersect(&squares, &choice->open);
  ducks -= sdy_set_count(&placed);

  const int count = sdy_set_count(&squares);
  if (ducks > 0 && ducks <= SDY_MOST_DUCKS_IN_NOTE && count > ducks && count <= 2 * ducks + 2 &&
      (choice->best.ducks == 0 || count < sdy_set_count(&choice->best.squares)))
    choice->best = (SdyNote){ squares, ducks };
}

static void
offer_groups(Choice *choice, const GArray *groups)
{
  for (guint i = 0; i < groups->len; i++)
    offer(choice, g_array_index(groups, SdySquareSet, i), 1);
}

/* The evidence holds at least `ducks`. If no more fit, each of its groups has one. */
static void
offer_evidence(Choice *choice, const SdyPond *pond, int ducks, gboolean exactly)
{
  const SdySquareSet *evidence = &choice->step->evidence;
  g_auto(SdyRoom) room = sdy_measure_room(pond, evidence, ducks + 1);

  if (room.ducks == ducks && room.groups != NULL)
    offer_groups(choice, room.groups);
  else if (room.ducks == ducks || exactly)
    offer(choice, *evidence, ducks);
}

gboolean
sdy_find_step_note(const SdyPond *pond, const SdyPosition *position, const SdyStep *step,
                   SdyNote *note)
{
  g_autoptr(SdyPosition) after = sdy_step_apply(step, position);
  Choice choice = { step, sdy_open_squares(pond, after) };

  switch (step->technique) {
  case SDY_TECHNIQUE_TIGHT_FIT:
  case SDY_TECHNIQUE_CONFINED:
  case SDY_TECHNIQUE_CROWDING:
  case SDY_TECHNIQUE_SQUEEZE:
    offer_evidence(&choice, pond, step->reason.needed, TRUE);
    break;
  case SDY_TECHNIQUE_OVERLAP:
    offer_evidence(&choice, pond, step->reason.quota, step->reason.whole_quota);
    break;
  case SDY_TECHNIQUE_TALLY:
    /* With just enough room, every group is used. */
    if (!step->tally->supposes)
      offer_groups(&choice, step->groups);
    break;
  default:
    break;
  }
  *note = choice.best;
  return note->ducks > 0;
}
