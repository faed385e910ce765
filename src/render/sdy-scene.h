/* A scene: everything that is to be drawn on a pond, as plain data. */
#pragma once

#include "sdy-palette.h"
#include "sdy-position.h"

typedef enum {
  SDY_CELL_DUCK = 1 << 0,
  SDY_CELL_CROSS = 1 << 1,
  SDY_CELL_RULED_OUT = 1 << 2, /* an automatic cross */
  SDY_CELL_FAINT_DUCK = 1 << 3,
  SDY_CELL_CONFLICT = 1 << 4, /* the mark here breaks a rule, or is a mistake */
  SDY_CELL_OVERFULL = 1 << 5,
  SDY_CELL_VEILED = 1 << 6, /* outside the place being pointed at */
  SDY_CELL_OUTLINED = 1 << 7,
  SDY_CELL_DEAD_END = 1 << 8,
  SDY_CELL_HINT_DUCK = 1 << 9,
  SDY_CELL_HINT_CROSS = 1 << 10,
  SDY_CELL_SUPPOSED_CROSS = 1 << 11,
  SDY_CELL_RIVAL = 1 << 12, /* solutions differ here */
  SDY_CELL_LOCKED = 1 << 13,
  SDY_CELL_CURSOR = 1 << 14,
  SDY_CELL_CHANGED = 1 << 15, /* repainted by the machine */
} SdyCellMark;

enum {
  SDY_GROUPED = 1 << 4
};

typedef struct {
  guint16 marks; /* SdyCellMark */
  guint8 number; /* shown with the mark, unless 0 */
  guint8 group;  /* 0, or SDY_GROUPED with bit n set if the square's group ends on side n */
} SdyCell;

typedef enum {
  SDY_LINE_OPEN,
  SDY_LINE_SATISFIED,
  SDY_LINE_OVERFULL,
} SdyLineState;

typedef struct {
  const SdyPond *pond; /* borrowed */
  gboolean letters;
  guint8 colours[SDY_MAX_PATCHES];
  SdyLineState lines[2][SDY_MAX_SIZE]; /* by SDY_UNIT_ROW or SDY_UNIT_COLUMN */
  SdyCell cells[SDY_MAX_SIZE][SDY_MAX_SIZE];
} SdyScene;

/* A bare pond. Letters are on when a patch is split, since borders then do not tell them apart. */
void sdy_scene_init(SdyScene *scene, const SdyPond *pond);
void sdy_scene_mark(SdyScene *scene, const SdySquareSet *squares, SdyCellMark mark);
/* Takes these marks off every square. */
void sdy_scene_unmark(SdyScene *scene, guint marks);
/* Veils everything but the place, unless that is empty. */
void sdy_scene_spotlight(SdyScene *scene, const SdySquareSet *place);
/* Draws one outline around the squares. */
void sdy_scene_group(SdyScene *scene, const SdySquareSet *squares);
/* Adds the ducks and crosses with the referee's view of them. */
void sdy_scene_add_position(SdyScene *scene, const SdyPosition *position, gboolean conflicts);
int sdy_scene_get_colour(const SdyScene *scene, SdySquare square);
