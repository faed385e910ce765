#include "sdy-today-card.h"

#include "sdy-dates.h"
#include "sdy-result.h"
#include "sdy-rule-sentences.h"
#include "sdy-score-sentences.h"
#include "sdy-sentences.h"
#include "sdy-streak.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"
#include "sdy-week.h"

#include <glib/gi18n.h>

enum {
  WIDE_THUMBNAIL = 180,
  NARROW_THUMBNAIL = 96
};

struct _SdyTodayCard {
  GtkBox parent_instance;
  const SdyContext *context;
  int score; /* of the pond, or 0 until it is known */
  guint refresh;

  SdyThumbnail *thumbnail;
  GtkWidget *words;
  GtkLabel *details;
  GtkLabel *streak;
  GtkWidget *lower; /* the week and the buttons */
  SdyWeek *week;
  GtkWidget *buttons[2]; /* for one duck, and for two */
  GtkWidget *weekly;
};

G_DEFINE_FINAL_TYPE(SdyTodayCard, sdy_today_card, GTK_TYPE_BOX)

static const SdySolve *
get_solve(SdyTodayCard *self, SdyLevel *level)
{
  return level != NULL ? sdy_progress_get_solve(self->context->progress, level) : NULL;
}

static void
show_buttons(SdyTodayCard *self, SdyLevel *one, SdyLevel *two, const char *details)
{
  const SdySolve *solve = get_solve(self, one);
  const gboolean begun =
      one != NULL && sdy_progress_get_board(self->context->progress, one) != NULL;
  const gboolean two_is_next = solve != NULL && get_solve(self, two) == NULL;
  g_autofree char *description = sdy_join_phrases(_("Today’s Pond"), details);

  sdy_set_button_text(self->buttons[0], solve != NULL ? _("✓ Solved")
                                        : begun       ? _("Carry On")
                                                      : _("Dive In"));
  sdy_set_button_text(self->buttons[1],
                      get_solve(self, two) != NULL ? _("✓ Two Ducks") : _("Two Ducks"));
  sdy_set_css_class(self->buttons[0], "main", solve == NULL);
  sdy_set_css_class(self->buttons[0], "soft", solve != NULL);
  sdy_set_css_class(self->buttons[1], "main", two_is_next);
  sdy_set_css_class(self->buttons[1], "soft", !two_is_next);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->buttons[0]),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
show_weekly(SdyTodayCard *self, const GDate *today)
{
  const SdyRecipe recipe = sdy_week_get_recipe(today);
  g_autofree char *size = sdy_say_dimensions(recipe.size);
  /* Translators: what this week's pond is: a kind such as "Open Water", or a size such as "17 ×
   * 17". */
  g_autofree char *text = g_strdup_printf(
      _("This Week: %s ›"), recipe.kind != SDY_KIND_CLASSIC ? sdy_say_kind(recipe.kind) : size);

  sdy_set_button_text(self->weekly, text);
}

static void
update(SdyTodayCard *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const GDate today = sdy_today();
  const SdyRecipe recipe = sdy_day_get_recipe(&today, 1);
  SdyLevel *level = sdy_daily_ask(self->context->daily, &today, 1);
  const SdySolve *solve = get_solve(self, level);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  const guint days = sdy_count_streak(sdy_journal_get_entries(self->context->journal), now).current;
  g_autoptr(SdyPond) blank = level == NULL ? sdy_pond_new_blank(recipe.size, recipe.ducks) : NULL;
  g_autofree char *weekday = g_date_time_format(now, "%A");
  g_autofree char *size = sdy_say_dimensions(recipe.size);
  const int score =
      level != NULL ? sdy_grader_ask_score(self->context->grader, sdy_level_get_pond(level)) : 0;
  g_autofree char *grade =
      sdy_say_assessment_and_score(&(SdyAssessment){ SDY_VERDICT_ONE, recipe.difficulty }, score);
  g_autofree char *details = g_strjoin(" · ", weekday, size, grade, NULL);
  g_autofree char *streak = days > 0 ? sdy_say_streak(days) : NULL;

  sdy_thumbnail_set_pond(self->thumbnail, level != NULL ? sdy_level_get_pond(level) : blank, NULL,
                         solve != NULL ? &solve->ducks : NULL);
  self->score = score;
  sdy_show_text(self->details, details);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->details),
                              score > 0 ? sdy_say_score_meaning() : NULL);
  sdy_show_text(self->streak, streak);
  sdy_week_show(self->week, self->context->journal, &today);
  show_weekly(self, &today);
  show_buttons(self, level, sdy_progress_get_daily(self->context->progress, &today, 2), details);
}

