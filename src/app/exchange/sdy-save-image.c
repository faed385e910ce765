#include "sdy-save-image.h"

#include "sdy-form.h"
#include "sdy-image.h"
#include "sdy-save-file.h"
#include "sdy-solver.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

/* A GRcBox. */
typedef struct {
  const SdyContext *context;
  SdyLevel *level;
  GtkWidget *format_row;
  GtkWidget *solution_switch;
  SdyImageStyle style;
} Image;

static void
image_clear(gpointer data)
{
  g_object_unref(((Image *) data)->level);
}

static void
image_unref(gpointer image)
{
  g_rc_box_release_full(image, image_clear);
}

static GBytes *
draw(SdySlowWork *work, gpointer data, char **remark, GError **error)
{
  const Image *image = data;

  return sdy_draw_image(image->level, &image->style, sdy_slow_work_get_cancellable(work), remark);
}

static void
on_answered(gpointer data, const char *choice)
{
  Image *image = data;

  image->style = (SdyImageStyle){ sdy_row_get_selected(image->format_row) == 1,
                                  gtk_switch_get_active(GTK_SWITCH(image->solution_switch)),
                                  SDY_BUDGET_UNLIMITED };
  sdy_save_as(image->context, sdy_level_get_name(image->level), image->style.svg ? ".svg" : ".png",
              draw, g_rc_box_acquire(image), image_unref);
}

void
sdy_save_image(const SdyContext *context, SdyLevel *level)
{
  Image *image = g_rc_box_new0(Image);

  *image =
      (Image){ context, g_object_ref(level),
               sdy_combo_row_new(_("Format"), (const char *const[]){ "PNG", "SVG", NULL }, 0) };

  GtkWidget *form = sdy_form_new((GtkWidget *const[]){
      image->format_row, sdy_switch_row_new(_("Show Solution"), "", &image->solution_switch),
      NULL });
  sdy_ask(
      sdy_navigator_get_parent(context->navigator),
      &(SdyAlert){ _("Save as Picture"),
                   NULL,
                   form,
                   { { "cancel", _("_Cancel") }, { "save", _("_Save…"), SDY_CHOICE_SUGGESTED } } },
      on_answered, image, image_unref);
}
