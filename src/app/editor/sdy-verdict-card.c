#include "sdy-verdict-card.h"

#include "sdy-compat.h"
#include "sdy-sentences.h"

#include "sdy-step-sentences.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

enum {
  LONGEST_SUMMARY = 240
}; /* characters */

struct _SdyVerdictCard {
  GtkBox parent_instance;
  SdyEditor *editor;
  SdyPond *pond; /* that `page` belongs to */
  guint page;    /* the step or solution shown, from 1; 0 for the summary */
  char *announced;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *buttons;
  GtkWidget *button;
  GtkWidget *browse;
  GtkWidget *pager;
  GtkLabel *page_label;
};

G_DEFINE_FINAL_TYPE(SdyVerdictCard, sdy_verdict_card, GTK_TYPE_BOX)

static const SdyAnalysis *
get_analysis(SdyVerdictCard *self)
{
  return sdy_analyzer_get_analysis(sdy_editor_get_analyzer(self->editor));
}

static guint
count_pages(const SdyAnalysis *analysis)
{
  if (analysis->verdict == SDY_VERDICT_SEVERAL)
    return analysis->solutions->len;
  if (analysis->explanation == NULL)
    return 0;
  return analysis->explanation->steps->len + (analysis->explanation->contradiction != NULL);
}

static const SdyStep *
get_step(const SdyExplanation *explanation, guint page)
{
  return page <= explanation->steps->len ? explanation->steps->pdata[page - 1]
                                         : explanation->contradiction;
}

static char *
say_why_none(const SdyPond *pond, const SdyAnalysis *analysis)
{
  const SdyExplanation *explanation = analysis->explanation;

  if (analysis->stage != SDY_ANALYSIS_DONE)
    return g_strdup(_("Looking for the reason…"));
  if (explanation == NULL || explanation->contradiction == NULL)
    return g_strdup(_("Every way to place the ducks breaks a rule, but there is no short reason."));

  g_autofree char *reason = sdy_say_step(pond, explanation->contradiction);
  if (explanation->steps->len == 0 && g_utf8_strlen(reason, -1) <= LONGEST_SUMMARY)
    return g_steal_pointer(&reason);
  return g_strdup(_("Logic runs into a dead end at the hatched squares. Step Through shows how."));
}

static char *
say_how_to_finish(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);

  /* Finish for Me can only add patches, and needs a square for each. */
  if (sdy_pond_get_patch_count(pond) > size ||
      sdy_pond_get_patch_count(pond) + sdy_pond_count_unpainted(pond) < size)
    return g_strdup_printf(ngettext("Repaint the pond so that it has %d patch.",
                                    "Repaint the pond so that it has %d patches.", size),
                           size);
  return g_strdup_printf(
      ngettext("Cover the pond with %d patch, or paint a part and press Finish for Me.",
               "Cover the pond with %d patches, or paint a part and press Finish for Me.", size),
      size);
}

static char *
say_grade(SdyVerdictCard *self, SdyDifficulty difficulty)
{
  const int changed = sdy_set_count(sdy_editor_get_helped_squares(self->editor));
  g_autofree char *grade =
      difficulty != SDY_DIFFICULTY_NONE
          ? g_strdup_printf(_("Difficulty: %s"), sdy_say_difficulty(difficulty))
          : g_strdup(_("Grading…"));
  g_autofree char *help =
      changed > 0
          ? g_strdup_printf(ngettext("%d square was painted for you, and has a star.",
                                     "%d squares were painted for you, and have a star.", changed),
                            changed)
          : NULL;

  return g_strjoin("\n", grade, help, NULL);
}

static char *
say_details(SdyVerdictCard *self, const SdyAnalysis *analysis)
{
  if (analysis->stage == SDY_ANALYSIS_SOLVING)
    return NULL;
  if (self->page > 0 && analysis->explanation != NULL)
    return sdy_say_step(self->pond, get_step(analysis->explanation, self->page));

  switch (analysis->verdict) {
  case SDY_VERDICT_UNFINISHED:
    return say_how_to_finish(self->pond);
  case SDY_VERDICT_ONE:
    return say_grade(self, analysis->difficulty);
  case SDY_VERDICT_SEVERAL:
    /* Translators: "they" are the solutions. */
    return g_strdup(_("They differ on the ringed squares."));
  case SDY_VERDICT_NONE:
    return say_why_none(self->pond, analysis);
  default:
    return g_strdup(sdy_say_verdict_sentence(SDY_VERDICT_UNKNOWN));
  }
}

