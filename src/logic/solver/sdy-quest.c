#include "sdy-quest.h"

enum {
  STEPS_PER_CANCEL_CHECK = 32
};

void
sdy_quest_init(SdyQuest *quest, const SdySolveOptions *options, GCancellable *cancellable)
{
  /* Member by member, as clearing `remembered` would show in the time of a small pond. */
  quest->options = options;
  quest->cancellable = cancellable;
  quest->result = (SdySolveResult){ .complete = options->limit == 0 };
  quest->over = quest->result.complete;
}

void
sdy_quest_begin_turn(SdyQuest *quest, guint64 steps)
{
  quest->turn_end = quest->result.steps + steps;
  quest->n_earlier = (int) quest->result.count;
}

gboolean
sdy_quest_step(SdyQuest *quest)
{
  const guint64 steps = quest->result.steps;

  quest->over |=
      steps >= quest->options->budget ||
      (steps % STEPS_PER_CANCEL_CHECK == 0 && g_cancellable_is_cancelled(quest->cancellable));
  if (quest->over || steps >= quest->turn_end)
    return FALSE;
  quest->result.steps++;
  return TRUE;
}

gboolean
sdy_quest_record(SdyQuest *quest, const SdySquareSet *solution)
{
  SdySolveResult *result = &quest->result;

  for (int i = 0; i < quest->n_earlier; i++) {
    if (sdy_set_equal(&quest->remembered[i], solution))
      return TRUE;
  }
  if (result->count == 0)
    result->first = *solution;
  if (result->count < SDY_QUEST_MEMORY)
    quest->remembered[result->count] = *solution;
  else
    quest->turn_end = G_MAXUINT64;
  if (quest->options->solutions != NULL)
    g_array_append_vals(quest->options->solutions, solution, 1);
  if (++result->count == quest->options->limit)
    sdy_quest_finish(quest);
  return !quest->over;
}

void
sdy_quest_finish(SdyQuest *quest)
{
  quest->over = TRUE;
  quest->result.complete = TRUE;
}
