#include "sdy-batch.h"
#include "sdy-input.h"
#include "sdy-json-line.h"
#include "sdy-order-sentences.h"
#include "sdy-terminal.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

typedef struct {
  SdyInput *input;
  SdyPack *repaired;
  guint64 seed;
  SdyDifficulty difficulty; /* these two make it an order */
  SdySymmetry symmetry;
} Repairing;

typedef struct {
  SdyRepairKind kind;
  SdyRepairOutcome outcome;
  SdyPond *pond;
  char *shortfall; /* why an order was not met, and what was made instead; or NULL */
} Repair;

static void
fill_order(const Repairing *repairing, const SdyPond *pond, const char *locked, Repair *repair)
{
  const SdyOrder order = { pond,
                           locked,
                           .difficulty = repairing->difficulty,
                           .symmetry = repairing->symmetry,
                           .growth = SDY_GROWTH_IF_NEEDED,
                           .seed = repairing->seed };
  g_autoptr(SdyCandidate) made = sdy_fill_order(&order, NULL);

  repair->pond = g_steal_pointer(&made->pond);
  repair->outcome = made->obstacle == SDY_OBSTACLE_NONE ? SDY_REPAIR_DONE : SDY_REPAIR_NOT_FOUND;
  if (made->obstacle != SDY_OBSTACLE_NONE) {
    g_autofree char *why = sdy_say_obstacle(&order, made);
    g_autofree char *nearest = sdy_say_concessions(made);

    repair->shortfall = g_strjoin(" ", why, nearest, NULL);
  }
}

static void
repair_level(guint index, gpointer result, gconstpointer data)
{
  const Repairing *repairing = data;
  SdyLevel *level = sdy_pack_get_level(repairing->input->picked, index);
  const SdyPond *pond = sdy_level_get_pond(level);
  const char *locked = sdy_level_get_details(level)->locked;
  Repair *repair = result;

  repair->kind =
      sdy_pond_count_unpainted(pond) > 0 ? SDY_REPAIR_KIND_FINISH : SDY_REPAIR_KIND_MAKE_UNIQUE;
  if (repairing->difficulty != SDY_DIFFICULTY_NONE || repairing->symmetry != SDY_SYMMETRY_IDENTITY)
    fill_order(repairing, pond, locked, repair);
  else if (repair->kind == SDY_REPAIR_KIND_FINISH)
    repair->outcome = sdy_finish(pond, locked, repairing->seed, NULL, &repair->pond);
  else
    repair->outcome = sdy_make_unique(pond, locked, repairing->seed, NULL, &repair->pond);
}

static int
count_changes(const SdyPond *before, const SdyPond *after)
{
  const SdySquareSet changes = sdy_pond_get_differences(before, after);

  return sdy_set_count(&changes);
}

/* A level that cannot be repaired stays in the file as it was, unless an order had a nearest
 * pond. */
static void
keep_level(guint index, gpointer result, gpointer data)
{
  const Repairing *repairing = data;
  const Repair *repair = result;
  SdyLevel *level = sdy_pack_get_level(repairing->input->picked, index);
  g_autoptr(SdyPond) pond = repair->pond;
  g_autofree char *shortfall = repair->shortfall;
  const int changes = pond != NULL ? count_changes(sdy_level_get_pond(level), pond) : 0;

  if (repair->outcome != SDY_REPAIR_DONE)
    repairing->input->status = SDY_EXIT_PARTLY;
  if (shortfall != NULL) {
    sdy_complain("%s: %s", sdy_level_get_name(level), shortfall);
  } else if (repair->outcome != SDY_REPAIR_DONE || changes > 0) {
    g_autofree char *outcome = sdy_say_help_outcome(repair->kind, repair->outcome, changes);

    sdy_complain("%s: %s", sdy_level_get_name(level), outcome);
  }
  if (changes > 0) {
    g_autoptr(SdyLevel) changed = sdy_level_with_pond(level, pond);

    sdy_pack_replace(repairing->repaired, index, changed);
  }
}

SdyExit
sdy_run_repair(char **argv)
{
  g_autofree char *seed_text = NULL;
  g_autofree char *difficulty_text = NULL;
  g_autofree char *symmetry_text = NULL;
  const GOptionEntry flags[] = {
    /* Translators: leave the four keywords as they are. */
    SDY_VALUE_FLAG("difficulty", 0, &difficulty_text, _("Finish as easy, medium, hard or expert"),
                   "D"),
    SDY_VALUE_FLAG("symmetry", 0, &symmetry_text, _("half-turn, quarter-turn or diagonal"),
                   _("KEYWORD")),
    SDY_VALUE_FLAG("seed", 0, &seed_text, _("Another seed gives other repairs (default 0)"), "S"),
    G_OPTION_ENTRY_NULL,
  };
  g_auto(SdyInput) input = { 0 };
  Repairing repairing = { &input };

  if (!sdy_arguments_parse(&input.arguments, argv, &(SdySyntax){ _("FILE"), 1, 1, flags }) ||
      !sdy_parse_number("--seed", seed_text, 0, G_MAXUINT64, &repairing.seed) ||
      !sdy_parse_difficulty(difficulty_text, &repairing.difficulty) ||
      !sdy_parse_symmetry(symmetry_text, &repairing.symmetry) || !sdy_input_read(&input))
    return SDY_EXIT_REFUSED;

  g_autoptr(SdyPack) repaired = sdy_pack_copy(input.picked);
  repairing.repaired = repaired;
  sdy_batch_run(&(SdyBatch){ repair_level, keep_level, sizeof(Repair) },
                sdy_pack_get_n_levels(repaired), &repairing);
  sdy_print_pack(repaired, input.arguments.json);
  return input.status;
}