static void
show_button(SdyVerdictCard *self, const SdyAnalysis *analysis)
{
  const char *label = NULL;
  const char *action = "editor.make-unique";

  if (sdy_editor_is_helping(self->editor)) {
    label = _("Cancel");
    action = "editor.cancel-help";
  } else if (analysis->verdict == SDY_VERDICT_SEVERAL || analysis->verdict == SDY_VERDICT_NONE) {
    label = _("Make Unique");
  } else if (sdy_analyzer_can_keep_looking(sdy_editor_get_analyzer(self->editor))) {
    label = _("Keep Looking");
    action = "editor.keep-looking";
  }
  gtk_widget_set_visible(self->button, label != NULL);
  if (label != NULL && g_strcmp0(label, gtk_button_get_label(GTK_BUTTON(self->button))) != 0)
    g_object_set(self->button, "label", label, "action-name", action, NULL);
}

static void
show_pager(SdyVerdictCard *self, const SdyAnalysis *analysis)
{
  const guint pages = count_pages(analysis);
  const gboolean browsable = pages > 0 && !sdy_editor_is_helping(self->editor);

  gtk_widget_set_visible(self->browse, browsable && self->page == 0);
  gtk_widget_set_visible(self->pager, browsable && self->page > 0);
  gtk_widget_set_visible(self->buttons, gtk_widget_get_visible(self->browse) ||
                                            gtk_widget_get_visible(self->button));
  if (self->page > 0) {
    g_autofree char *text = g_strdup_printf(
        analysis->verdict == SDY_VERDICT_SEVERAL ? _("Solution %u of %u") : _("Step %u of %u"),
        self->page, pages);

    gtk_label_set_label(self->page_label, text);
  }
}

static void
announce(SdyVerdictCard *self, const char *title, const char *details)
{
  g_autofree char *text = g_strjoin(
      ". ", self->page > 0 ? gtk_label_get_label(self->page_label) : title, details, NULL);

  if (g_strcmp0(text, self->announced) == 0)
    return;

  sdy_announce(GTK_WIDGET(self), text);
  g_free(self->announced);
  self->announced = g_steal_pointer(&text);
}

void
sdy_verdict_card_update(SdyVerdictCard *self, SdyEditor *editor)
{
  self->editor = editor;

  const SdyAnalysis *analysis = get_analysis(self);
  const gboolean helping = sdy_editor_is_helping(editor);
  if (self->pond != sdy_editor_get_pond(editor) || self->page > count_pages(analysis))
    self->page = 0;
  sdy_set_pond(&self->pond, sdy_editor_get_pond(editor));

  g_autofree char *verdict =
      analysis->stage == SDY_ANALYSIS_SOLVING
          ? g_strdup(_("Checking…"))
          : sdy_say_verdict(analysis->verdict, analysis->solutions->len, analysis->exact);
  g_autofree char *details = helping ? NULL : say_details(self, analysis);
  gtk_label_set_label(self->title, helping ? _("Searching for a Good Pond…") : verdict);
  sdy_show_text(self->text, details);
  sdy_set_css_class(GTK_WIDGET(self), "good", !helping && analysis->verdict == SDY_VERDICT_ONE);
  sdy_set_css_class(GTK_WIDGET(self), "doubtful",
                    !helping && analysis->verdict == SDY_VERDICT_SEVERAL);
  sdy_set_css_class(GTK_WIDGET(self), "bad", !helping && analysis->verdict == SDY_VERDICT_NONE);
  show_button(self, analysis);
  show_pager(self, analysis);
  if (analysis->stage == SDY_ANALYSIS_DONE && !helping)
    announce(self, verdict, details);
}

