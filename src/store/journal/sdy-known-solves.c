#include "sdy-known-solves.h"

#include "sdy-builtin.h"
#include "sdy-dates.h"
#include "sdy-day-ponds.h"
#include "sdy-level-fingerprint.h"
#include "sdy-pack-folder.h"
#include "sdy-paths.h"

struct SdyKnownSolves {
  GArray *solves; /* SdyJournalEntry, by fingerprint */
  GArray *days;   /* the same, by date; `pond` is empty unless the day's pond is still kept */
  SdyPack *loose; /* for their names */
  char *packs_folder;
};

static SdyJournalEntry *
entry_at(const GArray *entries, guint index)
{
  return &g_array_index(entries, SdyJournalEntry, index);
}

static void
set_pond(SdyJournalEntry *entry, const SdyPond *pond)
{
  entry->pond = sdy_pond_fingerprint(pond);
  entry->size = sdy_pond_get_size(pond);
  entry->ducks = sdy_pond_get_ducks(pond);
}

SdyKnownSolves *
sdy_known_solves_new(SdyProgress *progress, const char *folder)
{
  g_autoptr(GArray) days = sdy_progress_list_solved_days(progress);
  SdyKnownSolves *self = g_new(SdyKnownSolves, 1);
  GHashTableIter iter;
  gpointer fingerprint;
  gpointer value;

  *self = (SdyKnownSolves){ sdy_journal_entries_new(), sdy_journal_entries_new(),
                            sdy_progress_dup_loose(progress),
                            sdy_dup_data_path(folder, SDY_PATH_PACKS) };
  for (g_hash_table_iter_init(&iter, sdy_progress_get_solves(progress));
       g_hash_table_iter_next(&iter, &fingerprint, &value);) {
    const SdySolve *solve = value;
    SdyJournalEntry entry = { .size = solve->size,
                              .ducks = CLAMP(sdy_set_count(&solve->ducks) / solve->size, 1,
                                             SDY_MAX_DUCKS),
                              .milliseconds = solve->milliseconds,
                              .helped = solve->helped };

    g_strlcpy(entry.pond.text, fingerprint, sizeof entry.pond.text);
    g_array_append_val(self->solves, entry);
  }
  for (guint i = 0; i < days->len; i++) {
    const SdySolvedDay *day = &g_array_index(days, SdySolvedDay, i);
    SdyJournalEntry entry = { .ducks = 1, .day = day->day };

    if (day->level != NULL) {
      set_pond(&entry, sdy_level_get_pond(day->level));
      sdy_pack_append(self->loose, day->level);
    }
    g_array_append_val(self->days, entry);
  }
  return self;
}

void
sdy_known_solves_free(SdyKnownSolves *self)
{
  g_array_unref(self->solves);
  g_array_unref(self->days);
  g_object_unref(self->loose);
  g_free(self->packs_folder);
  g_free(self);
}

/* A solve is known by its fingerprint, and a day by its date and duck count. */
static char *
dup_id(const SdyJournalEntry *entry)
{
  if (!g_date_valid(&entry->day.date))
    return g_strdup(entry->pond.text);

  g_autofree char *date = sdy_date_to_text(&entry->day.date);
  return g_strdup_printf("%s/%d", date, entry->ducks);
}

char *
sdy_known_solves_dup_ids(const SdyKnownSolves *self)
{
  const GArray *const lists[] = { self->solves, self->days };
  GString *ids = g_string_new(NULL);

  for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
    for (guint i = 0; i < lists[list]->len; i++) {
      g_autofree char *id = dup_id(entry_at(lists[list], i));

      g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", id);
    }
  }
  return g_string_free(ids, FALSE);
}

/* The day goes to its pond's solve. A day whose solve is lost still counts, with no time. */
static void
add_day(GArray *missing, SdyJournalEntry day)
{
  if (day.size == 0) {
    g_autoptr(SdyPond) pond = sdy_day_dup_pond(&day.day.date, 1, NULL);

    if (pond == NULL)
      return;
    set_pond(&day, pond);
  }
  for (guint i = 0; i < missing->len; i++) {
    SdyJournalEntry *solve = entry_at(missing, i);

    if (g_str_equal(solve->pond.text, day.pond.text) && !g_date_valid(&solve->day.date)) {
      solve->day = day.day;
      return;
    }
  }
  g_array_append_val(missing, day);
}

static guint32
get_day_number(const SdyJournalEntry *entry)
{
  return g_date_valid(&entry->day.date) ? g_date_get_julian(&entry->day.date) : 0;
}

static void
name_from_pack(GHashTable *entries, SdyPack *pack)
{
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    SdyJournalEntry *entry = g_hash_table_lookup(entries, sdy_level_get_fingerprint(level));

    if (entry != NULL && entry->name == NULL)
      entry->name = g_strdup(sdy_level_get_name(level));
  }
}

static void
find_names(const SdyKnownSolves *self, const GArray *missing)
{
  g_autoptr(GHashTable) entries = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) files = sdy_read_pack_folder(self->packs_folder, NULL);

  for (guint i = 0; i < missing->len; i++)
    g_hash_table_insert(entries, entry_at(missing, i)->pond.text, entry_at(missing, i));
  for (guint i = 0; i < sdy_builtin_get_count(); i++) {
    g_autoptr(SdyPack) pack = sdy_builtin_load(i);

    name_from_pack(entries, pack);
  }
  for (guint i = 0; i < files->len; i++) {
    if (g_array_index(files, SdyFoundFile, i).reading.pack != NULL)
      name_from_pack(entries, g_array_index(files, SdyFoundFile, i).reading.pack);
  }
  name_from_pack(entries, self->loose);
}

static int
compare_entries(gconstpointer a, gconstpointer b)
{
  const SdyJournalEntry *first = a;
  const SdyJournalEntry *second = b;

  if (get_day_number(first) != get_day_number(second))
    return get_day_number(first) < get_day_number(second) ? -1 : 1;
  return strcmp(first->pond.text, second->pond.text);
}

GArray *
sdy_known_solves_list_missing(const SdyKnownSolves *self, const GArray *journal, const char *erased)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char **erased_ids = g_strsplit(erased, " ", -1);
  GArray *missing = sdy_journal_entries_new();

  for (char **id = erased_ids; *id != NULL; id++)
    g_hash_table_add(seen, *id);
  for (guint i = 0; i < journal->len; i++) {
    g_hash_table_add(seen, g_strdup(entry_at(journal, i)->pond.text));
    g_hash_table_add(seen, dup_id(entry_at(journal, i)));
  }
  for (guint i = 0; i < self->solves->len; i++) {
    if (g_hash_table_add(seen, dup_id(entry_at(self->solves, i))))
      g_array_append_vals(missing, entry_at(self->solves, i), 1);
  }
  for (guint i = 0; i < self->days->len; i++) {
    if (g_hash_table_add(seen, dup_id(entry_at(self->days, i))))
      add_day(missing, *entry_at(self->days, i));
  }
  g_array_sort(missing, compare_entries);
  if (missing->len > 0)
    find_names(self, missing);
  return missing;
}
