#include "sdy-print-output.h"

#include "sdy-save-file.h"

#include <glib/gi18n.h>

typedef struct {
  SdySheet *sheet;
  SdyPaper paper;
  char *remark;
} Saving;

static void
free_saving(gpointer data)
{
  Saving *saving = data;

  sdy_sheet_free(saving->sheet);
  g_free(saving->remark);
  g_free(saving);
}

static GBytes *
make_pdf(SdySlowWork *work, gpointer data, char **remark, GError **error)
{
  const Saving *saving = data;

  *remark = g_strdup(saving->remark);
  return sdy_sheet_to_pdf(saving->sheet, saving->paper);
}

void
sdy_save_as_pdf(const SdyContext *context, SdySheet *sheet, SdyPaper paper, const char *name,
                const char *remark)
{
  Saving *saving = g_memdup2(&(Saving){ sheet, paper, g_strdup(remark) }, sizeof(Saving));

  sdy_save_as(context, name, ".pdf", make_pdf, saving, free_saving);
}

static void
on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
             const SdySheet *sheet)
{
  sdy_sheet_draw_page(sheet, gtk_print_context_get_cairo_context(context), page,
                      gtk_print_context_get_width(context), gtk_print_context_get_height(context));
}

static void
on_printed(GtkPrintOperation *operation, GtkPrintOperationResult result, SdyNavigator *navigator)
{
  g_autoptr(GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error(operation, &error);
  sdy_navigator_tell(navigator, _("Cannot Print"), error != NULL ? error->message : NULL);
}

void
sdy_send_to_printer(const SdyContext *context, SdySheet *sheet, SdyPaper paper)
{
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPaperSize) size =
      gtk_paper_size_new(paper == SDY_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size(setup, size);

  g_autoptr(GtkPrintOperation) operation =
      g_object_new(GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "job-name",
                   sdy_sheet_get_title(sheet), "n-pages", sdy_sheet_get_n_pages(sheet),
                   "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  g_signal_connect_data(operation, "draw-page", G_CALLBACK(on_draw_page), sheet,
                        (GClosureNotify) G_CALLBACK(sdy_sheet_free), 0);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_printed), context->navigator, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(sdy_navigator_get_parent(context->navigator)), NULL);
}