static void
add_walk(SdyScene *scene, const SdyExplanation *explanation, guint page)
{
  const SdyStep *step = get_step(explanation, page);

  for (guint earlier = 1; earlier < page; earlier++) {
    sdy_scene_put_under(scene, &get_step(explanation, earlier)->ducks, SDY_SIGN_DUCK,
                        SDY_INK_FAINT);
    sdy_scene_put_under(scene, &get_step(explanation, earlier)->crosses, SDY_SIGN_DOT,
                        SDY_INK_FAINT);
  }
  sdy_scene_put(scene, &step->ducks, SDY_SIGN_DUCK, SDY_INK_ADVICE);
  sdy_scene_put(scene, &step->crosses, SDY_SIGN_CROSS, SDY_INK_ADVICE);
  sdy_scene_point(scene, &step->dead_end, SDY_POINT_HATCHED);
  sdy_scene_outline(scene, &step->evidence, SDY_AS_PLACE, NULL);
}

gboolean
sdy_verdict_card_is_paging(SdyVerdictCard *self)
{
  return self->page > 0;
}

static void
add_rivals(SdyScene *scene, const SdyAnalysis *analysis, guint page)
{
  sdy_scene_point(scene, &analysis->differing, SDY_POINT_RIVAL);
  if (page > 0) {
    sdy_scene_put_under(scene, &g_array_index(analysis->solutions, SdySquareSet, page - 1),
                        SDY_SIGN_DUCK, SDY_INK_FAINT);
  } else if (analysis->solutions->len == 2) {
    SDY_FOR_EACH_IN_SET (square, &analysis->differing)
      scene->marks[square.row][square.col].number =
          sdy_set_has(&g_array_index(analysis->solutions, SdySquareSet, 0), square) ? 1 : 2;
  }
}

void
sdy_verdict_card_add_to_scene(SdyVerdictCard *self, SdyScene *scene, gboolean show_solution)
{
  const SdyAnalysis *analysis = get_analysis(self);
  const SdyExplanation *explanation = analysis->explanation;

  if (explanation != NULL && self->page > 0) {
    add_walk(scene, explanation, self->page);
  } else if (explanation != NULL && explanation->contradiction != NULL) {
    add_walk(scene, explanation, count_pages(analysis));
  } else if (analysis->verdict == SDY_VERDICT_ONE || analysis->verdict == SDY_VERDICT_SEVERAL) {
    if (show_solution && analysis->exact)
      sdy_scene_put_under(scene, &analysis->common, SDY_SIGN_DUCK, SDY_INK_FAINT);
    add_rivals(scene, analysis, self->page);
  }
}

static void
turn_to(SdyVerdictCard *self, guint page)
{
  self->page = page;
  sdy_verdict_card_update(self, self->editor);
  g_signal_emit_by_name(self, "paged");
}

static void
on_next(SdyVerdictCard *self)
{
  turn_to(self, self->page < count_pages(get_analysis(self)) ? self->page + 1 : 1);
}

static void
on_previous(SdyVerdictCard *self)
{
  turn_to(self, self->page > 1 ? self->page - 1 : count_pages(get_analysis(self)));
}

static void
on_browse(SdyVerdictCard *self)
{
  turn_to(self, 1);
  gtk_widget_grab_focus(gtk_widget_get_next_sibling(GTK_WIDGET(self->page_label)));
}

static void
on_close(SdyVerdictCard *self)
{
  turn_to(self, 0);
  gtk_widget_grab_focus(self->browse);
}

static void
sdy_verdict_card_finalize(GObject *object)
{
  sdy_set_pond(&SDY_VERDICT_CARD(object)->pond, NULL);
  g_free(SDY_VERDICT_CARD(object)->announced);
  G_OBJECT_CLASS(sdy_verdict_card_parent_class)->finalize(object);
}

static void
sdy_verdict_card_class_init(SdyVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sdy_verdict_card_finalize;
  g_signal_new("paged", SDY_TYPE_VERDICT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("editor/sdy-verdict-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, title);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, text);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, buttons);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, button);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, browse);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, pager);
  gtk_widget_class_bind_template_child(widget_class, SdyVerdictCard, page_label);
  gtk_widget_class_bind_template_callback(widget_class, on_browse);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void
sdy_verdict_card_init(SdyVerdictCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
