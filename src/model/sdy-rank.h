/* A pond's place in order of difficulty: by grade, then by score, then by size. */
#pragma once

#include "sdy-deduce.h"

typedef struct {
  SdyDifficulty grade; /* a pond with none comes last */
  int score;
  int size;
} SdyRank;

/* Scores the pond if it has a grade, which is slow. */
SdyRank sdy_find_rank(const SdyPond *pond, SdyDifficulty grade, GCancellable *cancellable);
/* Easiest first. Both point to an SdyRank, or to a struct that begins with one. */
int sdy_compare_ranks(gconstpointer a, gconstpointer b);
