#include "sdy-deduce.h"

#define EASY SDY_DIFFICULTY_EASY
#define MEDIUM SDY_DIFFICULTY_MEDIUM
#define HARD SDY_DIFFICULTY_HARD
#define EXPERT SDY_DIFFICULTY_EXPERT

/* With several ducks nothing starts without crowding, so the middle techniques rank lower. */
static const struct {
  const char *keyword;
  SdyDifficulty with_one_duck;
  SdyDifficulty with_several;
} techniques[] = {
  [SDY_TECHNIQUE_CLEAR] = { "clear", EASY, EASY },
  [SDY_TECHNIQUE_LAST_SQUARE] = { "last-square", EASY, EASY },
  [SDY_TECHNIQUE_TIGHT_FIT] = { "tight-fit", EASY, EASY },
  [SDY_TECHNIQUE_CONFINED] = { "confined", EASY, EASY },
  [SDY_TECHNIQUE_CROWDING] = { "crowding", MEDIUM, EASY },
  [SDY_TECHNIQUE_PAIR] = { "pair", MEDIUM, MEDIUM },
  [SDY_TECHNIQUE_COUNTING] = { "counting", HARD, MEDIUM },
  [SDY_TECHNIQUE_SQUEEZE] = { "squeeze", HARD, MEDIUM },
  [SDY_TECHNIQUE_OVERLAP] = { "overlap", HARD, HARD },
  [SDY_TECHNIQUE_WHAT_IF] = { "what-if", EXPERT, EXPERT },
  [SDY_TECHNIQUE_DEEP_WHAT_IF] = { "deep-what-if", EXPERT, EXPERT },
  [SDY_TECHNIQUE_REVEAL] = { "reveal", SDY_DIFFICULTY_BEYOND, SDY_DIFFICULTY_BEYOND },
  [SDY_TECHNIQUE_NO_ROOM] = { "no-room" },
  [SDY_TECHNIQUE_OUTNUMBERED] = { "outnumbered" },
  [SDY_TECHNIQUE_IMBALANCE] = { "imbalance" },
};

const char *
sdy_technique_get_keyword(SdyTechnique technique)
{
  g_return_val_if_fail(technique < G_N_ELEMENTS(techniques), NULL);

  return techniques[technique].keyword;
}

SdyDifficulty
sdy_technique_get_grade(SdyTechnique technique, int ducks)
{
  g_return_val_if_fail(technique < G_N_ELEMENTS(techniques), SDY_DIFFICULTY_NONE);

  return ducks == 1 ? techniques[technique].with_one_duck : techniques[technique].with_several;
}

const char *
sdy_difficulty_get_keyword(SdyDifficulty difficulty)
{
  static const char *const keywords[] = { NULL, "easy", "medium", "hard", "expert", "beyond" };

  g_return_val_if_fail(difficulty < G_N_ELEMENTS(keywords), NULL);

  return keywords[difficulty];
}

SdyStep *
sdy_step_new(SdyTechnique technique)
{
  SdyStep *step = g_new0(SdyStep, 1);

  step->technique = technique;
  return step;
}

void
sdy_step_free(SdyStep *step)
{
  if (step == NULL)
    return;
  g_clear_pointer(&step->groups, g_array_unref);
  g_clear_pointer(&step->chain, g_array_unref);
  g_clear_pointer(&step->consequences, g_ptr_array_unref);
  g_free(step);
}

SdyPosition *
sdy_step_apply(const SdyStep *step, const SdyPosition *position)
{
  g_autoptr(SdyPosition) crossed =
      sdy_position_with_marks(position, &step->crosses, SDY_MARK_CROSS);

  return sdy_position_with_marks(crossed, &step->ducks, SDY_MARK_DUCK);
}
