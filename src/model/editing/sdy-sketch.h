/* One snapshot in the editor's history: the pond, and what a level cannot hold. Immutable. */
#pragma once

#include "sdy-shape.h"

typedef struct {
  SdyPond *pond;
  /* What a larger pond would show beyond this one's edges, or NULL if it was never shrunk. */
  SdyPond *margin;
  int wanted_ducks; /* which a small pond may have no room for */
  /* For each letter, the one that its patch had before any relettering. Locks go by these. */
  char first_letter[128];

  /* About the step that led here: */
  SdySymmetry symmetry;
  SdySquareSet helped;
} SdySketch;

SdySketch *sdy_sketch_new(const SdyPond *pond);
void sdy_sketch_free(gpointer sketch);
/* Whether the designer could see no difference. */
gboolean sdy_sketch_equal(gconstpointer a, gconstpointer b);

/* Keeps the margin, so `pond` has the same size. */
SdySketch *sdy_sketch_with_pond(const SdySketch *sketch, const SdyPond *pond);
SdySketch *sdy_sketch_with_paint(const SdySketch *sketch, const SdySquareSet *squares, char symbol);
/* Notes the squares in which `pond` differs. */
SdySketch *sdy_sketch_with_help(const SdySketch *sketch, const SdyPond *pond);
SdySketch *sdy_sketch_with_ducks(const SdySketch *sketch, int ducks);
SdySketch *sdy_sketch_start_over(const SdySketch *sketch, const SdyPond *pond);
SdySketch *sdy_sketch_transform(const SdySketch *sketch, SdySymmetry symmetry);
SdySketch *sdy_sketch_reletter(const SdySketch *sketch);
SdySketch *sdy_sketch_resize(const SdySketch *sketch, int size);
