/* What a screen reader says of a scene's squares. */
#pragma once

#include "sdy-scene.h"

/* All that is said of one square. Compare with memcmp. */
typedef struct {
  SdyMarks marks;
  guint16 pointing;
  guint16 outlined; /* bit n is set if an outline of kind n holds the square */
  char note[8];     /* the badge of the latest note that does */
  char symbol;
  guint8 first_line_number; /* narrow enough to leave no padding */
} SdySquareFacts;

SdySquareFacts sdy_scene_get_facts(const SdyScene *scene, SdySquare square);
/* "Row 3, column 2, patch B, crossed out". */
char *sdy_say_square(SdySquare square, const SdySquareFacts *facts);
/* "Yellow stripes", for colour 0. */
const char *sdy_say_highlight(int colour);
char *sdy_say_introduction(const char *title, const SdyPond *pond);
/* Names the square if only one differs, and otherwise counts them. */
char *sdy_say_pond_change(const SdyPond *before, const SdyPond *after);
/* Only its row, column and patch. */
char *sdy_say_painted_square(SdySquare square, char symbol);
