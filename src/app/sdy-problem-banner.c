#include "sdy-problem-banner.h"

#include "sdy-compat.h"
#include "sdy-sentences.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyProblemBanner {
  GtkBox parent_instance;
  const SdyContext *context;
  char *shown;
  char *dismissed;
  SdyPack *warned; /* the pack that the shown warning is about */
};

G_DEFINE_FINAL_TYPE(SdyProblemBanner, sdy_problem_banner, GTK_TYPE_BOX)

static void
add_button(GtkWidget *box, const char *label, const char *action)
{
  gtk_box_append(GTK_BOX(box), sdy_wrapping_button_new(label, action));
}

static char *
dup_file_problems(SdyProblemBanner *self)
{
  g_auto(GStrv) damage = sdy_library_dup_damage(self->context->library);
  char *warning = sdy_library_dup_warning(self->context->library, &self->warned);
  g_autoptr(GPtrArray) sentences = sdy_writer_list_unreadable(self->context->writer);

  if (warning != NULL)
    g_ptr_array_insert(sentences, 0, warning);
  for (guint i = 0; damage[i] != NULL; i++)
    g_ptr_array_add(sentences, g_strdup(damage[i]));
  return sdy_say_list(sentences, SDY_REPORT_SHOWN, "\n");
}

static void
show_message(SdyProblemBanner *self, gboolean unsaved)
{
  GtkWidget *text = sdy_paragraph_new(self->shown, NULL);
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  if (unsaved)
    add_button(buttons, _("Try Again"), "win.retry-saving");
  if (sdy_library_get_failed_pack(self->context->library) != NULL)
    add_button(buttons, _("Export…"), "win.export-unsaved");
  if (!unsaved && self->warned != NULL)
    /* Translators: rewrites a pack's file the way that it was read. */
    add_button(buttons, _("Save It as Read"), "problem.accept");
  if (!unsaved)
    add_button(buttons, _("Dismiss"), "problem.dismiss");
  sdy_set_css_class(GTK_WIDGET(self), "unsaved", unsaved);
  gtk_box_append(GTK_BOX(self), text);
  gtk_box_append(GTK_BOX(self), buttons);
  sdy_announce(GTK_WIDGET(self), self->shown);
}

static void
update(SdyProblemBanner *self)
{
  g_autoptr(GPtrArray) failures = sdy_writer_list_unsaved(self->context->writer);
  const gboolean unsaved = failures->len > 0;

  self->warned = NULL;

  g_autofree char *message =
      unsaved ? sdy_say_list(failures, SDY_REPORT_SHOWN, "\n") : dup_file_problems(self);
  if (g_strcmp0(message, self->dismissed) == 0)
    g_clear_pointer(&message, g_free);
  if (g_strcmp0(message, self->shown) == 0)
    return;

  g_free(self->shown);
  self->shown = g_steal_pointer(&message);
  sdy_unparent_children(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), self->shown != NULL);
  if (self->shown != NULL)
    show_message(self, unsaved);
}

static void
accept_warning(SdyProblemBanner *self)
{
  if (self->warned != NULL)
    sdy_library_accept_warning(self->context->library, self->warned);
}

static void
dismiss(SdyProblemBanner *self)
{
  g_free(self->dismissed);
  self->dismissed = g_strdup(self->shown);
  update(self);
}

static void
sdy_problem_banner_finalize(GObject *object)
{
  g_free(SDY_PROBLEM_BANNER(object)->shown);
  g_free(SDY_PROBLEM_BANNER(object)->dismissed);
  G_OBJECT_CLASS(sdy_problem_banner_parent_class)->finalize(object);
}

static void
sdy_problem_banner_class_init(SdyProblemBannerClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("problem.accept", accept_warning),
    SDY_ACTION("problem.dismiss", dismiss),
    { NULL },
  };

  G_OBJECT_CLASS(klass)->finalize = sdy_problem_banner_finalize;
  sdy_install_actions(GTK_WIDGET_CLASS(klass), actions);
}

static void
sdy_problem_banner_init(SdyProblemBanner *self)
{
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "visible", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "problem-banner");
}

GtkWidget *
sdy_problem_banner_new(const SdyContext *context)
{
  SdyProblemBanner *self = g_object_new(SDY_TYPE_PROBLEM_BANNER, NULL);

  self->context = context;
  g_signal_connect_object(context->library, "problems-changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->writer, "problems-changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return GTK_WIDGET(self);
}
