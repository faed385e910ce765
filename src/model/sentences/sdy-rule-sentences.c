#include "sdy-rule-sentences.h"

#include <glib/gi18n.h>

char *
sdy_say_rule(const SdyPond *pond)
{
  const int ducks = sdy_pond_get_ducks(pond);

  if (sdy_pond_has_water(pond) && sdy_pond_get_patch_count(pond) == 0)
    return g_strdup_printf(ngettext("%d duck in every row and column. No two may touch.",
                                    "%d ducks in every row and column. No two may touch.", ducks),
                           ducks);
  if (sdy_pond_has_small_patches(pond))
    return g_strdup_printf(
        ngettext("%d duck in every row and column, and %d in every patch. No two may touch.",
                 "%d ducks in every row and column, and %d in every patch. No two may touch.",
                 ducks),
        ducks, sdy_pond_get_patch_ducks(pond));
  if (ducks == 1)
    return g_strdup(_("One duck in every row, column and patch. No two may touch."));
  if (ducks == 2)
    return g_strdup(_("Two ducks in every row, column and patch. No two may touch."));
  return g_strdup_printf(ngettext("%d duck in every row, column and patch. No two may touch.",
                                  "%d ducks in every row, column and patch. No two may touch.",
                                  ducks),
                         ducks);
}

const char *
sdy_say_kind(SdyKind kind)
{
  /* Translators: the kinds of pond: one with given marks, one with squares that are in no patch,
   * and one whose patches hold fewer ducks than its rows. */
  const char *const names[SDY_N_POND_KINDS] = { NULL, _("Head Start"),
                                                C_("kind of pond", "Open Water"),
                                                _("Small Patches") };

  return names[kind];
}

const char *
sdy_say_kind_rule(SdyKind kind)
{
  const char *const rules[SDY_N_POND_KINDS] = {
    NULL,
    _("Ducks and crosses on stones are given. They are right, and they stay."),
    _("Ducks may swim on the rippled water, where only rows and columns count."),
    _("Each patch holds fewer ducks than a row or a column does."),
  };

  return rules[kind];
}
