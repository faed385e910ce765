/* Edits one level of a pack. Each finished change is written into the pack at once.
 *
 * If the pack is reloaded with another version of the level, that becomes an undo step. If the
 * level leaves the pack, the editor keeps it, and the next change puts it back.
 *
 * Signals:
 *   "changed"        void (SdyEditor *)  anything that a getter here returns; once per painted
 *                                        square during a stroke
 *   "level-changed"  void (SdyEditor *)  a finished change gave sdy_editor_get_level a new value
 *   "notice"         void (SdyEditor *, const char *sentence)  plain text to show once
 *   "helped"         void (SdyEditor *, int outcome, const char *sentence)  Make Unique or Finish
 *                                        for Me ended with this SdyRepairOutcome, unless cancelled
 */
#pragma once

#include "sdy-analyzer.h"
#include "sdy-pack.h"
#include "sdy-repair.h"
#include "sdy-review.h"
#include "sdy-shape.h"

#define SDY_TYPE_EDITOR (sdy_editor_get_type())
G_DECLARE_FINAL_TYPE(SdyEditor, sdy_editor, SDY, EDITOR, GObject)

/* A level that is not in the pack yet joins it with the first change. */
SdyEditor *sdy_editor_new(SdyPack *pack, SdyLevel *level);

SdyPack *sdy_editor_get_pack(SdyEditor *self);
/* The level as of the last finished change, with its name and draft flag. */
SdyLevel *sdy_editor_get_level(SdyEditor *self);
/* The pond to show, with the stroke in progress. */
const SdyPond *sdy_editor_get_pond(SdyEditor *self);
/* It follows sdy_editor_get_pond, and is up to date before "changed" is emitted. */
SdyAnalyzer *sdy_editor_get_analyzer(SdyEditor *self);

/* Painting. `symbol` is a letter or digit, or SDY_UNPAINTED to erase. Squares outside the pond
 * are ignored. A stroke or command is one undo step, or none if it changes nothing. A command
 * first ends any stroke in progress. */

void sdy_editor_begin_stroke(SdyEditor *self, char symbol);
/* Paints this square alone: the board reports every square that a drag crosses. */
void sdy_editor_add_to_stroke(SdyEditor *self, SdySquare square);
void sdy_editor_end_stroke(SdyEditor *self);
void sdy_editor_cancel_stroke(SdyEditor *self);
/* A stroke of one square. */
void sdy_editor_paint(SdyEditor *self, SdySquare square, char symbol);
/* Paints the square and all that are joined to it by sides and share its symbol. */
void sdy_editor_fill(SdyEditor *self, SdySquare square, char symbol);

/* Turns or flips the pond, and the trial ducks with it. */
void sdy_editor_transform(SdyEditor *self, SdySymmetry symmetry);
void sdy_editor_reletter(SdyEditor *self);
void sdy_editor_clear(SdyEditor *self);
/* Paint beyond the new edge, and ducks that no longer fit, come back when the pond grows again. */
void sdy_editor_resize(SdyEditor *self, int size);
/* From 1 to sdy_max_ducks_for_size. */
void sdy_editor_set_ducks(SdyEditor *self, int ducks);
/* Puts another pond in place of this one: a pasted or a generated one. */
void sdy_editor_replace_pond(SdyEditor *self, const SdyPond *pond);

gboolean sdy_editor_can_undo(SdyEditor *self);
gboolean sdy_editor_can_redo(SdyEditor *self);
void sdy_editor_undo(SdyEditor *self);
void sdy_editor_redo(SdyEditor *self);

/* Locks and trial ducks are neither saved nor undone. A lock binds Make Unique and Finish for
 * Me, not the designer, and follows its patch through relettering. */

gboolean sdy_editor_is_locked(SdyEditor *self, char symbol);
void sdy_editor_set_locked(SdyEditor *self, char symbol, gboolean locked);
const SdyPosition *sdy_editor_get_trial(SdyEditor *self);
void sdy_editor_toggle_trial_duck(SdyEditor *self, SdySquare square);
void sdy_editor_clear_trial(SdyEditor *self);

/* Help from the machine runs in the background. Any change to the pond or a lock cancels it. */

/* Each call uses another seed, so asking again after Undo gives another answer. */
void sdy_editor_start_help(SdyEditor *self, SdyHelp help);
void sdy_editor_cancel_help(SdyEditor *self);
gboolean sdy_editor_is_helping(SdyEditor *self);
/* The squares that the machine painted, if that was the step that made this pond; else empty. */
const SdySquareSet *sdy_editor_get_helped_squares(SdyEditor *self);

/* Naming and publishing */

/* Controls become spaces, a long name is cut, a taken one is numbered, a blank one is ignored. */
void sdy_editor_set_name(SdyEditor *self, const char *name);

typedef enum {
  SDY_PUBLISHING_READY,
  SDY_PUBLISHING_DOUBTFUL, /* allowed, but the verdict is not one solution: warn first */
  SDY_PUBLISHING_REFUSED,  /* unpainted squares, or the wrong number of patches */
} SdyPublishing;

/* Sets `reason`, unless NULL, to a new sentence; to NULL when ready. */
SdyPublishing sdy_editor_check_publishing(SdyEditor *self, char **reason);
/* FALSE, with nothing changed, when publishing is refused. An edit that leaves a published level
 * unfinished makes it a draft again, with a notice. */
gboolean sdy_editor_set_draft(SdyEditor *self, gboolean draft);
