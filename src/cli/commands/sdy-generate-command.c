#include "sdy-arguments.h"
#include "sdy-batch.h"
#include "sdy-commands.h"
#include "sdy-format-error.h"
#include "sdy-generator.h"
#include "sdy-json-line.h"
#include "sdy-practice.h"
#include "sdy-shape.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>

/* Odd strides, so that the batches of neighbouring seeds share no pond. */
#define LEVEL_STRIDE G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)
#define RETRY_STRIDE G_GUINT64_CONSTANT(0xd1b54a32d192ed03)

enum {
  MOST_RETRIES = 20, /* for a pond that repeats an earlier one, as the smallest often do */
};

static const char *const difficulties[] = { "easy", "medium", "hard", "expert", NULL };

typedef struct {
  SdyRecipe recipe;
  const SdyTechnique *technique; /* in place of the recipe's difficulty, or NULL */
  SdyPack *pack;
  GHashTable *shapes;
} Generation;

static SdyPond *
generate(const Generation *generation, guint index, guint retry)
{
  SdyRecipe recipe = generation->recipe;

  recipe.seed += index * LEVEL_STRIDE + retry * RETRY_STRIDE;
  if (generation->technique != NULL)
    return sdy_generate_practice(
        &(SdyPracticeRecipe){ recipe.size, recipe.ducks, *generation->technique, recipe.seed },
        NULL);
  return sdy_generate(&recipe, NULL);
}

static void
make_pond(guint index, gpointer result, gconstpointer data)
{
  *(SdyPond **) result = generate(data, index, 0);
}

static gboolean
note_if_new(Generation *generation, const SdyPond *pond)
{
  g_autoptr(SdyPond) shape = sdy_pond_canonical(pond);

  return g_hash_table_add(generation->shapes, g_strdup(sdy_pond_get_symbols(shape)));
}

/* Repeated ponds are replaced here, in order, so the output does not depend on the threads. The
 * names are made of keywords, so it does not depend on the language either. */
static void
keep_pond(guint index, gpointer result, gpointer data)
{
  Generation *generation = data;
  const SdyRecipe *recipe = &generation->recipe;
  g_autoptr(SdyPond) pond = *(SdyPond **) result;

  for (guint retry = 1; pond != NULL && !note_if_new(generation, pond); retry++) {
    sdy_pond_unref(pond);
    pond = retry <= MOST_RETRIES ? generate(generation, index, retry) : NULL;
  }
  if (pond == NULL)
    return;

  g_autofree char *name = g_strdup_printf("%dx%d %s %u", recipe->size, recipe->size,
                                          generation->technique != NULL
                                              ? sdy_technique_get_keyword(*generation->technique)
                                              : sdy_difficulty_get_keyword(recipe->difficulty),
                                          sdy_pack_get_n_levels(generation->pack) + 1);
  g_autoptr(SdyLevel) level = sdy_level_new(name, pond, FALSE, NULL);
  sdy_pack_append(generation->pack, level);
}

static gboolean
check_recipe(const SdyRecipe *recipe)
{
  const char *difficulty = sdy_difficulty_get_keyword(recipe->difficulty);
  SdyRecipe other = *recipe;
  int smallest = 0;
  int largest = 0;

  if (sdy_recipe_is_possible(recipe))
    return TRUE;

  for (other.size = SDY_MIN_SIZE; other.size <= SDY_MAX_SIZE; other.size++) {
    if (sdy_recipe_is_possible(&other)) {
      smallest = smallest != 0 ? smallest : other.size;
      largest = other.size;
    }
  }
  if (largest == 0)
    sdy_complain(_("Ponds cannot be made with --ducks %d and --difficulty %s."), recipe->ducks,
                 difficulty);
  else
    sdy_complain(_("With --ducks %d and --difficulty %s, ponds can be made from size %d to %d."),
                 recipe->ducks, difficulty, smallest, largest);
  return FALSE;
}

