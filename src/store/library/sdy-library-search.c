/* Finding a pack by its title, or a level by its pond. */
#include "sdy-library-private.h"

#include "sdy-level-fingerprint.h"
#include "sdy-shape.h"

SdyPack *
sdy_library_find_pack(SdyLibrary *self, const char *title)
{
  const SdyLibraryEntry *entry = NULL;

  sdy_library_wait_until_loaded(self);
  for (guint i = 0; (entry = sdy_entries_get_listed(&self->entries, i)) != NULL; i++) {
    if (g_str_equal(sdy_pack_get_title(entry->pack), title))
      return entry->pack;
  }
  return NULL;
}

static gboolean
have_same_measures(const SdyPond *a, const SdyPond *b)
{
  return sdy_pond_get_size(a) == sdy_pond_get_size(b) &&
         sdy_pond_get_ducks(a) == sdy_pond_get_ducks(b) &&
         sdy_pond_get_patch_count(a) == sdy_pond_get_patch_count(b);
}

static SdyLevel *
find_in_pack(SdyPack *pack, SdyLevel *level)
{
  const char *fingerprint = sdy_level_get_fingerprint(level);

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *other = sdy_pack_get_level(pack, i);

    if (!sdy_level_is_draft(other) &&
        have_same_measures(sdy_level_get_pond(level), sdy_level_get_pond(other)) &&
        g_str_equal(sdy_level_get_fingerprint(other), fingerprint))
      return other;
  }
  return NULL;
}

SdyPlace
sdy_library_find_playable(SdyLibrary *self, SdyLevel *level)
{
  SdyPlace place = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->entries.packs)); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(G_LIST_MODEL(self->entries.packs), i);

    if (!sdy_level_is_draft(level) && sdy_pack_find(pack, level, NULL))
      return (SdyPlace){ pack, level };
    if (place.level == NULL && (place.level = find_in_pack(pack, level)) != NULL)
      place.pack = pack;
  }
  return place;
}

typedef struct {
  SdyPond *pond;
  GPtrArray *packs;     /* the library's own, which only the main thread may look into */
  GPtrArray *snapshots; /* of each, without the level itself */
  SdyPlace twin;
  SdyTwinFunc callback;
} TwinSearch;

static void
twin_search_free(gpointer data)
{
  TwinSearch *search = data;

  sdy_pond_unref(search->pond);
  g_ptr_array_unref(search->packs);
  g_ptr_array_unref(search->snapshots);
  g_free(search);
}

/* Turning, flipping and relettering keep this, and it rules out nearly every other pond. */
static int
sum_squared_patch_sizes(const SdyPond *pond)
{
  int squares[128] = { 0 };
  int sum = 0;

  for (const char *symbol = sdy_pond_get_symbols(pond); *symbol != '\0'; symbol++)
    sum += 2 * squares[(guchar) *symbol]++ + 1;
  return sum;
}

static SdyLevel *
find_twin_in_pack(SdyPack *pack, const SdyPond *canonical)
{
  const int sum = sum_squared_patch_sizes(canonical);

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    const SdyPond *pond = sdy_level_get_pond(sdy_pack_get_level(pack, i));

    if (!have_same_measures(pond, canonical) || sum_squared_patch_sizes(pond) != sum)
      continue;

    g_autoptr(SdyPond) other = sdy_pond_canonical(pond);
    if (sdy_pond_equal(other, canonical))
      return sdy_pack_get_level(pack, i);
  }
  return NULL;
}

static void
run_twin_search(gpointer data, GCancellable *cancellable)
{
  TwinSearch *search = data;
  g_autoptr(SdyPond) canonical = sdy_pond_canonical(search->pond);

  for (guint i = 0; i < search->packs->len && !g_cancellable_is_cancelled(cancellable); i++) {
    SdyLevel *twin = find_twin_in_pack(search->snapshots->pdata[i], canonical);

    if (twin != NULL) {
      search->twin = (SdyPlace){ search->packs->pdata[i], twin };
      break;
    }
  }
}

static void
end_twin_search(gpointer owner, gpointer data)
{
  const TwinSearch *search = data;

  search->callback(owner, search->twin);
}

/* One level object may be in two packs, so the level is left out once and no more. */
static void
take_snapshots(SdyLibrary *self, SdyLevel *level, TwinSearch *search)
{
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->entries.packs)); i++) {
    SdyPack *pack = g_list_model_get_item(G_LIST_MODEL(self->entries.packs), i);

    g_ptr_array_add(search->packs, pack);
    g_ptr_array_add(search->snapshots, sdy_pack_copy(pack));
  }
  for (guint i = search->snapshots->len, position = 0; i-- > 0;) {
    if (sdy_pack_find(search->snapshots->pdata[i], level, &position)) {
      sdy_pack_remove(search->snapshots->pdata[i], position);
      break;
    }
  }
}

void
sdy_library_find_twin(SdyLibrary *self, SdyLevel *level, SdyJob **slot, SdyTwinFunc callback,
                      gpointer owner)
{
  static const SdyJobKind kind = { run_twin_search, end_twin_search, twin_search_free };
  TwinSearch *search = g_new0(TwinSearch, 1);

  search->callback = callback;
  search->pond = sdy_pond_ref(sdy_level_get_pond(level));
  search->packs = g_ptr_array_new_with_free_func(g_object_unref);
  search->snapshots = g_ptr_array_new_with_free_func(g_object_unref);
  if (sdy_pond_is_finished(search->pond))
    take_snapshots(self, level, search);
  sdy_job_start(slot, &kind, owner, search);
}
