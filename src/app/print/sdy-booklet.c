#include "sdy-booklet.h"

#include "sdy-export.h"
#include "sdy-sentences.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

enum {
  TICK_MILLISECONDS = 100,
  STEPS = 1000,
  MOST_NAMED = 6,
};

typedef struct {
  SdyLevel *level; /* lent by the pack */
  SdyAssessment assessment;
  SdyAnswer answer;
  char *link; /* or NULL */
} Entry;

/* A GAtomicRcBox. The other thread has it until it is ready. */
typedef struct {
  SdyPondSet set; /* its count is 0 for a given pack */
  SdyPack *pack;
  GArray *entries;
  int progress; /* atomic, out of STEPS */
} Contents;

struct _SdyBooklet {
  GObject parent_instance;
  Contents *contents;
  GCancellable *cancellable; /* NULL when no work is going on */
  guint tick;
};

G_DEFINE_FINAL_TYPE(SdyBooklet, sdy_booklet, G_TYPE_OBJECT)

static void
clear_contents(gpointer data)
{
  Contents *contents = data;

  for (guint i = 0; i < contents->entries->len; i++)
    g_free(g_array_index(contents->entries, Entry, i).link);
  g_array_unref(contents->entries);
  g_clear_object(&contents->pack);
}

static void
release_contents(gpointer contents)
{
  g_atomic_rc_box_release_full(contents, clear_contents);
}

static void
set_progress(double fraction, gpointer contents)
{
  g_atomic_int_set(&((Contents *) contents)->progress, (int) (fraction * STEPS));
}

static void
work_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Contents *contents = data;

  if (contents->pack == NULL)
    contents->pack = sdy_pond_set_make(&contents->set, 1, cancellable, set_progress, contents);

  const guint count = sdy_pack_get_n_levels(contents->pack);
  for (guint i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
    SdyLevel *level = sdy_pack_get_level(contents->pack, i);
    const SdyPond *pond = sdy_level_get_pond(level);
    const Entry entry = { level, sdy_assess(pond, SDY_BUDGET_NORMAL, cancellable),
                          sdy_find_answer(pond, SDY_BUDGET_NORMAL, cancellable),
                          sdy_export_level(level, SDY_FORMAT_PUZZLINK, NULL) };

    g_array_append_val(contents->entries, entry);
    if (contents->set.count == 0)
      set_progress((i + 1.0) / count, contents);
  }
  g_task_return_boolean(task, TRUE);
}

void
sdy_booklet_stop(SdyBooklet *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_handle_id(&self->tick, g_source_remove);
  g_clear_pointer(&self->contents, release_contents);
}

static void
on_worked_out(GObject *source, GAsyncResult *result, gpointer data)
{
  SdyBooklet *self = SDY_BOOKLET(source);

  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  g_clear_object(&self->cancellable);
  g_clear_handle_id(&self->tick, g_source_remove);
  g_signal_emit_by_name(self, "changed");
}

static gboolean
on_tick(gpointer self)
{
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_CONTINUE;
}

static void
start(SdyBooklet *self, Contents contents)
{
  sdy_booklet_stop(self);
  contents.entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  self->contents = g_atomic_rc_box_dup(sizeof contents, &contents);
  self->cancellable = g_cancellable_new();
  self->tick = g_timeout_add(TICK_MILLISECONDS, on_tick, self);

  g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_worked_out, NULL);
  g_task_set_task_data(task, g_atomic_rc_box_acquire(self->contents), release_contents);
  g_task_run_in_thread(task, work_out);
}

void
sdy_booklet_load_pack(SdyBooklet *self, SdyPack *pack)
{
  start(self, (Contents){ .pack = g_object_ref(pack) });
}

void
sdy_booklet_make_set(SdyBooklet *self, const SdyPondSet *set)
{
  start(self, (Contents){ *set });
}

gboolean
sdy_booklet_is_ready(SdyBooklet *self)
{
  return self->contents != NULL && self->cancellable == NULL;
}

double
sdy_booklet_get_progress(SdyBooklet *self)
{
  return self->contents != NULL ? (double) g_atomic_int_get(&self->contents->progress) / STEPS : 0;
}

SdyPack *
sdy_booklet_get_pack(SdyBooklet *self)
{
  return self->contents->pack;
}

static int
compare_grades(gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return sdy_compare_by_grade(sdy_level_get_pond(first->level), first->assessment.difficulty,
                              sdy_level_get_pond(second->level), second->assessment.difficulty);
}

SdySheet *
sdy_booklet_lay_out(SdyBooklet *self, const SdyBookletLayout *layout)
{
  g_autoptr(GArray) entries = g_array_copy(self->contents->entries);
  SdySheet *sheet = sdy_sheet_new(&layout->style);

  if (layout->easiest_first)
    g_array_sort(entries, compare_grades);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    const SdyPond *pond = sdy_level_get_pond(entry->level);
    const char *name = sdy_level_get_name(entry->level);
    const gboolean answered = layout->answers && entry->answer.verdict == SDY_VERDICT_ONE;
    g_autofree char *size = sdy_say_size(pond);

    sdy_sheet_add(sheet, &(SdySheetPond){ { pond, answered ? &entry->answer.ducks : NULL,
                                            &sdy_level_get_details(entry->level)->colours },
                                          sdy_name_is_made_up(name) ? NULL : name,
                                          size,
                                          sdy_say_assessment(&entry->assessment),
                                          layout->links ? entry->link : NULL });
  }
  return sheet;
}

char *
sdy_booklet_say_gaps(SdyBooklet *self, const SdyBookletLayout *layout)
{
  const Contents *contents = self->contents;
  g_autoptr(GPtrArray) gaps = g_ptr_array_new_with_free_func(g_free);

  if (contents->entries->len < contents->set.count)
    g_ptr_array_add(gaps, g_strdup_printf(ngettext("Only %u of %u different pond could be made.",
                                                   "Only %u of %u different ponds could be made.",
                                                   contents->set.count),
                                          contents->entries->len, contents->set.count));
  for (guint i = 0; i < contents->entries->len; i++) {
    const Entry *entry = &g_array_index(contents->entries, Entry, i);
    const char *name = sdy_level_get_name(entry->level);

    if (layout->answers && entry->answer.verdict != SDY_VERDICT_ONE)
      g_ptr_array_add(gaps, sdy_say_no_answer(entry->answer.verdict, name));
    if (layout->links && entry->link == NULL)
      g_ptr_array_add(
          gaps, g_strdup_printf(_("“%s” has no link, because puzz.link cannot show it."), name));
  }
  return sdy_say_list(gaps, MOST_NAMED, "\n");
}

static void
sdy_booklet_dispose(GObject *object)
{
  sdy_booklet_stop(SDY_BOOKLET(object));
  G_OBJECT_CLASS(sdy_booklet_parent_class)->dispose(object);
}

static void
sdy_booklet_class_init(SdyBookletClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_booklet_dispose;
  sdy_add_plain_signals(SDY_TYPE_BOOKLET, "changed");
}

static void
sdy_booklet_init(SdyBooklet *self)
{
}
