/* One sitting with a lesson: its worked example, then drills without end. All is made and judged in
 * the background, and none of it reaches the journal. Signal: "changed". */
#pragma once

#include "sdy-drill.h"
#include "sdy-lessons.h"

enum {
  SDY_DRILLS_TO_PASS = 3
};

/* How many of the lesson's drills were answered rightly at the first try, ever. */
guint sdy_count_drills_passed(GSettings *settings, const SdyLesson *lesson);

/* The same for the drills that are stored under `key`. */
guint sdy_count_passes(GSettings *settings, const char *key);
void sdy_add_pass(GSettings *settings, const char *key);

typedef struct {
  SdySquare square;
  SdyMark mark;
} SdyDrillMove;

#define SDY_TYPE_STUDY (sdy_study_get_type())
G_DECLARE_FINAL_TYPE(SdyStudy, sdy_study, SDY, STUDY, GObject)

/* The drills follow from `seed`. */
SdyStudy *sdy_study_new(const SdyLesson *lesson, GSettings *settings, guint32 seed);
/* Each is NULL until it is ready. */
const SdyShownStep *sdy_study_get_example(SdyStudy *self);
const SdyDrill *sdy_study_get_drill(SdyStudy *self);
/* Of the last move in this drill, which goes to `move`. */
const SdyDrillJudgement *sdy_study_get_judgement(SdyStudy *self, SdyDrillMove *move);

/* A drill that has been answered rightly takes no more moves. */
void sdy_study_answer(SdyStudy *self, SdyDrillMove move);
/* The player has been shown the answer, so this drill no longer counts. */
void sdy_study_give_up(SdyStudy *self);
void sdy_study_next_drill(SdyStudy *self);
