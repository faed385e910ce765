#include "sdy-up-next.h"

#include "sdy-level-fingerprint.h"

enum {
  SOLVES_LOOKED_AT = 8
};

static SdyLevel *
first_unsolved(SdyProgress *progress, SdyPack *pack, guint from)
{
  for (guint i = from; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);

    if (!sdy_level_is_draft(level) && sdy_progress_get_solve(progress, level) == NULL)
      return level;
  }
  return NULL;
}

SdyPlace
sdy_find_up_next(SdyLibrary *library, SdyProgress *progress, SdyPack *pack, SdyLevel *level)
{
  GListModel *packs = sdy_library_get_packs(library);
  const guint count = g_list_model_get_n_items(packs);
  guint first_pack = 0;
  guint from = 0;

  for (guint i = 0; i < count; i++) {
    g_autoptr(SdyPack) other = g_list_model_get_item(packs, i);

    if (other == pack) {
      first_pack = i;
      if (sdy_pack_find(pack, level, &from))
        from++;
    }
  }
  /* The first pack comes round twice, for the levels before `level`. */
  for (guint i = 0; count > 0 && i <= count; i++) {
    g_autoptr(SdyPack) other = g_list_model_get_item(packs, (first_pack + i) % count);
    SdyLevel *found = first_unsolved(progress, other, i == 0 ? from : 0);

    if (found != NULL)
      return (SdyPlace){ other, found };
  }
  return (SdyPlace){ NULL, NULL };
}

static SdyPlace
find_solved_level(SdyLibrary *library, const SdyJournalEntry *entry)
{
  GListModel *packs = sdy_library_get_packs(library);

  for (guint i = 0; entry->name != NULL && i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(packs, i);

    for (guint position = 0; position < sdy_pack_get_n_levels(pack); position++) {
      SdyLevel *level = sdy_pack_get_level(pack, position);

      /* The name first, since a fingerprint takes a while to work out. */
      if (g_str_equal(sdy_level_get_name(level), entry->name) &&
          g_str_equal(sdy_level_get_fingerprint(level), entry->pond.text))
        return (SdyPlace){ pack, level };
    }
  }
  return (SdyPlace){ NULL, NULL };
}

SdyPlace
sdy_find_next_to_play(SdyLibrary *library, SdyPlayer *player)
{
  const GArray *entries = sdy_journal_get_entries(sdy_player_get_journal(player));
  SdyPlace last = { NULL, NULL };

  for (guint i = 1; i <= MIN(entries->len, SOLVES_LOOKED_AT) && last.pack == NULL; i++)
    last = find_solved_level(library, &g_array_index(entries, SdyJournalEntry, entries->len - i));
  if (last.pack == NULL)
    last.pack = sdy_library_get_builtin(library, "shallows");
  return sdy_find_up_next(library, sdy_player_get_progress(player), last.pack, last.level);
}
