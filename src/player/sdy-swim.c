#include "sdy-swim.h"

static const struct {
  int size;
  int ducks;
  SdyDifficulty difficulty;
  int quick_seconds;
} depths[SDY_DEEPEST_SWIM] = {
  { 5, 1, SDY_DIFFICULTY_EASY, 60 },      { 6, 1, SDY_DIFFICULTY_EASY, 75 },
  { 7, 1, SDY_DIFFICULTY_EASY, 90 },      { 6, 1, SDY_DIFFICULTY_MEDIUM, 120 },
  { 7, 1, SDY_DIFFICULTY_MEDIUM, 150 },   { 8, 1, SDY_DIFFICULTY_MEDIUM, 180 },
  { 8, 1, SDY_DIFFICULTY_HARD, 240 },     { 9, 1, SDY_DIFFICULTY_HARD, 300 },
  { 9, 2, SDY_DIFFICULTY_EASY, 360 },     { 9, 1, SDY_DIFFICULTY_EXPERT, 420 },
  { 9, 2, SDY_DIFFICULTY_MEDIUM, 480 },   { 10, 2, SDY_DIFFICULTY_MEDIUM, 600 },
  { 11, 1, SDY_DIFFICULTY_EXPERT, 600 },  { 10, 2, SDY_DIFFICULTY_HARD, 780 },
  { 10, 2, SDY_DIFFICULTY_EXPERT, 1020 }, { 12, 2, SDY_DIFFICULTY_EXPERT, 1500 },
};

SdyRecipe
sdy_swim_get_recipe(int depth, guint64 seed)
{
  return (SdyRecipe){ depths[depth - 1].size, depths[depth - 1].ducks, depths[depth - 1].difficulty,
                      seed };
}

int
sdy_swim_get_next_depth(int depth, const SdyResult *result)
{
  /* Beating their own usual time is quick too, so a slow player still gets harder ponds. */
  const gint64 quick = MAX(depths[depth - 1].quick_seconds * 1000, result->usual);

  if (result->shown || result->score.helped)
    return MAX(depth - 1, 1);
  return MIN(depth + (result->score.milliseconds <= quick), SDY_DEEPEST_SWIM);
}
