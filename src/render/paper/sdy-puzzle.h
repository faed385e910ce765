/* One numbered pond on a page, with its label and its link, or as an answer. */
#pragma once

#include "sdy-figure.h"
#include "sdy-page.h"

/* Any of the texts may be NULL. */
typedef struct {
  SdyFigure figure; /* one with a solution is also on the answer pages */
  const char *name;
  const char *size;  /* such as "7 × 7" */
  const char *grade; /* such as "Easy" */
  const char *link;  /* a web address, which can be clicked in a PDF */
} SdySheetPond;

/* Its texts are never NULL. */
typedef struct {
  guint number;
  char *name;
  char *size;
  char *grade;
  char *link;
  SdyPond *pond;
  SdyPatchColours colours;
  SdySquareSet solution;
} SdyPuzzle;

typedef struct {
  gboolean answers;
  gboolean colour;
  gboolean links; /* room is kept for one under every pond */
} SdyPuzzleLook;

SdyPuzzle *sdy_puzzle_new(guint number, const SdySheetPond *pond);
void sdy_puzzle_free(SdyPuzzle *self);

/* The side of the largest pond that the place has room for. */
double sdy_puzzle_measure(SdyPuzzleLook look, SdyBox place);
void sdy_puzzle_paint(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, SdyBox place);
