/* The referee's sentences, and the short phrases that name things everywhere. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-referee.h"

enum {
  SDY_REPORT_SHOWN = 3
}; /* lines before "and N more" */

/* A sentence and the place on the pond that it is about. */
typedef struct {
  char *text;
  SdySquareSet place;
  gboolean urgent; /* a fault, rather than something still to do or a note */
} SdyRemark;

/* An array of SdyRemark that frees their texts. */
GArray *sdy_remarks_new(void);
/* Takes `text`. `place` may be NULL. */
void sdy_remarks_add(GArray *remarks, char *text, const SdySquareSet *place, gboolean urgent);

/* The referee's report as remarks: touching pairs, then rule breaks. */
GArray *sdy_say_report(const SdyPond *pond, const SdyPosition *position, gboolean overfull_first);
char *sdy_say_rule_break(const SdyPond *pond, const SdyRuleBreak *entry);
char *sdy_say_unit_count(const SdyPond *pond, SdyUnit unit, int ducks);
char *sdy_say_more(guint count);
/* The first sentences, and how many more there are. NULL when there are none. */
char *sdy_say_list(const GPtrArray *sentences, guint most, const char *separator);
const char *sdy_say_solved(void);

/* "Easy" and so on; NULL for SDY_DIFFICULTY_NONE. */
const char *sdy_say_difficulty(SdyDifficulty difficulty);
/* "10 × 10", whatever the ducks. */
char *sdy_say_dimensions(int size);
/* "7 × 7", or "10 × 10 · 2 ducks". */
char *sdy_say_size(const SdyPond *pond);
/* The same, or "10 × 10 · 2 ducks, 1 per patch": for where nothing else states the rules. */
char *sdy_say_size_in_full(const SdyPond *pond);
/* "3 of 7 ducks". */
char *sdy_say_duck_count(const SdyPond *pond, const SdyPosition *position);
/* "1:42", or "1:02:03". */
char *sdy_say_time(gint64 milliseconds);
