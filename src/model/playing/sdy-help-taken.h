/* The help that a player has had with one pond. */
#pragma once

#include "sdy-technique.h"

typedef struct {
  guint hints[SDY_N_TECHNIQUES];
  guint other_hints; /* whose technique is not known: release 1.0 only counted them */
  guint mistakes;    /* hints that pointed at a wrong mark */
  guint checks;
  gboolean saw_solution;
} SdyHelpTaken;

static inline guint
sdy_help_count_hints(const SdyHelpTaken *help)
{
  guint count = help->other_hints + help->mistakes;

  for (int technique = 0; technique < SDY_N_TECHNIQUES; technique++)
    count += help->hints[technique];
  return count;
}

static inline gboolean
sdy_help_was_taken(const SdyHelpTaken *help)
{
  return sdy_help_count_hints(help) > 0 || help->checks > 0 || help->saw_solution;
}
