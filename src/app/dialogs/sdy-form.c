#include "sdy-form.h"

#include "sdy-level.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

typedef struct {
  SdyAnswered answered;
  gpointer data;
  GDestroyNotify free_data;
  const char *cancel;
  GtkEditable *entry; /* holds the answer, unless NULL */
} Question;

GtkWidget *
sdy_form_new(GtkWidget *const *rows)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(list, "boxed-list");
  for (; *rows != NULL; rows++)
    gtk_list_box_append(GTK_LIST_BOX(list), *rows);
  return list;
}

static void
question_free(gpointer data, GClosure *closure)
{
  Question *question = data;

  if (question->free_data != NULL)
    question->free_data(question->data);
  g_free(question);
}

static void
on_response(GtkWidget *alert, const char *choice, const Question *question)
{
  if (g_str_equal(choice, question->cancel))
    return;

  g_autofree char *answer = g_strstrip(
      question->entry != NULL ? sdy_name_without_controls(gtk_editable_get_text(question->entry))
                              : g_strdup(choice));
  if (*answer != '\0')
    question->answered(question->data, answer);
}

static void
ask(GtkWidget *parent, const SdyAlert *alert, const Question *question)
{
  GtkWidget *dialog = sdy_alert_new(alert);
  g_autoptr(GtkWidget) suggested = NULL;

  g_signal_connect_data(dialog, "response", G_CALLBACK(on_response),
                        g_memdup2(question, sizeof *question), question_free, 0);
  sdy_dialog_present(dialog, parent);
  /* Left to the toolkit, a form's first row takes the focus, and then Enter opens its list. */
  g_object_get(dialog, "default-widget", &suggested, NULL);
  if (suggested != NULL)
    gtk_widget_grab_focus(suggested);
}

void
sdy_ask(gpointer parent, const SdyAlert *alert, SdyAnswered answered, gpointer data,
        GDestroyNotify free_data)
{
  ask(parent, alert, &(Question){ answered, data, free_data, alert->choices[0].id });
}

void
sdy_ask_for_name(gpointer parent, const char *heading, const char *verb, const char *name,
                 SdyAnswered named, gpointer data, GDestroyNotify free_data)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "max-length", SDY_MAX_NAME_LENGTH,
                                  "activates-default", TRUE, NULL);

  sdy_set_accessible_name(entry, _("Name"));
  ask(parent,
      &(SdyAlert){ heading,
                   NULL,
                   entry,
                   { { "cancel", _("_Cancel") }, { "name", verb, SDY_CHOICE_SUGGESTED } } },
      &(Question){ named, data, free_data, "cancel", GTK_EDITABLE(entry) });
  gtk_widget_grab_focus(entry);
}

GtkWidget *
sdy_number_row_new(const char *title, int first, int last, int selected)
{
  g_auto(GStrv) numbers = g_new0(char *, last - first + 2);

  for (int number = first; number <= last; number++)
    numbers[number - first] = g_strdup_printf("%d", number);
  return sdy_combo_row_new(title, (const char *const *) numbers,
                           CLAMP(selected, first, last) - first);
}

guint
sdy_row_get_selected(GtkWidget *combo_row)
{
  return adw_combo_row_get_selected(ADW_COMBO_ROW(combo_row));
}

void
sdy_tell(gpointer parent, const char *heading, const char *body)
{
  sdy_dialog_present(
      sdy_alert_new(&(SdyAlert){ heading, body, NULL, { { "close", _("_Close") } } }), parent);
}
