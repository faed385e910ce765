#include "sdy-calendar.h"

#include "sdy-compat.h"
#include "sdy-dates.h"
#include "sdy-day-opener.h"
#include "sdy-days.h"
#include "sdy-drawing.h"
#include "sdy-parts.h"
#include "sdy-result.h"
#include "sdy-statistics.h"
#include "sdy-tabs.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  DUCK_SIDE = 30,
  WEEKS = 6, /* the most that a month touches; room is kept for all, so that nothing jumps */
};

typedef struct {
  GtkWidget *button;
  GtkWidget *number;
  GtkWidget *duck;
} Day;

struct _SdyCalendar {
  GtkBox parent_instance;
  const SdyContext *context;
  GDate month; /* its first day */
  GtkLabel *title;
  GtkWidget *earlier;
  GtkWidget *later;
  SdyTabs *ducks;
  GtkGrid *grid;
  Day days[SDY_MOST_DAYS_IN_MONTH];
};

G_DEFINE_FINAL_TYPE(SdyCalendar, sdy_calendar, GTK_TYPE_BOX)

static void
show_day(SdyCalendar *self, const GDate *date, SdyDayState state)
{
  const Day *day = &self->days[g_date_get_day(date) - 1];
  const int place = sdy_get_weekday_column(&self->month) + g_date_get_day(date) - 1;
  const GDate today = sdy_today();
  const char *const states[] = { _("Not solved"), _("Solved late"), _("Solved") };
  g_autofree char *name = sdy_say_day(date);
  g_autofree char *tip = sdy_join_phrases(name, states[state]);

  g_object_set(gtk_layout_manager_get_layout_child(
                   gtk_widget_get_layout_manager(GTK_WIDGET(self->grid)), day->button),
               "column", place % 7, "row", 1 + place / 7, NULL);
  g_object_set(day->button, "sensitive", g_date_compare(date, &today) <= 0, "tooltip-text", tip,
               NULL);
  sdy_set_accessible_name(day->button, tip);
  sdy_set_css_class(day->button, "present", g_date_compare(date, &today) == 0);
  sdy_set_css_class(day->button, "late", state == SDY_DAY_SOLVED_LATE);
  gtk_widget_set_visible(day->number, state == SDY_DAY_OPEN);
  gtk_widget_set_visible(day->duck, state != SDY_DAY_OPEN);
  sdy_drawing_set_variant(SDY_DRAWING(day->duck),
                          state == SDY_DAY_SOLVED ? SDY_POSE_CALM : SDY_POSE_ASLEEP);
}

void
sdy_calendar_update(SdyCalendar *self)
{
  const GDate today = sdy_today();
  const int length =
      g_date_get_days_in_month(g_date_get_month(&self->month), g_date_get_year(&self->month));
  const gboolean has_later = g_date_days_between(&self->month, &today) >= length;
  g_autoptr(GDateTime) noon = sdy_noon_of(&self->month);
  /* Translators: a month and its year, as a format for g_date_time_format. */
  /* xgettext:no-c-format */
  g_autofree char *title = g_date_time_format(noon, _("%OB %Y"));
  SdyDayState states[SDY_MOST_DAYS_IN_MONTH];
  GDate date = self->month;

  sdy_get_month(sdy_journal_get_entries(self->context->journal), &self->month,
                sdy_tabs_get_chosen(self->ducks) + 1, states);
  gtk_label_set_label(self->title, title);
  if (!has_later && gtk_widget_is_focus(self->later))
    gtk_widget_grab_focus(self->earlier);
  gtk_widget_set_sensitive(self->later, has_later);
  for (int i = 0; i < SDY_MOST_DAYS_IN_MONTH; i++, g_date_add_days(&date, 1)) {
    gtk_widget_set_visible(self->days[i].button, i < length);
    if (i < length)
      show_day(self, &date, states[i]);
  }
}

static void
turn_month(SdyCalendar *self, GtkWidget *button)
{
  if (button == self->later)
    g_date_add_months(&self->month, 1);
  else
    g_date_subtract_months(&self->month, 1);
  sdy_calendar_update(self);
  sdy_announce(GTK_WIDGET(self), gtk_label_get_label(self->title));
}

static void
play_day(SdyCalendar *self, const GtkWidget *button)
{
  GDate date = self->month;

  for (const Day *day = self->days; day->button != button; day++)
    g_date_add_days(&date, 1);
  sdy_open_day(self->context, &date, sdy_tabs_get_chosen(self->ducks) + 1);
}

static void
sdy_calendar_class_init(SdyCalendarClass *klass)
{
}

static GtkWidget *
add_arrow(SdyCalendar *self, GtkWidget *row, const char *icon, const char *name)
{
  GtkWidget *button = sdy_with_classes(sdy_icon_button_new(icon, name, NULL), "soft round");

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(turn_month), self);
  return sdy_add(row, button);
}

static void
build_grid(SdyCalendar *self)
{
  GDate date = self->month;

  self->grid = sdy_add(self, g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing",
                                          4, "vexpand", TRUE, NULL));
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
  for (int i = 0; i < 7; i++, g_date_add_days(&date, 1)) {
    g_autofree char *letter = sdy_say_weekday_letter(g_date_get_weekday(&date));

    gtk_grid_attach(self->grid, sdy_label_new(letter, "details caption"),
                    sdy_get_weekday_column(&date), 0, 1, 1);
  }
  for (int week = 1; week <= WEEKS; week++) {
    GtkWidget *room = sdy_row_new(0, "week-room");

    gtk_widget_set_vexpand(room, TRUE);
    gtk_grid_attach(self->grid, room, 0, week, 1, 1);
  }
  for (int i = 0; i < SDY_MOST_DAYS_IN_MONTH; i++) {
    GtkWidget *face = sdy_row_new(0, NULL);
    g_autofree char *number = g_strdup_printf("%d", i + 1);
    Day *day = &self->days[i];

    gtk_widget_set_halign(face, GTK_ALIGN_CENTER);
    day->number = sdy_add(face, gtk_label_new(number));
    day->duck = sdy_add(face, sdy_duck_drawing_new(DUCK_SIDE, SDY_POSE_CALM));
    day->button = g_object_new(GTK_TYPE_BUTTON, "child", face, "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(day->button, "clicked", G_CALLBACK(play_day), self);
    gtk_grid_attach(self->grid, sdy_with_classes(day->button, "soft date numeric"), 0, 1, 1, 1);
  }
}

static void
sdy_calendar_init(SdyCalendar *self)
{
  GtkWidget *heading = sdy_add(self, sdy_row_new(6, NULL));

  self->month = sdy_today();
  g_date_set_day(&self->month, 1);
  sdy_make_card(GTK_BOX(self));
  self->earlier = add_arrow(self, heading, "go-previous-symbolic", _("Previous Month"));
  self->title = sdy_add(heading, sdy_centred_paragraph_new("", "card-title"));
  self->later = add_arrow(self, heading, "go-next-symbolic", _("Next Month"));
  gtk_widget_set_hexpand(GTK_WIDGET(self->title), TRUE);
  self->ducks = sdy_add(self, sdy_duck_tabs_new());
  build_grid(self);
  sdy_add(self, sdy_centred_paragraph_new(
                    _("Choose any day to play its pond. A sleeping duck was solved late."),
                    "details caption"));
  g_signal_connect_swapped(self->ducks, "changed", G_CALLBACK(sdy_calendar_update), self);
}

SdyCalendar *
sdy_calendar_new(const SdyContext *context)
{
  SdyCalendar *self = g_object_new(SDY_TYPE_CALENDAR, NULL);

  self->context = context;
  return self;
}
