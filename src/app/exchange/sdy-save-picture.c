#include "sdy-save-picture.h"

#include "sdy-form.h"
#include "sdy-picture.h"
#include "sdy-save-file.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

/* A GRcBox. */
typedef struct {
  const SdyContext *context;
  SdyLevel *level;
  GtkWidget *format_row;
  GtkWidget *solution_switch;
  gboolean svg;
  gboolean with_solution;
} Picture;

static void
picture_clear(gpointer data)
{
  g_object_unref(((Picture *) data)->level);
}

static void
picture_unref(gpointer picture)
{
  g_rc_box_release_full(picture, picture_clear);
}

static GBytes *
draw(SdySlowWork *work, gpointer data, char **remark, GError **error)
{
  const Picture *picture = data;
  const SdyPond *pond = sdy_level_get_pond(picture->level);
  SdyAnswer answer = { SDY_VERDICT_UNKNOWN };

  if (picture->with_solution) {
    answer = sdy_find_answer(pond, SDY_BUDGET_UNLIMITED, sdy_slow_work_get_cancellable(work));
    *remark = sdy_say_no_answer(answer.verdict, sdy_level_get_name(picture->level));
  }
  return (picture->svg ? sdy_picture_svg : sdy_picture_png)(
      &(SdyFigure){ pond, answer.verdict == SDY_VERDICT_ONE ? &answer.ducks : NULL,
                    &sdy_level_get_details(picture->level)->colours });
}

static void
on_answered(gpointer data, const char *choice)
{
  Picture *picture = data;

  picture->svg = sdy_row_get_selected(picture->format_row) == 1;
  picture->with_solution = gtk_switch_get_active(GTK_SWITCH(picture->solution_switch));
  sdy_save_as(picture->context, sdy_level_get_name(picture->level), picture->svg ? ".svg" : ".png",
              draw, g_rc_box_acquire(picture), picture_unref);
}

void
sdy_save_picture(const SdyContext *context, SdyLevel *level)
{
  Picture *picture = g_rc_box_new0(Picture);

  *picture =
      (Picture){ context, g_object_ref(level),
                 sdy_combo_row_new(_("Format"), (const char *const[]){ "PNG", "SVG", NULL }, 0) };

  GtkWidget *form = sdy_form_new((GtkWidget *const[]){
      picture->format_row, sdy_switch_row_new(_("Show Solution"), "", &picture->solution_switch),
      NULL });
  sdy_ask(
      sdy_navigator_get_parent(context->navigator),
      &(SdyAlert){ _("Save as Picture"),
                   NULL,
                   form,
                   { { "cancel", _("_Cancel") }, { "save", _("_Save…"), SDY_CHOICE_SUGGESTED } } },
      on_answered, picture, picture_unref);
}
