#include "sdy-up-next.h"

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

    if (other == pack && sdy_pack_find(pack, level, &from)) {
      first_pack = i;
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
