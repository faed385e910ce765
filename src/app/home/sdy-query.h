/* What the person is looking for in the library. */
#pragma once

#include "sdy-context.h"

typedef struct {
  char *text;               /* as sdy_query_fold gives it; NULL for any name */
  int size;                 /* 0 for any */
  SdyDifficulty difficulty; /* SDY_DIFFICULTY_NONE for any */
  gboolean unsolved;
} SdyQuery;

/* Text without its case and accents. */
char *sdy_query_fold(const char *text);
gboolean sdy_query_is_empty(const SdyQuery *query);
/* A level that is not graded yet matches no difficulty, but is queued for grading. */
gboolean sdy_query_matches(const SdyQuery *query, const SdyContext *context, SdyLevel *level);
