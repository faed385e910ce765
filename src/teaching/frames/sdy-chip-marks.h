/* The marks that show where the chips of a sentence are: “<1>This row</1> needs <2>a duck</2>.”
 * A translation may put them in any order. */
#pragma once

#include <glib.h>

enum {
  SDY_MOST_CHIPS_IN_SENTENCE = 2
};

typedef struct {
  int number;  /* from 1 */
  guint start; /* bytes of the sentence without its marks */
  guint end;
} SdyChipMark;

/* Returns the sentence without its marks, and adds an SdyChipMark to `marks` for each pair in turn.
 * A mark that lacks its partner or lies within another pair only disappears. */
char *sdy_strip_chip_marks(const char *sentence, GArray *marks);
