#include "sdy-form.h"
#include "sdy-picture.h"
#include "sdy-save-file.h"
#include "sdy-share.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

/* A GRcBox. */
typedef struct {
  SdyWindow *window;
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
draw(SdyChore *chore, gpointer data, GError **error)
{
  const Picture *picture = data;
  const SdyPond *pond = sdy_level_get_pond(picture->level);
  SdySolveResult result = { 0 };

  if (picture->with_solution) {
    result = sdy_solve(pond, &(SdySolveOptions){ .limit = 1, .budget = SDY_BUDGET_UNLIMITED },
                       sdy_chore_get_cancellable(chore));
    if (result.count == 0) {
      g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                          sdy_say_verdict_sentence(SDY_VERDICT_NONE));
      return NULL;
    }
  }
  return (picture->svg ? sdy_picture_svg : sdy_picture_png)(pond, result.count > 0 ? &result.first
                                                                                   : NULL);
}

static void
on_answered(gpointer data, const char *choice)
{
  Picture *picture = data;

  picture->svg = sdy_row_get_selected(picture->format_row) == 1;
  picture->with_solution = gtk_switch_get_active(GTK_SWITCH(picture->solution_switch));
  sdy_save_as(picture->window, sdy_level_get_name(picture->level), picture->svg ? ".svg" : ".png",
              draw, g_rc_box_acquire(picture), picture_unref);
}

void
sdy_save_picture(SdyWindow *window, SdyLevel *level)
{
  Picture *picture = g_rc_box_new0(Picture);

  *picture =
      (Picture){ window, g_object_ref(level),
                 sdy_combo_row_new(_("Format"), (const char *const[]){ "PNG", "SVG", NULL }, 0) };

  GtkWidget *form = sdy_form_new((GtkWidget *const[]){
      picture->format_row, sdy_switch_row_new(_("Show Solution"), "", &picture->solution_switch),
      NULL });
  sdy_ask(
      window,
      &(SdyAlert){ _("Save as Picture"),
                   NULL,
                   form,
                   { { "cancel", _("_Cancel") }, { "save", _("_Save…"), SDY_CHOICE_SUGGESTED } } },
      on_answered, picture, picture_unref);
}
