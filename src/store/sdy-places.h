/* Where the user's own files are. docs/storage.md lists them. */
#pragma once

#include <glib.h>

#define SDY_PACK_SUFFIX ".soduckyou"

#define SDY_PLACE_PACKS "packs"
#define SDY_PLACE_DELETED "deleted"
#define SDY_PLACE_CATALOG "library.ini"
#define SDY_PLACE_JOURNAL "journal.jsonl"
#define SDY_PLACE_MOVES "moves"
#define SDY_PLACE_UNDO "undo"

/* One of those within `folder`, or within $XDG_DATA_HOME/soduckyou if that is NULL. */
static inline char *
sdy_dup_place(const char *folder, const char *place)
{
  g_autofree char *path = folder != NULL
                              ? g_build_filename(folder, place, NULL)
                              : g_build_filename(g_get_user_data_dir(), "soduckyou", place, NULL);

  return g_canonicalize_filename(path, NULL);
}
