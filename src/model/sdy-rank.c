#include "sdy-rank.h"

SdyRank
sdy_find_rank(const SdyPond *pond, SdyDifficulty grade, GCancellable *cancellable)
{
  return (SdyRank){ grade, grade != SDY_DIFFICULTY_NONE ? sdy_score(pond, cancellable) : 0,
                    sdy_pond_get_size(pond) };
}

static int
get_step(SdyDifficulty grade)
{
  return grade != SDY_DIFFICULTY_NONE ? (int) grade : SDY_DIFFICULTY_BEYOND + 1;
}

int
sdy_compare_ranks(gconstpointer a, gconstpointer b)
{
  const SdyRank *first = a;
  const SdyRank *second = b;

  if (first->grade != second->grade)
    return get_step(first->grade) - get_step(second->grade);
  return first->score != second->score ? first->score - second->score : first->size - second->size;
}
