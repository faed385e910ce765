/* One numbered pond on a page, with its label and its link, or as an answer. */
#pragma once

#include "sdy-page.h"
#include "sdy-sheet.h"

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
