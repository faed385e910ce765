/* Ponds on paper: pages of puzzles under the rules, then pages of answers. */
#pragma once

#include "sdy-pond.h"

#include <cairo.h>

typedef struct SdySheet SdySheet;

typedef enum {
  SDY_PAPER_A4,
  SDY_PAPER_LETTER,
} SdyPaper;

/* Whether a page can be laid out for this many ponds: 1, 2, 4 or 6. */
gboolean sdy_sheet_can_hold(int per_page);

/* `title` heads each page and may be NULL. A sheet may move to another thread. */
SdySheet *sdy_sheet_new(const char *title, int per_page, gboolean with_answers);
void sdy_sheet_free(SdySheet *self);

/* `caption`, such as "7 × 7 · Easy", and `solution` may be NULL. A pond with no solution is left
 * off the answer pages. */
void sdy_sheet_add(SdySheet *self, const char *name, const char *caption, const SdyPond *pond,
                   const SdySquareSet *solution);

int sdy_sheet_get_n_pages(const SdySheet *self);
/* Draws a page, counted from 0, on paper of that size in any unit. It leaves margins of its own,
 * so give it the whole paper (gtk_print_operation_set_use_full_page). */
void sdy_sheet_draw_page(const SdySheet *self, cairo_t *cr, int page, double width, double height);
GBytes *sdy_sheet_to_pdf(const SdySheet *self, SdyPaper paper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdySheet, sdy_sheet_free)
