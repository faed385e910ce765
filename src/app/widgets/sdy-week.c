#include "sdy-week.h"

#include "sdy-days.h"
#include "sdy-duck.h"
#include "sdy-pen.h"
#include "sdy-streak.h"
#include "sdy-texture.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  DAYS = 7,
  PITCH = 40,
  LEAST_PITCH = 24,
  LETTER_HEIGHT = 18,
};

struct _SdyWeek {
  GtkWidget parent_instance;
  GDate first;
  int ringed;
  guint solved; /* a bit for each day */
  GdkTexture *texture;
  SdyTheme theme; /* of the texture */
};

G_DEFINE_FINAL_TYPE(SdyWeek, sdy_week, GTK_TYPE_WIDGET)

static void
paint_day(SdyWeek *self, cairo_t *cr, int day, double x, double pitch)
{
  const gboolean night = sdy_theme_is_dark(self->theme);
  const SdyRgb accent = night ? 0x78d6ee : 0x0b6e8a;
  const double radius = 0.42 * pitch;
  const double letter_height = sdy_scale_with_text(GTK_WIDGET(self), LETTER_HEIGHT);
  GDate date = self->first;

  g_date_add_days(&date, day);
  sdy_pen_circle(cr, x, pitch / 2, radius);
  sdy_pen_set_rgb(cr, night ? 0x2b4a5d : 0xdeeff6, 1);
  cairo_fill_preserve(cr);
  sdy_pen_set_rgb(cr, accent, day == self->ringed);
  cairo_stroke(cr);
  if (self->solved >> day & 1U)
    sdy_paint_duck(cr, (SdyDuck){ SDY_POSE_CALM }, x - 0.78 * radius, pitch / 2 - 0.82 * radius,
                   1.56 * radius);

  g_autofree char *letter = sdy_say_weekday_letter(g_date_get_weekday(&date));
  sdy_pen_set_colour(
      cr, day == self->ringed ? sdy_colour_from_rgb(accent) : sdy_theme_get_inks(self->theme)->text,
      1);
  sdy_pen_label(cr, letter, x, pitch + letter_height / 2, 0.64 * letter_height);
}

static void
sdy_week_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyWeek *self = SDY_WEEK(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  const int scale = gtk_widget_get_scale_factor(widget);
  const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

  if (!g_date_valid(&self->first))
    return;
  if (self->texture == NULL || self->theme != sdy_current_theme() ||
      gdk_texture_get_width(self->texture) != width * scale ||
      gdk_texture_get_height(self->texture) != height * scale) {
    cairo_t *cr = sdy_texture_begin(width, height, scale);

    self->theme = sdy_current_theme();
    for (int day = 0; day < DAYS; day++)
      paint_day(self, cr, day, ((mirrored ? DAYS - 1 - day : day) + 0.5) * width / DAYS,
                MIN(PITCH, (double) width / DAYS));
    g_clear_object(&self->texture);
    self->texture = sdy_texture_end(cr);
  }
  sdy_append_texture(snapshot, self->texture, 0, 0, scale);
}

static void
sdy_week_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = DAYS * LEAST_PITCH;
    *natural = DAYS * PITCH;
  } else {
    *minimum = *natural = PITCH + sdy_scale_with_text(widget, LETTER_HEIGHT);
  }
}

static void
sdy_week_finalize(GObject *object)
{
  g_clear_object(&SDY_WEEK(object)->texture);
  G_OBJECT_CLASS(sdy_week_parent_class)->finalize(object);
}

static void
sdy_week_class_init(SdyWeekClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_week_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = sdy_week_snapshot;
  GTK_WIDGET_CLASS(klass)->measure = sdy_week_measure;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sdy_week_init(SdyWeek *self)
{
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_draw));
}

GtkWidget *
sdy_week_new(void)
{
  return g_object_new(SDY_TYPE_WEEK, NULL);
}

void
sdy_week_show(SdyWeek *self, SdyJournal *journal, const GDate *ringed)
{
  const int place = sdy_get_weekday_column(ringed);
  GDate first = *ringed;
  guint solved = 0;

  g_date_subtract_days(&first, place);
  for (int day = 0; day < DAYS; day++) {
    GDate date = first;

    g_date_add_days(&date, day);
    solved |= (guint) (sdy_find_day(sdy_journal_get_entries(journal), &date, 0) != NULL) << day;
  }
  if (g_date_valid(&self->first) && g_date_compare(&self->first, &first) == 0 &&
      self->ringed == place && self->solved == solved)
    return;

  const int count = __builtin_popcount(solved);
  g_autofree char *name = g_strdup_printf(
      ngettext("%d day’s pond solved this week", "%d days’ ponds solved this week", count), count);
  self->first = first;
  self->ringed = place;
  self->solved = solved;
  g_clear_object(&self->texture);
  sdy_set_accessible_name(GTK_WIDGET(self), name);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
