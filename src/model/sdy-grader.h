/* Assesses ponds in the background as they are asked about, and remembers the answers.
 * Signal: "graded", after each batch of new answers. */
#pragma once

#include "sdy-assessment.h"

#define SDY_TYPE_GRADER (sdy_grader_get_type())
G_DECLARE_FINAL_TYPE(SdyGrader, sdy_grader, SDY, GRADER, GObject)

SdyGrader *sdy_grader_new(void);
/* NULL until the answer is in. The pond asked about last is graded first. */
const SdyAssessment *sdy_grader_ask(SdyGrader *self, const SdyPond *pond);
/* 0 until it is in, and for a pond without exactly one solution. Scores are worked out apart from
 * the assessments, so that a slow one holds none of those up. */
int sdy_grader_ask_score(SdyGrader *self, const SdyPond *pond);
/* Whether any assessment is awaited. */
gboolean sdy_grader_is_busy(SdyGrader *self);