static void
on_graded(SdyTodayCard *self)
{
  if (self->score == 0)
    update(self);
}

/* The date may change while the card is in view. */
static gboolean
on_minute(gpointer self)
{
  update(self);
  return G_SOURCE_CONTINUE;
}

/* In a narrow window the week and the buttons go under the picture, and not beside it. */
static void
fit_width(SdyTodayCard *self)
{
  const gboolean narrow = sdy_window_shape_is_narrow(self->context->shape);
  const int side = narrow ? NARROW_THUMBNAIL : WIDE_THUMBNAIL;
  g_autoptr(GtkWidget) lower = g_object_ref(self->lower);

  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(lower)), lower);
  sdy_add(narrow ? GTK_WIDGET(self) : self->words, lower);

  gtk_widget_set_size_request(GTK_WIDGET(self->thumbnail), side, side);
}

static void
sdy_today_card_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_today_card_parent_class)->map(widget);
  update(SDY_TODAY_CARD(widget));
}

static void
sdy_today_card_dispose(GObject *object)
{
  g_clear_handle_id(&SDY_TODAY_CARD(object)->refresh, g_source_remove);
  G_OBJECT_CLASS(sdy_today_card_parent_class)->dispose(object);
}

static void
sdy_today_card_class_init(SdyTodayCardClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_today_card_dispose;
  GTK_WIDGET_CLASS(klass)->map = sdy_today_card_map;
}

static void
sdy_today_card_init(SdyTodayCard *self)
{
  GtkWidget *top = sdy_add(self, sdy_row_new(0, "today-top"));

  sdy_make_card(GTK_BOX(self));
  gtk_widget_add_css_class(GTK_WIDGET(self), "today");
  gtk_widget_set_vexpand(top, TRUE);
  g_object_set(self, "hexpand", FALSE, "vexpand", FALSE, NULL);
  self->thumbnail = sdy_add(top, sdy_thumbnail_new(WIDE_THUMBNAIL));
  self->words = sdy_add_words_column(top);
  sdy_add(self->words, sdy_paragraph_new(_("Today’s Pond"), "hero-title"));
  self->details = sdy_add(self->words, sdy_paragraph_new("", "details"));
  self->streak = sdy_add(self->words, sdy_paragraph_new("", "heading accented"));
  self->lower = sdy_add(self->words, sdy_column_new(8, NULL));
  gtk_widget_set_margin_top(self->lower, 8);
  self->week = sdy_add(self->lower, sdy_week_new());

  GtkWidget *row = sdy_add(self->lower, sdy_row_new(8, NULL));
  gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
  self->buttons[0] = sdy_add(row, sdy_pill_new("", "main", "win.today(1)"));
  self->buttons[1] = sdy_add(row, sdy_pill_new("", "soft", "win.today(2)"));
  gtk_widget_set_tooltip_text(self->buttons[1],
                              _("Today’s second pond, with two ducks in each row"));
  self->weekly = sdy_add(self->lower, sdy_pill_new("", "flat weekly accented", "win.this-week"));
  gtk_widget_set_tooltip_text(self->weekly, _("A giant or another kind of pond, new every Monday"));
  self->refresh = g_timeout_add_seconds(60, on_minute, self);
}

GtkWidget *
sdy_today_card_new(const SdyContext *context)
{
  SdyTodayCard *self = g_object_new(SDY_TYPE_TODAY_CARD, NULL);

  self->context = context;
  sdy_window_shape_watch(context->shape, self, G_CALLBACK(fit_width));
  g_signal_connect_object(context->journal, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(context->grader, "graded", G_CALLBACK(on_graded), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->daily, "made", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(context->progress, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
