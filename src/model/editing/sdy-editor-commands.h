/* The changes that a designer makes. Each is one undo step, or none if it changes nothing.
 * `symbol` is a letter or digit, or SDY_UNPAINTED to erase. Squares outside the pond are ignored. */
#pragma once

#include "sdy-editor.h"

/* Paints this square as part of a stroke: the board reports every square that a drag crosses. */
void sdy_editor_add_to_stroke(SdyEditor *self, SdySquare square, char symbol);
void sdy_editor_paint(SdyEditor *self, SdySquare square, char symbol);
/* Paints the square and all that are joined to it by sides and share its symbol. */
void sdy_editor_fill(SdyEditor *self, SdySquare square, char symbol);
/* Turns or flips the pond, and the trial ducks with it. */
void sdy_editor_transform(SdyEditor *self, SdySymmetry symmetry);
/* Locks and colours follow their patches. */
void sdy_editor_reletter(SdyEditor *self);
void sdy_editor_clear(SdyEditor *self);
/* Puts another level's pond and colours in place of this one's: a pasted or a generated one. */
void sdy_editor_replace_pond(SdyEditor *self, SdyLevel *other);

/* A lock binds Make Unique and Finish for Me, not the designer. */
gboolean sdy_editor_is_locked(SdyEditor *self, char symbol);
void sdy_editor_set_locked(SdyEditor *self, char symbol, gboolean locked);
/* Trial ducks are not saved. */
const SdyPosition *sdy_editor_get_trial(SdyEditor *self);
void sdy_editor_toggle_trial_duck(SdyEditor *self, SdySquare square);
void sdy_editor_clear_trial(SdyEditor *self);
/* The squares that the machine painted, if that was the last step; else empty. */
const SdySquareSet *sdy_editor_get_helped_squares(SdyEditor *self);

typedef enum {
  SDY_PUBLISHING_READY,
  SDY_PUBLISHING_FLAWED,  /* allowed, but the verdict is not one solution: warn first */
  SDY_PUBLISHING_REFUSED, /* unpainted squares, or the wrong number of patches */
} SdyPublishing;

/* Sets `reason`, unless NULL, to a new sentence; to NULL when ready. */
SdyPublishing sdy_editor_check_publishing(SdyEditor *self, char **reason);
/* FALSE, with nothing changed, when publishing is refused. An edit that leaves a published level
 * unfinished makes it a draft again, with a notice. */
gboolean sdy_editor_set_draft(SdyEditor *self, gboolean draft);
