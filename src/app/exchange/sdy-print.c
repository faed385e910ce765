#include "sdy-print.h"

#include "sdy-form.h"
#include "sdy-save-file.h"
#include "sdy-sentences.h"
#include "sdy-sheet.h"
#include "sdy-ui.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

enum {
  MOST_NAMED = 12
};

static const int ponds_per_page[] = { 1, 2, 4, 6 };

/* A GRcBox. */
typedef struct {
  const SdyContext *context;
  SdyPack *pack; /* a snapshot */
  GtkWidget *per_page_row;
  GtkWidget *paper_row;
  GtkWidget *answers_switch;
  SdyPaper paper;
  gboolean with_answers;
  SdySheet *sheet;
  GPtrArray *unanswered; /* a sentence for each level that gets no answer */
} Printing;

static void
printing_clear(gpointer data)
{
  Printing *printing = data;

  g_object_unref(printing->pack);
  g_ptr_array_unref(printing->unanswered);
  g_clear_pointer(&printing->sheet, sdy_sheet_free);
}

static void
printing_unref(gpointer printing)
{
  g_rc_box_release_full(printing, printing_clear);
}

static void
add_level(const Printing *printing, SdyLevel *level, GCancellable *cancellable)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const SdyAssessment assessment = sdy_assess(pond, SDY_BUDGET_NORMAL, cancellable);
  g_autofree char *size = sdy_say_size(pond);
  g_autofree char *caption = sdy_join_phrases(size, sdy_say_assessment(&assessment));
  SdyAnswer answer = { SDY_VERDICT_UNKNOWN };

  if (printing->with_answers) {
    answer = sdy_find_answer(pond, SDY_BUDGET_NORMAL, cancellable);
    if (answer.verdict != SDY_VERDICT_ONE)
      g_ptr_array_add(printing->unanswered,
                      sdy_say_no_answer(answer.verdict, sdy_level_get_name(level)));
  }
  sdy_sheet_add(printing->sheet, sdy_level_get_name(level), caption, pond,
                answer.verdict == SDY_VERDICT_ONE ? &answer.ducks : NULL);
}

static void
fill_sheet(SdySlowWork *work, gpointer data)
{
  const Printing *printing = data;
  const guint count = sdy_pack_get_n_levels(printing->pack);

  for (guint i = 0; i < count && !g_cancellable_is_cancelled(sdy_slow_work_get_cancellable(work));
       i++) {
    add_level(printing, sdy_pack_get_level(printing->pack, i), sdy_slow_work_get_cancellable(work));
    sdy_slow_work_set_fraction(work, (double) i / count);
  }
}

static GBytes *
make_pdf(SdySlowWork *work, gpointer data, char **remark, GError **error)
{
  const Printing *printing = data;

  fill_sheet(work, data);
  *remark = sdy_say_list(printing->unanswered, MOST_NAMED, "\n");
  return sdy_sheet_to_pdf(printing->sheet, printing->paper);
}

static void
on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
             const Printing *printing)
{
  sdy_sheet_draw_page(printing->sheet, gtk_print_context_get_cairo_context(context), page,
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

static void
send_to_printer(gpointer data, const char *choice)
{
  Printing *printing = data;
  const SdyContext *context = printing->context;
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(
      printing->paper == SDY_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size(setup, paper);

  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "job-name",
      sdy_pack_get_title(printing->pack), "n-pages", sdy_sheet_get_n_pages(printing->sheet),
      "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  g_signal_connect_data(operation, "draw-page", G_CALLBACK(on_draw_page),
                        g_rc_box_acquire(printing), (GClosureNotify) G_CALLBACK(printing_unref), 0);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_printed), context->navigator, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(sdy_navigator_get_parent(printing->context->navigator)), NULL);
}

static void
on_sheet_filled(const SdyContext *context, gpointer data)
{
  Printing *printing = data;
  g_autofree char *unanswered = sdy_say_list(printing->unanswered, MOST_NAMED, "\n");

  if (unanswered == NULL)
    send_to_printer(printing, NULL);
  else
    sdy_ask(sdy_navigator_get_parent(context->navigator),
            &(SdyAlert){
                _("Some Answers Are Missing"),
                unanswered,
                NULL,
                { { "cancel", _("_Cancel") }, { "print", _("_Print…"), SDY_CHOICE_SUGGESTED } } },
            send_to_printer, g_rc_box_acquire(printing), printing_unref);
}

static void
on_answered(gpointer data, const char *choice)
{
  static const SdySlowWorkKind kind = { fill_sheet, on_sheet_filled, printing_unref };
  Printing *printing = g_rc_box_acquire(data);
  const char *title = sdy_pack_get_title(printing->pack);

  printing->paper = sdy_row_get_selected(printing->paper_row);
  printing->with_answers = gtk_switch_get_active(GTK_SWITCH(printing->answers_switch));
  /* One level's name is over its pond already. */
  printing->sheet = sdy_sheet_new(sdy_pack_get_n_levels(printing->pack) > 1 ? title : NULL,
                                  ponds_per_page[sdy_row_get_selected(printing->per_page_row)],
                                  printing->with_answers);
  if (g_str_equal(choice, "pdf"))
    sdy_save_as(printing->context, title, ".pdf", make_pdf, printing, printing_unref);
  else
    sdy_slow_work_start(printing->context, _("Preparing the Pages…"), &kind, printing);
}

static SdyPack *
printable_levels(SdyPack *pack)
{
  SdyPack *printable = sdy_pack_new(sdy_pack_get_title(pack));

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    if (!sdy_level_is_draft(sdy_pack_get_level(pack, i)))
      sdy_pack_append(printable, sdy_pack_get_level(pack, i));
  }
  if (sdy_pack_get_n_levels(printable) == 0)
    sdy_pack_assign(printable, pack);
  return printable;
}

void
sdy_print_pack(const SdyContext *context, SdyPack *pack)
{
  const gboolean letter = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);

  if (sdy_pack_get_n_levels(pack) == 0) {
    sdy_navigator_toast(context->navigator, _("There are no levels to print"));
    return;
  }

  Printing *printing = g_rc_box_new0(Printing);
  *printing = (Printing){ context, printable_levels(pack),
                          .unanswered = g_ptr_array_new_with_free_func(g_free) };

  const guint count = sdy_pack_get_n_levels(printing->pack);
  g_autofree char *heading =
      g_strdup_printf(ngettext("Print %u Pond", "Print %u Ponds", count), count);
  printing->per_page_row = sdy_combo_row_new(
      _("Ponds per Page"), (const char *const[]){ "1", "2", "4", "6", NULL }, MIN(count - 1, 2));
  printing->paper_row =
      sdy_combo_row_new(_("Paper"), (const char *const[]){ "A4", C_("paper size", "Letter"), NULL },
                        letter ? SDY_PAPER_LETTER : SDY_PAPER_A4);

  GtkWidget *form = sdy_form_new((GtkWidget *const[]){
      printing->per_page_row, printing->paper_row,
      sdy_switch_row_new(_("Answer Pages"), "", &printing->answers_switch), NULL });
  sdy_ask(sdy_navigator_get_parent(context->navigator),
          &(SdyAlert){ heading,
                       NULL,
                       form,
                       { { "cancel", _("_Cancel") },
                         { "pdf", _("Save as P_DF…") },
                         { "print", _("_Print…"), SDY_CHOICE_SUGGESTED } } },
          on_answered, printing, printing_unref);
}
