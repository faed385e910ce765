#include "sdy-day-ponds.h"

#include "sdy-builtin.h"
#include "sdy-dates.h"

enum {
  DAY_CANDIDATES = 12,
  WEEK_CANDIDATES = 3,
};

SdyRecipe
sdy_day_get_recipe(const GDate *date, int ducks)
{
  static const SdyRecipe week[7][2] = {
    { { 6, 1, SDY_DIFFICULTY_EASY }, { 9, 2, SDY_DIFFICULTY_EASY } },
    { { 7, 1, SDY_DIFFICULTY_EASY }, { 9, 2, SDY_DIFFICULTY_MEDIUM } },
    { { 7, 1, SDY_DIFFICULTY_MEDIUM }, { 10, 2, SDY_DIFFICULTY_MEDIUM } },
    { { 8, 1, SDY_DIFFICULTY_MEDIUM }, { 9, 2, SDY_DIFFICULTY_HARD } },
    { { 8, 1, SDY_DIFFICULTY_HARD }, { 10, 2, SDY_DIFFICULTY_HARD } },
    { { 9, 1, SDY_DIFFICULTY_HARD }, { 11, 2, SDY_DIFFICULTY_HARD } },
    { { 10, 1, SDY_DIFFICULTY_EXPERT }, { 10, 2, SDY_DIFFICULTY_EXPERT } },
  };

  g_return_val_if_fail(g_date_valid(date) && ducks >= 1 && ducks <= 2, week[0][0]);

  SdyRecipe recipe = week[g_date_get_weekday(date) - G_DATE_MONDAY][ducks - 1];
  recipe.seed = g_date_get_year(date) * 10000 + g_date_get_month(date) * 100 + g_date_get_day(date);
  return recipe;
}

/* The weekdays' scores do not overlap, so every week climbs. Each band is a common one for its
 * recipe. */
static SdyAudition
get_audition(const GDate *date, int ducks)
{
  static const int limits[2][8] = { { 0, 8, 14, 27, 49, 74, 139, 400 },
                                    { 0, 22, 32, 44, 57, 70, 139, 450 } };
  const int *limit = &limits[ducks - 1][g_date_get_weekday(date) - G_DATE_MONDAY];

  return (SdyAudition){ DAY_CANDIDATES, limit[0] + 1, limit[1] };
}

SdyPond *
sdy_day_dup_pond(const GDate *date, int ducks, GCancellable *cancellable)
{
  g_autoptr(SdyPack) saved = sdy_builtin_read(ducks == 1 ? "days-one-duck" : "days-two-ducks");
  g_autofree char *name = sdy_date_to_text(date);
  const SdyRecipe recipe = sdy_day_get_recipe(date, ducks);

  for (guint i = 0; i < sdy_pack_get_n_levels(saved); i++) {
    SdyLevel *level = sdy_pack_get_level(saved, i);

    if (g_str_equal(sdy_level_get_name(level), name))
      return sdy_pond_ref(sdy_level_get_pond(level));
  }

  const SdyAudition audition = get_audition(date, ducks);
  return sdy_generate_best(&recipe, &audition, cancellable);
}

SdyRecipe
sdy_week_get_recipe(const GDate *date)
{
  static const SdyRecipe weeks[] = {
    { 17, 4, SDY_DIFFICULTY_MEDIUM },
    { 10, 2, SDY_DIFFICULTY_MEDIUM, .kind = SDY_KIND_OPEN_WATER },
    { 12, 2, SDY_DIFFICULTY_HARD, .kind = SDY_KIND_HEAD_START },
    { 21, 5, SDY_DIFFICULTY_MEDIUM },
    { 11, 2, SDY_DIFFICULTY_MEDIUM, .kind = SDY_KIND_SMALL_PATCHES },
    { 17, 4, SDY_DIFFICULTY_HARD },
    { 11, 2, SDY_DIFFICULTY_HARD, .kind = SDY_KIND_OPEN_WATER },
    { 14, 3, SDY_DIFFICULTY_HARD, .kind = SDY_KIND_SMALL_PATCHES },
  };
  /* GLib counts days from 1, which was a Monday. */
  const guint32 week = (g_date_get_julian(date) - 1) / 7;
  SdyRecipe recipe = weeks[week % G_N_ELEMENTS(weeks)];

  recipe.seed = week;
  return recipe;
}

SdyPond *
sdy_week_dup_pond(const GDate *date, GCancellable *cancellable)
{
  const SdyRecipe recipe = sdy_week_get_recipe(date);

  return sdy_generate_best(&recipe, &(SdyAudition){ WEEK_CANDIDATES }, cancellable);
}
