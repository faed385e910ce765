/* A frame: one idea of a hint, as a short sentence and what to draw for it. It is plain data. Each
 * frame is whole in itself, and is drawn over the position that the hint was found in. */
#pragma once

#include "sdy-square.h"

enum {
  SDY_MOST_WORDS_IN_FRAME = 25, /* in English */
  SDY_NO_BADGE = -1,
  SDY_MOST_PARTS = 5, /* of a sum that is written out */
};

/* The two colours of a count. */
typedef enum {
  SDY_SHADE_NEEDS, /* squares that must hold some ducks */
  SDY_SHADE_ROOM,  /* squares that can hold no more than some */
  SDY_N_SHADES,
} SdyShade;

/* What a chip names, and so whose colour it takes. */
typedef enum {
  SDY_CHIP_PATCH,      /* one patch, which is outlined too */
  SDY_CHIP_PLACE,      /* an outline of SDY_OUTLINE_PLACE */
  SDY_CHIP_GROUP,      /* outlines of at most, at least or exactly so many ducks */
  SDY_CHIP_NEEDS,      /* SDY_SHADE_NEEDS and its outlines */
  SDY_CHIP_ROOM,       /* SDY_SHADE_ROOM and its outlines */
  SDY_CHIP_SUPPOSED,   /* supposed ducks or crosses */
  SDY_CHIP_TROUBLE,    /* an outline of SDY_OUTLINE_TROUBLE */
  SDY_CHIP_CONCLUSION, /* the ducks or crosses that the hint settles */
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
  SDY_OUTLINE_NEEDS,   /* whole units, in the colour of that shade, with the ducks that they lack */
  SDY_OUTLINE_ROOM,    /* the same */
  SDY_OUTLINE_AT_MOST, /* a group of squares that holds so many ducks; best drawn like a note */
  SDY_OUTLINE_AT_LEAST,
  SDY_OUTLINE_EXACTLY,
  SDY_OUTLINE_AGAIN, /* a group whose duck would count a second time */
} SdyOutlineRole;

/* Its squares may lie in several pieces, and outlines may overlap. */
typedef struct {
  SdyOutlineRole role;
  SdySquareSet squares;
  int badge; /* a number of ducks to show on it, or SDY_NO_BADGE */
} SdyFrameOutline;

typedef struct {
  SdyShade shade;
  int ducks;
  int n_parts; /* the numbers that add up to `ducks`; only the first SDY_MOST_PARTS are kept */
  int parts[SDY_MOST_PARTS];
} SdyCountTerm;

/* The running count, such as "4 needed, room for 1 + 2 = 3, 1 short". The first term stands alone
 * until the second is known. */
typedef struct {
  int n_terms; /* 0 when there is no count */
  SdyCountTerm terms[SDY_N_SHADES];
} SdyRunningCount;

typedef struct {
  char *text;    /* plain text, with no coordinates or letters */
  GArray *chips; /* SdyChip, in the order of the text; they never overlap */
  char *spoken;  /* the text with each chip's place spelled out, for a screen reader */

  SdySquareSet spotlight; /* the rest is dimmed, with any supposed crosses there; unless empty */
  GArray *outlines;       /* SdyFrameOutline, to draw in this order */

  /* Only open squares are shaded. One that is in both shades shows both, since the argument is that
   * one lies within the other. Where two units of one shade cross, a duck counts for both, and the
   * square is in `shaded_twice` as well. */
  SdySquareSet shaded[SDY_N_SHADES];
  SdySquareSet shaded_twice[SDY_N_SHADES];
  SdyRunningCount count;

  GArray *supposed_ducks; /* SdySquare, numbered from 1 in this order if there are several */
  SdySquareSet supposed_crosses;

  /* What the hint settles. Only its last frame has any. */
  SdySquareSet ducks;
  SdySquareSet crosses;
} SdyFrame;

SdyFrame *sdy_frame_new(void);
void sdy_frame_free(SdyFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyFrame, sdy_frame_free)
