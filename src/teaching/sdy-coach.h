/* Finds hints for a game in the background, and takes the player through each one.
 * Signal: "changed". */
#pragma once

#include "sdy-frames.h"
#include "sdy-game.h"

typedef enum {
  SDY_COACH_SILENT,
  SDY_COACH_THINKING,
  SDY_COACH_NUDGE,  /* where to look */
  SDY_COACH_REASON, /* and why */
  SDY_COACH_MISTAKE,
  SDY_COACH_SOLUTION,
  SDY_COACH_NO_SOLUTION,
  SDY_COACH_STUMPED,
} SdyCoachState;

#define SDY_TYPE_COACH (sdy_coach_get_type())
G_DECLARE_FINAL_TYPE(SdyCoach, sdy_coach, SDY, COACH, GObject)

SdyCoach *sdy_coach_new(SdyGame *game);

SdyCoachState sdy_coach_get_state(SdyCoach *self);
/* The step behind a nudge or a reason, or NULL. */
const SdyStep *sdy_coach_get_step(SdyCoach *self);
/* The SdyFrames of the hint, whatever its kind. NULL while there is none, and for the solution. */
GPtrArray *sdy_coach_get_frames(SdyCoach *self);
/* The wrong marks of a mistake, or the ducks of the solution. */
const SdySquareSet *sdy_coach_get_squares(SdyCoach *self);

/* Whether each wrong mark suits some solution, but not along with the other marks. */
gboolean sdy_coach_blames_together(SdyCoach *self);

/* The Hint button: finds a hint, or goes on from a nudge to its reason. */
void sdy_coach_ask(SdyCoach *self, gboolean auto_crosses);
void sdy_coach_show_solution(SdyCoach *self);
/* Makes the step with its note, undoes the moves since the mistake, or fills in the solution. */
void sdy_coach_apply(SdyCoach *self);
void sdy_coach_dismiss(SdyCoach *self);