static gboolean
parse_technique(const char *text, SdyTechnique *technique)
{
  const char *keywords[SDY_TECHNIQUE_REVEAL] = { NULL };
  int index = 0;

  for (SdyTechnique each = SDY_TECHNIQUE_LAST_SQUARE; each < SDY_TECHNIQUE_REVEAL; each++)
    keywords[each - SDY_TECHNIQUE_LAST_SQUARE] = sdy_technique_get_keyword(each);
  if (!sdy_parse_choice("--technique", text, keywords, &index))
    return FALSE;
  *technique = SDY_TECHNIQUE_LAST_SQUARE + index;
  return TRUE;
}

static gboolean
check_practice(const SdyRecipe *recipe, SdyTechnique technique)
{
  const char *keyword = sdy_technique_get_keyword(technique);
  int smallest;
  int largest;

  if (!sdy_practice_get_sizes(technique, recipe->ducks, &smallest, &largest))
    sdy_complain(_("Ponds cannot be made with --ducks %d and --technique %s."), recipe->ducks,
                 keyword);
  else if (recipe->size < smallest || recipe->size > largest)
    sdy_complain(_("With --ducks %d and --technique %s, ponds can be made from size %d to %d."),
                 recipe->ducks, keyword, smallest, largest);
  else
    return TRUE;
  return FALSE;
}

static SdyExit
make_pack(const SdyRecipe *recipe, const SdyTechnique *technique, guint count, gboolean json)
{
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);
  g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  sdy_batch_run(&(SdyBatch){ make_pond, keep_pond, sizeof(SdyPond *) }, count,
                &(Generation){ *recipe, technique, pack, shapes });
  sdy_print_pack(pack, json);
  if (sdy_pack_get_n_levels(pack) == count)
    return SDY_EXIT_DONE;

  sdy_complain(ngettext("Only %u of %u different pond could be made.",
                        "Only %u of %u different ponds could be made.", count),
               sdy_pack_get_n_levels(pack), count);
  return SDY_EXIT_PARTLY;
}

SdyExit
sdy_run_generate(char **argv)
{
  g_autofree char *difficulty_text = NULL;
  g_autofree char *technique_text = NULL;
  g_autofree char *count_text = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry flags[] = {
    /* Translators: leave the four keywords as they are. */
    SDY_VALUE_FLAG("difficulty", 0, &difficulty_text,
                   _("easy, medium (the default), hard or expert"), "D"),
    SDY_VALUE_FLAG("technique", 0, &technique_text,
                   _("The levels need this technique and no later one"), _("KEYWORD")),
    SDY_VALUE_FLAG("count", 0, &count_text, _("How many levels to make (default 1)"), "C"),
    SDY_VALUE_FLAG("seed", 0, &seed_text, _("The same seed gives the same levels (default random)"),
                   "S"),
    G_OPTION_ENTRY_NULL,
  };
  g_auto(SdyArguments) arguments = { 0 };
  int difficulty = SDY_DIFFICULTY_MEDIUM - SDY_DIFFICULTY_EASY;
  SdyTechnique technique;
  guint64 count = 1;
  guint64 seed = g_random_int();

  if (!sdy_arguments_parse(&arguments, argv, &(SdySyntax){ .flags = flags }) ||
      !sdy_parse_choice("--difficulty", difficulty_text, difficulties, &difficulty) ||
      !parse_technique(technique_text, &technique) ||
      !sdy_parse_number("--count", count_text, 1, SDY_MAX_LEVELS, &count) ||
      !sdy_parse_number("--seed", seed_text, 0, G_MAXUINT64, &seed))
    return SDY_EXIT_REFUSED;

  const SdyRecipe recipe = { arguments.size, MAX(arguments.ducks, 1),
                             SDY_DIFFICULTY_EASY + difficulty, seed };
  if (recipe.size == 0)
    sdy_complain(_("Say how big the ponds should be, with --size."));
  else if (technique_text != NULL && difficulty_text != NULL)
    sdy_complain(_("Use either --technique or --difficulty, not both."));
  else if (technique_text != NULL ? check_practice(&recipe, technique) : check_recipe(&recipe))
    return make_pack(&recipe, technique_text != NULL ? &technique : NULL, (guint) count,
                     arguments.json);
  return SDY_EXIT_REFUSED;
}
