#include "sdy-mastery.h"

#include "sdy-statistics.h"

SdyMastery
sdy_judge_mastery(const GArray *entries)
{
  g_autoptr(GPtrArray) firsts = sdy_list_first_solves(entries);
  SdyMastery mastery = { 0 };

  for (guint i = firsts->len; i-- > 0;) {
    const SdyJournalEntry *entry = firsts->pdata[i];

    for (int technique = 0; entry->hints_known && technique < SDY_N_TECHNIQUES; technique++) {
      SdySkill *skill = &mastery.skills[technique];
      /* The player's own way through a pond may need a technique that the shortest does not. */
      const gboolean hinted = entry->help.hints[technique] > 0;

      if (skill->ponds == SDY_PONDS_JUDGED ||
          !(hinted || (entry->needed & SDY_TECHNIQUE_BIT(technique))))
        continue;
      if (skill->ponds == 0 || (hinted && skill->hinted == 0))
        skill->ducks = entry->ducks;
      skill->ponds++;
      skill->hinted += hinted;
    }
  }
  return mastery;
}

double
sdy_skill_get_share(const SdySkill *skill)
{
  return (double) (skill->ponds - skill->hinted) / MAX(1, skill->ponds);
}

gboolean
sdy_mastery_find_weakest(const SdyMastery *mastery, SdyTechniqueSet among, SdyTechnique *weakest)
{
  double least = 1;

  /* A tie goes to the easier technique, since the harder ones build on it. */
  for (int technique = 0; technique < SDY_N_TECHNIQUES; technique++) {
    const SdySkill *skill = &mastery->skills[technique];

    if ((among & SDY_TECHNIQUE_BIT(technique)) && skill->ponds > 0 &&
        sdy_skill_get_share(skill) < least) {
      least = sdy_skill_get_share(skill);
      *weakest = technique;
    }
  }
  return least < 1;
}
