/* What the person is looking for in the library. */
#pragma once

#include "sdy-context.h"

/* 0 and SDY_DIFFICULTY_NONE stand for any. */
typedef struct {
  int size;
  int ducks;
  SdyDifficulty difficulty;
} SdyPondKind;

/* { 0 } is empty. */
typedef struct {
  SdyPondKind chosen; /* in the filters */
  gboolean unsolved;
  /* What was typed, in parts. A level matches by having all of the text in its name, or by being of
   * the kind and having the other words there. */
  char *text;
  SdyPondKind typed;
  char *other_words;
} SdyQuery;

/* Reads sizes such as "10x10", counts such as "two ducks" and grades such as "hard". */
void sdy_query_set_text(SdyQuery *query, const char *text);
void sdy_query_clear(SdyQuery *query);
gboolean sdy_query_is_empty(const SdyQuery *query);
gboolean sdy_query_needs_grades(const SdyQuery *query);
/* A level that is not graded yet matches no difficulty, but is queued for grading. */
gboolean sdy_query_matches(const SdyQuery *query, const SdyContext *context, SdyLevel *level);
