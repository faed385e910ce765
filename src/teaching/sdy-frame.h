/* A frame: one idea of a hint, as a short sentence and what to draw for it. It is plain data. Each
 * frame is whole in itself. It only outlines, dims and marks, so every patch keeps its colour. */
#pragma once

#include "sdy-note.h"

enum {
  SDY_MOST_WORDS_IN_FRAME = 25, /* in English */
  SDY_MOST_PARTS = 5,           /* of a sum that is written out */
};

/* The two terms of a count, each with a colour of its own. */
typedef enum {
  SDY_TERM_NEEDS, /* squares that must hold some ducks */
  SDY_TERM_ROOM,  /* squares that can hold no more than some */
  SDY_N_TERMS,
} SdyTerm;

/* What a chip names, and so whose colour it takes. */
typedef enum {
  SDY_CHIP_PATCH, /* one patch, which is outlined too */
  SDY_CHIP_PLACE, /* an outline of SDY_OUTLINE_PLACE */
  SDY_CHIP_GROUP, /* outlines of SDY_OUTLINE_GROUP */
  SDY_CHIP_NEEDS,
  SDY_CHIP_ROOM,
  SDY_CHIP_SUPPOSED,   /* supposed ducks or crosses */
  SDY_CHIP_TROUBLE,    /* an outline of SDY_OUTLINE_TROUBLE */
  SDY_CHIP_CONCLUSION, /* the ducks, crosses or note that the hint makes */
} SdyChipKind;

/* Some words of the sentence, such as "this patch", that stand for something drawn. */
typedef struct {
  guint start; /* the bytes of the text from `start` up to `end` */
  guint end;
  SdyChipKind kind;
  int patch; /* for SDY_CHIP_PATCH */
  SdySquareSet squares;
} SdyChip;

typedef enum {
  SDY_OUTLINE_PLACE,   /* units or squares under discussion */
  SDY_OUTLINE_TROUBLE, /* a unit without room, or wrong marks */
  SDY_OUTLINE_NEEDS,   /* units or notes, in the colour of that term */
  SDY_OUTLINE_ROOM,
  SDY_OUTLINE_GROUP, /* some squares that hold so many ducks; best drawn like a note */
  SDY_OUTLINE_NEW_NOTE,
} SdyOutlineRole;

/* Its squares may lie in several pieces, and outlines may overlap. */
typedef struct {
  SdyOutlineRole role;
  SdySquareSet squares;
  SdyBadge badge; /* empty for none */
} SdyFrameOutline;

typedef struct {
  SdyTerm term;
  int ducks;
  int n_parts; /* the numbers that add up to `ducks`; only the first SDY_MOST_PARTS are kept */
  int parts[SDY_MOST_PARTS];
} SdyCountTerm;

/* The running count, such as "4 needed, room for 1 + 2 = 3". The first term stands alone
 * until the second is known. */
typedef struct {
  int n_terms; /* 0 when there is no count */
  SdyCountTerm terms[SDY_N_TERMS];
} SdyRunningCount;

typedef struct {
  char *text;    /* plain text, with no coordinates or letters */
  GArray *chips; /* SdyChip, in the order of the text; they never overlap */
  char *spoken;  /* the text with each chip's place spelled out, for a screen reader */

  /* The marks and notes to draw it over, where those are not the board's own; or NULL. */
  SdyPosition *position;
  SdySquareSet spotlight; /* the rest is dimmed, with any supposed crosses there; unless empty */
  GArray *outlines;       /* SdyFrameOutline, to draw in this order */

  SdyRunningCount count;

  GArray *supposed_ducks; /* SdySquare, numbered from 1 in this order if there are several */
  SdySquareSet supposed_crosses;

  /* What the step settles. Its first frame has none, and its last has all. */
  SdySquareSet ducks;
  SdySquareSet crosses;
} SdyFrame;

SdyFrame *sdy_frame_new(void);
void sdy_frame_free(SdyFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyFrame, sdy_frame_free)
