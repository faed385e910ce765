/* Decides which search runs when. docs/benchmarks/solver.md tells how each of them works. */
#include "sdy-solver.h"

#include "sdy-backtrack.h"
#include "sdy-encoding.h"
#include "sdy-sprint.h"

enum {
  SPRINT_STEPS = 400,
  FIRST_TURN_STEPS = 500,
  STEPS_BEFORE_LEARNING = 4000,
};

/* Learning wins where ducks barely fit. With room to spare the hard part is counting, which
 * matching does at once and learning very slowly. */
static guint64
learning_share(const SdyTerrain *terrain, guint64 backtracking_steps)
{
  const gboolean crowded = terrain->size < 4 * (terrain->ducks + 1);

  return crowded ? 12 * backtracking_steps : backtracking_steps / 2;
}

/* Turns grow longer, so either search finishes in the end. Starting again from the root, with the
 * blame that it has gathered, also gets backtracking out of an unlucky first choice. */
static void
take_turns(SdyQuest *quest, SdyField *field)
{
  SdyBacktrack backtrack = { quest, field };
  g_autoptr(SdyEncoding) encoding = NULL;

  for (guint64 steps = FIRST_TURN_STEPS; !quest->over; steps += steps / 4) {
    sdy_quest_begin_turn(quest, steps);
    sdy_backtrack_take_turn(&backtrack);
    if (quest->over || quest->result.steps < STEPS_BEFORE_LEARNING)
      continue;
    if (encoding == NULL)
      encoding = sdy_encoding_new(field);
    sdy_quest_begin_turn(quest, learning_share(field->terrain, steps));
    sdy_encoding_take_turn(encoding, quest);
  }
}

static void
search_field(SdyQuest *quest, const SdyPond *pond)
{
  SdyTerrain terrain;
  SdyField field;

  if (sdy_field_init(&field, &terrain, pond) &&
      sdy_field_mark(&field, quest->options->ducks, quest->options->crosses))
    take_turns(quest, &field);
  else
    sdy_quest_finish(quest);
}

SdySolveResult
sdy_solve(const SdyPond *pond, const SdySolveOptions *options, GCancellable *cancellable)
{
  SdyQuest quest;

  sdy_quest_init(&quest, options, cancellable);
  if (!quest.over && sdy_sprint_suits(pond, options)) {
    sdy_quest_begin_turn(&quest, SPRINT_STEPS);
    sdy_sprint_take_turn(pond, &quest);
  }
  if (!quest.over)
    search_field(&quest, pond);
  return quest.result;
}

SdyVerdict
sdy_verdict_of(const SdyPond *pond, const SdySolveResult *result)
{
  if (!sdy_pond_is_finished(pond))
    return SDY_VERDICT_UNFINISHED;
  if (result->count >= 2)
    return SDY_VERDICT_SEVERAL;
  if (!result->complete)
    return SDY_VERDICT_UNKNOWN;
  return result->count == 1 ? SDY_VERDICT_ONE : SDY_VERDICT_NONE;
}
