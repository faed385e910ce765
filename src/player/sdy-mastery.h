/* How the player does with each technique, judged from the journal. */
#pragma once

#include "sdy-journal-entry.h"

enum {
  SDY_PONDS_JUDGED = 20 /* for each technique, the latest so many */
};

typedef struct {
  guint ponds;  /* that needed the technique */
  guint hinted; /* of those, the ones on which a hint gave it */
  int ducks;    /* in the latest of those that was hinted, or else in the latest */
} SdySkill;

typedef struct {
  SdySkill skills[SDY_N_TECHNIQUES];
} SdyMastery;

SdyMastery sdy_judge_mastery(const GArray *entries);
/* The share of its ponds that needed no hint of it; 0 for a technique that has not come up. */
double sdy_skill_get_share(const SdySkill *skill);
/* Of `among`, the one with the least share. FALSE when none of them has needed a hint. */
gboolean sdy_mastery_find_weakest(const SdyMastery *mastery, SdyTechniqueSet among,
                                  SdyTechnique *weakest);
