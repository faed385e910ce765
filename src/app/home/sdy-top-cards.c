#include "sdy-top-cards.h"

#include "sdy-context.h"
#include "sdy-dates.h"
#include "sdy-sentences.h"
#include "sdy-streak.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"
#include "sdy-up-next.h"

#include <glib/gi18n.h>

enum {
  SIDE_BY_SIDE = 600,
  GAP = 10,
  THUMBNAIL_SIDE = 84
};

typedef struct {
  GtkWidget *button;
  SdyThumbnail *thumbnail;
  GtkWidget *title;
  GtkWidget *details;
} Card;

struct _SdyTopCards {
  GtkWidget parent_instance;
  const SdyContext *context;
  GDate today_date;
  guint ticket; /* taken when Today's Pond was asked for before it was ready */
  guint refresh;
  Card resume;
  Card today;
};

G_DEFINE_FINAL_TYPE(SdyTopCards, sdy_top_cards, GTK_TYPE_WIDGET)

static void
show_card(const Card *card, const char *title, const char *first_line, const char *second_line)
{
  g_autofree char *details = g_strjoin("\n", first_line, second_line, NULL);

  gtk_label_set_label(GTK_LABEL(card->title), title);
  gtk_label_set_label(GTK_LABEL(card->details), details);
  gtk_accessible_update_property(GTK_ACCESSIBLE(card->button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
}

static void
update_resume(SdyTopCards *self)
{
  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  SdyLevel *level =
      board != NULL
          ? board->level
          : sdy_find_up_next(self->context->library, self->context->progress, NULL, NULL).level;

  if (level == NULL) {
    show_card(&self->resume, _("New Pond"), _("Every level is solved!"), NULL);
    return;
  }

  const SdyPond *pond = sdy_level_get_pond(level);
  g_autofree char *count =
      board != NULL ? sdy_say_duck_count(pond, board->markings->position) : sdy_say_size(pond);
  g_autofree char *time =
      board != NULL && g_settings_get_boolean(self->context->settings, "show-clock")
          ? sdy_say_time(board->milliseconds)
          : NULL;
  g_autofree char *state = sdy_join_phrases(count, time);
  sdy_thumbnail_set_pond(self->resume.thumbnail, pond,
                         board != NULL ? sdy_position_get_duck_set(board->markings->position)
                                       : NULL);
  show_card(&self->resume, board != NULL ? _("Continue") : _("Up Next"), sdy_level_get_name(level),
            state);
}

static void
update_today(SdyTopCards *self)
{
  SdyLevel *level = sdy_daily_ask(self->context->daily, &self->today_date, 1);
  const SdyRecipe recipe = sdy_recipe_for_day(&self->today_date);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  const guint streak =
      sdy_count_streak(sdy_journal_get_entries(self->context->journal), now).current;
  const SdySolve *solve =
      level != NULL ? sdy_progress_get_solve(self->context->progress, level) : NULL;
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(recipe.size, recipe.ducks);
  g_autofree char *size = sdy_say_size(blank);
  g_autofree char *kind =
      sdy_join_phrases(size, solve != NULL ? _("Solved") : sdy_say_difficulty(recipe.difficulty));
  g_autofree char *days =
      streak > 0 ? g_strdup_printf(ngettext("%u day in a row", "%u days in a row", streak), streak)
                 : g_strdup(_("A new one every day"));

  sdy_thumbnail_set_pond(self->today.thumbnail, level != NULL ? sdy_level_get_pond(level) : blank,
                         solve != NULL ? &solve->ducks : NULL);
  show_card(&self->today, _("Today’s Pond"), kind, days);
}

static void
update(SdyTopCards *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  self->today_date = sdy_today();
  update_resume(self);
  update_today(self);
}

static void
on_resume_clicked(SdyTopCards *self)
{
  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  const SdyPlace place =
      board != NULL ? sdy_library_find_playable(self->context->library, board->level)
                    : sdy_find_up_next(self->context->library, self->context->progress, NULL, NULL);

  if (place.level != NULL)
    sdy_navigator_play(self->context->navigator, place.pack, place.level);
  else if (board != NULL)
    sdy_navigator_play(self->context->navigator, NULL, board->level);
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "win.new-pond", NULL);
}

static void
on_today_clicked(SdyTopCards *self)
{
  g_autoptr(SdyLevel) level = NULL;

  self->ticket = sdy_navigator_take_ticket(self->context->navigator);
  if (!g_set_object(&level, sdy_daily_ask(self->context->daily, &self->today_date, 1)))
    return;
  sdy_daily_open(self->context->daily, level, &self->today_date, &self->today_date);
  sdy_navigator_play(self->context->navigator, NULL, level);
}

static void
on_daily_ready(SdyTopCards *self)
{
  update(self);
  if (sdy_navigator_is_latest(self->context->navigator, self->ticket))
    on_today_clicked(self);
}

/* The date may change while the library is open. */
static gboolean
on_minute(gpointer self)
{
  update(self);
  return G_SOURCE_CONTINUE;
}

static void
sdy_top_cards_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_top_cards_parent_class)->map(widget);

  update(SDY_TOP_CARDS(widget));
}

