#include "sdy-choices-card.h"

#include "sdy-choice-button.h"
#include "sdy-referee.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyChoicesCard {
  GtkBox parent_instance;
  const SdyPosition *marks;
  GtkLabel *marks_title;
  GtkLabel *about_marks;
  GtkWidget *bring_marks;
};

G_DEFINE_FINAL_TYPE(SdyChoicesCard, sdy_choices_card, GTK_TYPE_BOX)

static char *
say_marks(const SdyPosition *marks)
{
  const int n_ducks = sdy_position_get_n_ducks(marks);
  const int n_crosses = sdy_set_count(sdy_position_get_crosses(marks));
  g_autofree char *ducks = g_strdup_printf(ngettext("%d duck", "%d ducks", n_ducks), n_ducks);
  g_autofree char *crosses =
      g_strdup_printf(ngettext("%d cross", "%d crosses", n_crosses), n_crosses);

  if (n_ducks == 0)
    return g_strdup(n_crosses > 0 ? crosses : _("The picture has no ducks or crosses."));
  return sdy_join_phrases(ducks, n_crosses > 0 ? crosses : NULL);
}

/* Marks that solve the pond stay behind, or it would count as won in no time. */
void
sdy_choices_card_update(SdyChoicesCard *self, const SdyPond *pond)
{
  const gboolean solved = sdy_pond_is_finished(pond) && sdy_is_solved(pond, self->marks);
  const gboolean offered = !solved && !sdy_position_is_empty(self->marks);
  g_autofree char *about =
      solved ? g_strdup(_("The pond in the picture is solved.")) : say_marks(self->marks);

  sdy_set_sentence(self->marks_title, offered ? _("Start From My Marks") : _("A Fresh Start"));
  sdy_set_sentence(self->about_marks, about);
  gtk_widget_set_visible(self->bring_marks, offered);
}

const SdyPosition *
sdy_choices_card_get_marks(SdyChoicesCard *self)
{
  return gtk_widget_get_visible(self->bring_marks) &&
                 gtk_switch_get_active(GTK_SWITCH(self->bring_marks))
             ? self->marks
             : NULL;
}

static void
on_switched(SdyChoicesCard *self)
{
  g_signal_emit_by_name(self, "changed");
}

static void
build_marks_row(SdyChoicesCard *self, GtkWidget *row)
{
  GtkWidget *words = sdy_add_words_column(row);

  self->marks_title = sdy_add(words, sdy_paragraph_new("", "heading"));
  self->about_marks = sdy_add(words, sdy_paragraph_new("", "details"));
  self->bring_marks =
      sdy_add(row, g_object_new(GTK_TYPE_SWITCH, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  sdy_set_accessible_name(self->bring_marks, _("Start From My Marks"));
  g_signal_connect_swapped(self->bring_marks, "notify::active", G_CALLBACK(on_switched), self);
}

static void
build_ducks_row(GtkWidget *row, int most)
{
  sdy_add(sdy_add_words_column(row), sdy_paragraph_new(_("Ducks per Row"), "heading"));
  for (int ducks = 1; ducks <= most; ducks++) {
    g_autofree char *number = g_strdup_printf("%d", ducks);
    g_autofree char *action = g_strdup_printf("picture.ducks(%d)", ducks);
    g_autofree char *name =
        g_strdup_printf(ngettext("%d duck per row", "%d ducks per row", ducks), ducks);
    GtkWidget *button = sdy_choice_button_new(gtk_label_new(number), name);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    sdy_add(row, sdy_with_classes(button, "number"));
  }
}

static void
sdy_choices_card_class_init(SdyChoicesCardClass *klass)
{
  sdy_add_plain_signals(SDY_TYPE_CHOICES_CARD, "changed");
}

static void
sdy_choices_card_init(SdyChoicesCard *self)
{
  sdy_make_card(GTK_BOX(self));
}

static GtkWidget *
add_row(SdyChoicesCard *self)
{
  GtkWidget *row = sdy_add(self, sdy_row_new(4, NULL));

  gtk_widget_set_vexpand(row, TRUE);
  return row;
}

SdyChoicesCard *
sdy_choices_card_new(int size, const SdyPosition *marks)
{
  SdyChoicesCard *self = g_object_new(SDY_TYPE_CHOICES_CARD, NULL);

  self->marks = marks;
  build_marks_row(self, add_row(self));
  if (sdy_max_ducks_for_size(size) > 1)
    build_ducks_row(add_row(self), sdy_max_ducks_for_size(size));
  return self;
}
