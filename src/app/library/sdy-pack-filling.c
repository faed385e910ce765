#include "sdy-pack-filling.h"

#include "sdy-form.h"
#include "sdy-set-form.h"
#include "sdy-slow-work.h"

#include <glib/gi18n.h>

enum {
  USUAL_COUNT = 12
};

typedef struct {
  const SdyContext *context;
  SdyPack *pack; /* the library keeps it alive */
  SdySetForm *form;
} Question;

typedef struct {
  SdyPack *pack;
  SdyPondSet set;
  SdyPack *earlier; /* a copy of the pack, for the other thread */
  SdyPack *made;
} Filling;

static void
report_progress(double fraction, gpointer work)
{
  sdy_slow_work_set_fraction(work, fraction);
}

static void
make(SdySlowWork *work, gpointer data)
{
  Filling *self = data;

  self->made = sdy_pond_set_make(&self->set, self->earlier, sdy_slow_work_get_cancellable(work),
                                 report_progress, work);
}

static void
add(const SdyContext *context, gpointer data)
{
  const Filling *self = data;
  const guint count = sdy_pack_get_n_levels(self->made);
  g_autofree char *text =
      count == self->set.count
          ? g_strdup_printf(ngettext("%u level was added", "%u levels were added", count), count)
          : g_strdup_printf(ngettext("Only %u of %u different pond could be made.",
                                     "Only %u of %u different ponds could be made.",
                                     self->set.count),
                            count, self->set.count);

  sdy_library_history_begin_group(context->history);
  for (guint i = 0; i < count; i++)
    sdy_library_history_put_level(context->history, (SdyPlace){ 0 },
                                  (SdyPlace){ self->pack, sdy_pack_get_level(self->made, i) },
                                  G_MAXUINT);
  sdy_library_history_end_group(context->history);
  sdy_navigator_toast_undo(context->navigator, text);
}

static void
free_filling(gpointer data)
{
  g_object_unref(((Filling *) data)->earlier);
  g_clear_object(&((Filling *) data)->made);
  g_free(data);
}

static void
on_answered(gpointer data, const char *choice)
{
  static const SdySlowWorkKind kind = { make, add, free_filling };
  const Question *question = data;

  sdy_set_form_commit(question->form);
  const Filling filling = { question->pack, sdy_set_form_get_set(question->form),
                            sdy_pack_copy(question->pack) };
  sdy_slow_work_start(question->context,
                      ngettext("Making a Pond…", "Making Ponds…", filling.set.count), &kind,
                      g_memdup2(&filling, sizeof filling));
}

void
sdy_generate_levels(const SdyContext *context, SdyPack *pack)
{
  const Question question = { context, pack, sdy_set_form_new(USUAL_COUNT) };

  sdy_ask(sdy_navigator_get_parent(context->navigator),
          &(SdyAlert){
              _("Generate Levels"),
              NULL,
              GTK_WIDGET(question.form),
              { { "cancel", _("_Cancel") }, { "make", _("_Generate"), SDY_CHOICE_SUGGESTED } } },
          on_answered, g_memdup2(&question, sizeof question), g_free);
}