static GtkSizeRequestMode
sdy_top_cards_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static GtkRequisition
measure_card(SdyTopCards *self)
{
  GtkRequisition first, second;

  gtk_widget_get_preferred_size(self->resume.button, &first, NULL);
  gtk_widget_get_preferred_size(self->today.button, &second, NULL);
  return (GtkRequisition){ MAX(first.width, second.width), MAX(first.height, second.height) };
}

static void
sdy_top_cards_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const GtkRequisition card = measure_card(SDY_TOP_CARDS(widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = card.width;
  else
    *minimum = *natural =
        for_size >= 0 && for_size < SIDE_BY_SIDE ? 2 * card.height + GAP : card.height;
}

static void
sdy_top_cards_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyTopCards *self = SDY_TOP_CARDS(widget);
  GtkAllocation place = { 0, 0, width < SIDE_BY_SIDE ? width : (width - GAP) / 2,
                          measure_card(self).height };

  gtk_widget_size_allocate(self->resume.button, &place, -1);
  place.x = width - place.width;
  place.y = width < SIDE_BY_SIDE ? place.height + GAP : 0;
  gtk_widget_size_allocate(self->today.button, &place, -1);
}

static void
sdy_top_cards_dispose(GObject *object)
{
  SdyTopCards *self = SDY_TOP_CARDS(object);

  g_clear_handle_id(&self->refresh, g_source_remove);

  sdy_unparent_children(GTK_WIDGET(self));
  G_OBJECT_CLASS(sdy_top_cards_parent_class)->dispose(object);
}

static void
sdy_top_cards_class_init(SdyTopCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sdy_top_cards_dispose;
  widget_class->map = sdy_top_cards_map;
  widget_class->get_request_mode = sdy_top_cards_get_request_mode;
  widget_class->measure = sdy_top_cards_measure;
  widget_class->size_allocate = sdy_top_cards_size_allocate;
}

static Card
card_new(SdyTopCards *self, GCallback clicked)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "valign", GTK_ALIGN_CENTER, NULL);
  const Card card = { g_object_new(GTK_TYPE_BUTTON, "child", row, NULL), sdy_thumbnail_new(),
                      sdy_label_new("", "title-3"), sdy_label_new("", "details") };

  gtk_widget_set_size_request(GTK_WIDGET(card.thumbnail), THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  gtk_label_set_xalign(GTK_LABEL(card.title), 0);
  gtk_label_set_xalign(GTK_LABEL(card.details), 0);
  gtk_box_append(GTK_BOX(words), card.title);
  gtk_box_append(GTK_BOX(words), card.details);
  gtk_box_append(GTK_BOX(row), GTK_WIDGET(card.thumbnail));
  gtk_box_append(GTK_BOX(row), words);
  gtk_widget_add_css_class(card.button, "tile");
  gtk_widget_set_parent(card.button, GTK_WIDGET(self));
  g_signal_connect_swapped(card.button, "clicked", clicked, self);
  return card;
}

static void
sdy_top_cards_init(SdyTopCards *self)
{
  self->resume = card_new(self, G_CALLBACK(on_resume_clicked));
  self->today = card_new(self, G_CALLBACK(on_today_clicked));
  self->refresh = g_timeout_add_seconds(60, on_minute, self);
}

GtkWidget *
sdy_top_cards_new(const SdyContext *context)
{
  SdyTopCards *self = g_object_new(SDY_TYPE_TOP_CARDS, NULL);

  self->context = context;
  g_signal_connect_object(context->journal, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(context->daily, "made", G_CALLBACK(on_daily_ready), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->progress, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
