/* How Penpa+ packs its text into a link, and numbers the points of its board. */
#pragma once

#include "sdy-collector.h"

/* The lines of the text. */
enum {
  SDY_PENPA_HEADER,
  SDY_PENPA_MARGINS,
  SDY_PENPA_MODE,
  SDY_PENPA_PUZZLE,
  SDY_PENPA_ANSWER,
  SDY_PENPA_CELLS,
  SDY_PENPA_CHECKED_LAYERS = 7,
  SDY_PENPA_OWN_COLOURS = 14,
  SDY_PENPA_GENRES = 17,
  SDY_PENPA_N_LINES,
};

enum {
  SDY_PENPA_RIM = 2,   /* the unseen cells on each side of the canvas */
  SDY_PENPA_BLACK = 4, /* the shade with which setters mark a hole */
  SDY_PENPA_BLUE = 5,  /* open water, in a puzzle with the tag below */
};

/* What the drawing cannot say stands among the genres, since the rules are in any language. */
#define SDY_PENPA_WATER_TAG "\"regionless\""
#define SDY_PENPA_PATCH_TAG "\"stars-per-region-" /* and a digit */

/* A pond's place on a canvas. */
typedef struct {
  int width; /* of the canvas in cells, with its rim */
  int height;
  SdySquare origin; /* the pond's first square on it */
} SdyPenpaCanvas;

static inline int
sdy_penpa_cell(const SdyPenpaCanvas *canvas, SdySquare square)
{
  return (canvas->origin.row + square.row) * canvas->width + canvas->origin.col + square.col;
}

/* The name of the edge to the right of a square, or below it. */
char *sdy_penpa_edge(const SdyPenpaCanvas *canvas, SdySquare square, gboolean below);

/* Replaces common words by codes. An answer is packed without that. */
char *sdy_penpa_shorten(const char *text);
char *sdy_penpa_pack(const char *text);
/* Undoes both. The text counts towards the collector's limit. */
char *sdy_penpa_unpack(const char *data, SdyCollector *collector, GError **error);

/* For a text in the header. Penpa+ shows it as HTML. */
char *sdy_penpa_escape(const char *text);
char *sdy_penpa_unescape(const char *text);
