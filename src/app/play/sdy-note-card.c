#include "sdy-note-card.h"

#include "sdy-lesson.h"
#include "sdy-step-sentences.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

struct _SdyNoteCard {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(SdyNoteCard, sdy_note_card, GTK_TYPE_BOX)

static void
show_note(SdyNoteCard *self, const char *title, const char *text)
{
  sdy_show_text(self->title, title);
  sdy_show_text(self->text, text);
  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

void
sdy_note_card_update(SdyNoteCard *self, SdyLevel *level, const SdyAssessment *assessment)
{
  const SdyVerdict verdict = assessment != NULL ? assessment->verdict : SDY_VERDICT_UNKNOWN;
  SdyTechnique technique;

  if (verdict != SDY_VERDICT_ONE && verdict != SDY_VERDICT_UNKNOWN)
    show_note(self, NULL, sdy_say_verdict_sentence(verdict));
  else if (sdy_level_get_lesson(level, &technique))
    show_note(self, sdy_say_technique(technique), sdy_say_lesson(technique));
  else
    show_note(self, NULL, NULL);
}

static void
sdy_note_card_class_init(SdyNoteCardClass *klass)
{
}

static void
sdy_note_card_init(SdyNoteCard *self)
{
  self->title = GTK_LABEL(sdy_paragraph_new("", "heading"));
  self->text = GTK_LABEL(sdy_paragraph_new("", NULL));
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "panel-card");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->title));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));
}
