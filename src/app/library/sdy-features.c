#include "sdy-features.h"

#include "sdy-daily.h"
#include "sdy-sentences.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"
#include "sdy-up-next.h"
#include "sdy-window.h"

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

struct _SdyFeatures {
  GtkWidget parent_instance;
  const SdyContext *context;
  SdyDaily *daily;
  gboolean wants_daily; /* clicked before it was ready */
  guint refresh;
  Card resume;
  Card today;
};

G_DEFINE_FINAL_TYPE(SdyFeatures, sdy_features, GTK_TYPE_WIDGET)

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
update_resume(SdyFeatures *self)
{
  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  SdyLevel *level =
      board != NULL ? board->level : sdy_find_up_next(self->context, NULL, NULL).level;

  if (level == NULL) {
    show_card(&self->resume, _("New Pond"), _("Every level is solved!"), NULL);
    return;
  }

  const SdyPond *pond = sdy_level_get_pond(level);
  g_autofree char *count =
      board != NULL ? sdy_say_duck_count(pond, board->position) : sdy_say_size(pond);
  g_autofree char *time =
      board != NULL && g_settings_get_boolean(self->context->settings, "show-clock")
          ? sdy_say_time(board->milliseconds)
          : NULL;
  g_autofree char *state = sdy_join_phrases(count, time);
  sdy_thumbnail_set_pond(self->resume.thumbnail, pond,
                         board != NULL ? sdy_position_get_duck_set(board->position) : NULL);
  show_card(&self->resume, board != NULL ? _("Continue") : _("Up Next"), sdy_level_get_name(level),
            state);
}

static void
update_today(SdyFeatures *self)
{
  SdyLevel *level = sdy_daily_get_level(self->daily);
  const SdyRecipe recipe = sdy_recipe_for_day(sdy_daily_get_day(self->daily));
  const guint streak =
      sdy_progress_get_streak(self->context->progress, sdy_daily_get_day(self->daily));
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
update(SdyFeatures *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  sdy_daily_turn_to_today(self->daily);
  update_resume(self);
  update_today(self);
}

static void
on_resume_clicked(SdyFeatures *self)
{
  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  const SdyPlace place = board != NULL
                             ? sdy_library_find_playable(self->context->library, board->level)
                             : sdy_find_up_next(self->context, NULL, NULL);

  if (place.level != NULL)
    sdy_window_play(sdy_window_of(self), place.pack, place.level);
  else if (board != NULL)
    sdy_window_play(sdy_window_of(self), NULL, board->level);
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "win.new-pond", NULL);
}

static void
on_today_clicked(SdyFeatures *self)
{
  self->wants_daily = sdy_daily_get_level(self->daily) == NULL;
  if (!self->wants_daily)
    sdy_window_play_loose(sdy_window_of(self), sdy_daily_get_level(self->daily),
                          sdy_daily_get_day(self->daily));
}

static void
on_daily_ready(SdyFeatures *self)
{
  update(self);
  if (self->wants_daily)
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
sdy_features_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_features_parent_class)->map(widget);
  SDY_FEATURES(widget)->wants_daily = FALSE;
  update(SDY_FEATURES(widget));
}

static GtkSizeRequestMode
sdy_features_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static GtkRequisition
measure_card(SdyFeatures *self)
{
  GtkRequisition first, second;

  gtk_widget_get_preferred_size(self->resume.button, &first, NULL);
  gtk_widget_get_preferred_size(self->today.button, &second, NULL);
  return (GtkRequisition){ MAX(first.width, second.width), MAX(first.height, second.height) };
}

static void
sdy_features_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  const GtkRequisition card = measure_card(SDY_FEATURES(widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = card.width;
  else
    *minimum = *natural =
        for_size >= 0 && for_size < SIDE_BY_SIDE ? 2 * card.height + GAP : card.height;
}

static void
sdy_features_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyFeatures *self = SDY_FEATURES(widget);
  GtkAllocation place = { 0, 0, width < SIDE_BY_SIDE ? width : (width - GAP) / 2,
                          measure_card(self).height };

  gtk_widget_size_allocate(self->resume.button, &place, -1);
  place.x = width - place.width;
  place.y = width < SIDE_BY_SIDE ? place.height + GAP : 0;
  gtk_widget_size_allocate(self->today.button, &place, -1);
}

static void
sdy_features_dispose(GObject *object)
{
  SdyFeatures *self = SDY_FEATURES(object);

  g_clear_handle_id(&self->refresh, g_source_remove);
  g_clear_object(&self->daily);
  sdy_unparent_children(GTK_WIDGET(self));
  G_OBJECT_CLASS(sdy_features_parent_class)->dispose(object);
}

static void
sdy_features_class_init(SdyFeaturesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sdy_features_dispose;
  widget_class->map = sdy_features_map;
  widget_class->get_request_mode = sdy_features_get_request_mode;
  widget_class->measure = sdy_features_measure;
  widget_class->size_allocate = sdy_features_size_allocate;
}

static Card
card_new(SdyFeatures *self, GCallback clicked)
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
sdy_features_init(SdyFeatures *self)
{
  self->resume = card_new(self, G_CALLBACK(on_resume_clicked));
  self->today = card_new(self, G_CALLBACK(on_today_clicked));
  self->refresh = g_timeout_add_seconds(60, on_minute, self);
}

GtkWidget *
sdy_features_new(const SdyContext *context)
{
  SdyFeatures *self = g_object_new(SDY_TYPE_FEATURES, NULL);

  self->context = context;
  self->daily = sdy_daily_new(context->progress);
  g_signal_connect_object(self->daily, "ready", G_CALLBACK(on_daily_ready), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->progress, "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
