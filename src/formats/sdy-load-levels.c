#include "sdy-load-levels.h"

gboolean
sdy_level_has_size(SdyLevel *level, int size)
{
  return size == SDY_ANY_SIZE || sdy_pond_get_size(sdy_level_get_pond(level)) == size;
}

GPtrArray *
sdy_load_levels(SdyPack *file, int size)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < sdy_pack_get_n_levels(file); i++) {
    SdyLevel *level = sdy_pack_get_level(file, i);

    if (sdy_level_has_size(level, size) && !sdy_level_is_draft(level))
      g_ptr_array_add(levels, g_object_ref(level));
  }
  return levels;
}

SdyLevel *
sdy_find_level(const GPtrArray *levels, const char *name)
{
  for (guint i = 0; i < levels->len; i++) {
    if (strcmp(sdy_level_get_name(levels->pdata[i]), name) == 0)
      return levels->pdata[i];
  }
  return NULL;
}
