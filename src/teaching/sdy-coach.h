/* Finds hints for a game in the background, and makes their moves. Signal: "changed". */
#pragma once

#include "sdy-frames.h"
#include "sdy-game.h"

typedef enum {
  SDY_COACH_SILENT,
  SDY_COACH_CHOOSING, /* waiting for the square to ask "why?" about */
  SDY_COACH_THINKING,
  SDY_COACH_HINT,
  SDY_COACH_SOLUTION,
  SDY_COACH_NO_SOLUTION, /* when the solution was asked for */
} SdyCoachState;

#define SDY_TYPE_COACH (sdy_coach_get_type())
G_DECLARE_FINAL_TYPE(SdyCoach, sdy_coach, SDY, COACH, GObject)

SdyCoach *sdy_coach_new(SdyGame *game);

SdyCoachState sdy_coach_get_state(SdyCoach *self);
/* Both are NULL unless the state is SDY_COACH_HINT. The frames are SdyFrames. */
const SdyHint *sdy_coach_get_hint(SdyCoach *self);
GPtrArray *sdy_coach_get_frames(SdyCoach *self);
/* The last of the steps that the frames tell, or NULL. */
const SdyStep *sdy_coach_get_step(SdyCoach *self);
/* Its ducks, in SDY_COACH_SOLUTION. */
const SdySquareSet *sdy_coach_get_solution(SdyCoach *self);

void sdy_coach_ask(SdyCoach *self, gboolean auto_crosses);
void sdy_coach_choose_square(SdyCoach *self);
void sdy_coach_ask_why(SdyCoach *self, SdySquare square);
void sdy_coach_show_solution(SdyCoach *self);
/* Takes the steps that were told, undoes the moves since a mistake, removes a wrong note, or fills
 * in the solution. */
void sdy_coach_apply(SdyCoach *self);
void sdy_coach_dismiss(SdyCoach *self);
