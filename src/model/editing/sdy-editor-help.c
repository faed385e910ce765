/* Make Unique and Finish for Me, and the locks that they obey. */
#include "sdy-editor-private.h"
#include "sdy-verdict-sentences.h"

typedef struct {
  GWeakRef editor;
  SdyHelp help;
  SdyPond *pond;
  char locked[SDY_MAX_PATCHES + 1];
  guint64 seed;
  SdyRepairOutcome outcome;
  SdyPond *result;
} Request;

static void
request_free(gpointer data)
{
  Request *request = data;

  g_weak_ref_clear(&request->editor);
  sdy_set_pond(&request->pond, NULL);
  sdy_set_pond(&request->result, NULL);
  g_free(request);
}

static gboolean *
find_lock(SdyEditor *self, char symbol)
{
  return &self->locked[(guchar) sdy_editor_get_sketch(self)->first_letter[(guchar) symbol]];
}

gboolean
sdy_editor_is_locked(SdyEditor *self, char symbol)
{
  return g_ascii_isalnum(symbol) && *find_lock(self, symbol);
}

void
sdy_editor_set_locked(SdyEditor *self, char symbol, gboolean locked)
{
  if (!g_ascii_isalnum(symbol) || !locked == !*find_lock(self, symbol))
    return;

  *find_lock(self, symbol) = locked != FALSE;
  sdy_editor_stop_help(self);
  g_signal_emit_by_name(self, "changed");
}

static void
help_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->outcome = (request->help == SDY_HELP_FINISH ? sdy_finish : sdy_make_unique)(
      request->pond, request->locked, request->seed, cancellable, &request->result);
  g_task_return_boolean(task, TRUE);
}

/* Returns how many squares changed. */
static int
apply_result(SdyEditor *self, const SdyPond *pond)
{
  SdySketch *sketch = sdy_sketch_with_help(sdy_editor_get_sketch(self), pond);
  const int changed = sdy_set_count(&sketch->helped);

  sdy_editor_apply(self, sketch);
  return changed;
}

static void
on_help_ended(GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = g_task_get_task_data(G_TASK(result));
  g_autoptr(SdyEditor) self = g_weak_ref_get(&request->editor);

  if (self == NULL || !g_task_propagate_boolean(G_TASK(result), NULL))
    return;

  g_clear_object(&self->helping);
  const int changed = request->outcome == SDY_REPAIR_DONE ? apply_result(self, request->result) : 0;
  g_autofree char *sentence = sdy_say_help_outcome(request->help, request->outcome, changed);

  if (changed == 0)
    g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "helped", (int) request->outcome, sentence);
}

static Request *
request_new(SdyEditor *self, SdyHelp help)
{
  Request *request = g_new0(Request, 1);
  int count = 0;

  g_weak_ref_init(&request->editor, self);
  request->help = help;
  request->pond = sdy_pond_ref(sdy_editor_get_pond(self));
  request->seed = ++self->help_seed;
  for (int patch = 0; patch < sdy_pond_get_patch_count(request->pond); patch++) {
    const char symbol = sdy_pond_get_patch_symbol(request->pond, patch);

    if (sdy_editor_is_locked(self, symbol))
      request->locked[count++] = symbol;
  }
  return request;
}

void
sdy_editor_start_help(SdyEditor *self, SdyHelp help)
{
  sdy_editor_end_stroke(self);
  sdy_editor_stop_help(self);
  self->helping = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->helping, on_help_ended, NULL);
  g_task_set_task_data(task, request_new(self, help), request_free);
  g_task_run_in_thread(task, help_in_thread);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_editor_stop_help(SdyEditor *self)
{
  g_cancellable_cancel(self->helping);
  g_clear_object(&self->helping);
}

void
sdy_editor_cancel_help(SdyEditor *self)
{
  if (self->helping == NULL)
    return;

  sdy_editor_stop_help(self);
  g_signal_emit_by_name(self, "changed");
}

gboolean
sdy_editor_is_helping(SdyEditor *self)
{
  return self->helping != NULL;
}

const SdySquareSet *
sdy_editor_get_helped_squares(SdyEditor *self)
{
  return &sdy_editor_get_sketch(self)->helped;
}
