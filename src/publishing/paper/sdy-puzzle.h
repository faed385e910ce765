/* One numbered pond on a page, with its label and its link, or as an answer. */
#pragma once

#include "sdy-level.h"
#include "sdy-page.h"

typedef struct {
  guint number;
  SdyLevel *level;
  const char *grade; /* such as "Easy", or empty */
  char *link;        /* a web address, which can be clicked in a PDF; or NULL */
  SdySquareSet solution;
} SdyPuzzle;

typedef struct {
  gboolean answers;
  gboolean colour;
  gboolean links; /* room is kept for one under every pond */
} SdyPuzzleLook;

/* The side of the largest pond that fits in that cell of the page. */
double sdy_puzzle_measure(SdyPuzzleLook look, SdyBox cell);
void sdy_puzzle_paint(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, SdyBox cell);
