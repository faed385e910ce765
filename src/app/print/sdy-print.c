#include "sdy-print.h"

#include "sdy-form.h"
#include "sdy-job.h"
#include "sdy-preview.h"
#include "sdy-print-output.h"
#include "sdy-sentences.h"
#include "sdy-set-form.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  USUAL_COUNT = 24,
  FEWEST_FOR_COVER = 12, /* unless it is asked for */
  FORM_WIDTH = 350,
  NARROW_PREVIEW_HEIGHT = 330,
  PROGRESS_MILLISECONDS = 100,
  PROGRESS_STEPS = 1000,
  MOST_GAPS_NAMED = 6,
};

typedef enum {
  OUTPUT_NONE,
  OUTPUT_PRINTER,
  OUTPUT_PDF,
} Output;

/* The ponds to print. A GRcBox, which the job has to itself until it is done. */
typedef struct {
  SdyPondSet set; /* its count is 0 for a given pack */
  SdyPack *pack;
  GArray *levels; /* of SdySheetLevel */
  int progress;   /* atomic, out of PROGRESS_STEPS */
} Ponds;

static const int ponds_per_page[] = { 1, 2, 4, 6 };

#define SDY_TYPE_PRINT_VIEW (sdy_print_view_get_type())
G_DECLARE_FINAL_TYPE(SdyPrintView, sdy_print_view, SDY, PRINT_VIEW, GtkBox)

struct _SdyPrintView {
  GtkBox parent_instance;
  const SdyContext *context;
  Ponds *ponds; /* NULL at first, and once the dialog has closed */
  SdyJob *job;
  guint progress_timer;
  char *name;    /* for a file or a pack, when there is no title */
  Output wanted; /* as soon as the ponds are ready */
  SdyPreview *preview;
  GtkWidget *side; /* the form and the buttons */
  GtkWidget *form;
  SdySetForm *set_form; /* NULL for a given pack */
  GtkLabel *gaps;
  GtkEditable *title;
  GtkWidget *per_page;
  GtkWidget *paper;
  /* Switches. A form has at most one of the last two. */
  GtkWidget *cover;
  GtkWidget *answers;
  GtkWidget *colour;
  GtkWidget *links;
  GtkWidget *easiest_first;
  GtkWidget *keep;
};

G_DEFINE_FINAL_TYPE(SdyPrintView, sdy_print_view, GTK_TYPE_BOX)

static gboolean
is_on(GtkWidget *toggle)
{
  return toggle != NULL && gtk_switch_get_active(GTK_SWITCH(toggle));
}

static SdySheetStyle
get_style(SdyPrintView *self)
{
  const char *title = gtk_editable_get_text(self->title);

  return (SdySheetStyle){ .title = title[strspn(title, " ")] != '\0' ? title : NULL,
                          .per_page = ponds_per_page[sdy_row_get_selected(self->per_page)],
                          .cover = is_on(self->cover),
                          .colour = is_on(self->colour),
                          .answers = is_on(self->answers),
                          .links = is_on(self->links),
                          .easiest_first = is_on(self->easiest_first) };
}

static SdySheet *
lay_out(SdyPrintView *self)
{
  const SdySheetStyle style = get_style(self);
  const GArray *levels = self->ponds->levels;

  return sdy_sheet_new(&style, (const SdySheetLevel *) levels->data, levels->len);
}

/* Sentences on the ponds, answers and links that the sheet must go without, or NULL. */
static char *
say_gaps(const Ponds *ponds, const SdySheet *sheet)
{
  g_autoptr(GPtrArray) gaps = g_ptr_array_new();
  g_autofree char *too_few =
      g_strdup_printf(ngettext("Only %u of %u different pond could be made.",
                               "Only %u of %u different ponds could be made.", ponds->set.count),
                      ponds->levels->len, ponds->set.count);

  if (ponds->levels->len < ponds->set.count)
    g_ptr_array_add(gaps, too_few);
  g_ptr_array_extend(gaps, (GPtrArray *) sdy_sheet_get_gaps(sheet), NULL, NULL);
  return sdy_say_list(gaps, MOST_GAPS_NAMED, "\n");
}

static void
deliver(SdyPrintView *self, const char *gaps)
{
  const char *title = get_style(self).title;
  const Output output = self->wanted;
  const SdyPrintJob job = {
    .context = self->context,
    .form = g_object_ref(GTK_WIDGET(self)),
    .sheet = lay_out(self),
    .paper = sdy_row_get_selected(self->paper),
    .name = g_strdup(title != NULL ? title : self->name),
    .remark = g_strdup(gaps),
    .keep = is_on(self->keep) ? g_object_ref(self->ponds->pack) : NULL,
  };

  self->wanted = OUTPUT_NONE;
  (output == OUTPUT_PDF ? sdy_save_as_pdf : sdy_send_to_printer)(&job);
}

static void
update(SdyPrintView *self)
{
  if (self->ponds == NULL || self->job != NULL)
    return;

  SdySheet *sheet = lay_out(self);
  g_autofree char *gaps = say_gaps(self->ponds, sheet);
  sdy_show_text(self->gaps, gaps);
  sdy_preview_show_sheet(self->preview, sheet, sdy_row_get_selected(self->paper));
  if (self->wanted != OUTPUT_NONE)
    deliver(self, gaps);
}

static void
set_progress(double fraction, gpointer ponds)
{
  g_atomic_int_set(&((Ponds *) ponds)->progress, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
show_progress(gpointer data)
{
  SdyPrintView *self = data;

  sdy_preview_show_progress(self->preview,
                            (double) g_atomic_int_get(&self->ponds->progress) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
solve_ponds(gpointer data, GCancellable *cancellable)
{
  Ponds *ponds = data;

  if (ponds->pack == NULL)
    ponds->pack = sdy_pond_set_make(&ponds->set, NULL, cancellable, set_progress, ponds);

  const guint count = sdy_pack_get_n_levels(ponds->pack);
  for (guint i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
    const SdySheetLevel solved =
        sdy_sheet_level_solve(sdy_pack_get_level(ponds->pack, i), SDY_BUDGET_NORMAL, cancellable);

    g_array_append_val(ponds->levels, solved);
    if (ponds->set.count == 0)
      set_progress((i + 1.0) / count, ponds);
  }
}

static void
on_ponds_solved(gpointer owner, gpointer data)
{
  SdyPrintView *self = owner;

  g_clear_handle_id(&self->progress_timer, g_source_remove);
  update(self);
}

static void
clear_ponds(gpointer data)
{
  Ponds *ponds = data;

  g_array_unref(ponds->levels);
  g_clear_object(&ponds->pack);
}

static void
release_ponds(gpointer ponds)
{
  g_rc_box_release_full(ponds, clear_ponds);
}

static void
drop_ponds(SdyPrintView *self)
{
  sdy_job_cancel(&self->job);
  g_clear_handle_id(&self->progress_timer, g_source_remove);
  g_clear_pointer(&self->ponds, release_ponds);
}

static void
start_solving(SdyPrintView *self, Ponds ponds)
{
  static const SdyJobKind kind = { solve_ponds, on_ponds_solved, release_ponds };

  drop_ponds(self);
  ponds.levels = g_array_new(FALSE, FALSE, sizeof(SdySheetLevel));
  self->ponds = g_rc_box_dup(sizeof ponds, &ponds);
  self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
  sdy_job_start(&self->job, &kind, self, g_rc_box_acquire(self->ponds));
}

static void
make_ponds(SdyPrintView *self)
{
  self->wanted = OUTPUT_NONE;
  start_solving(self, (Ponds){ sdy_set_form_get_set(self->set_form) });
}

static void
ask_for_output(SdyPrintView *self, const char *action)
{
  if (self->set_form != NULL)
    sdy_set_form_commit(self->set_form);
  self->wanted = g_str_equal(action, "print.pdf") ? OUTPUT_PDF : OUTPUT_PRINTER;
  update(self);
}

/* The dialog has closed. */
static void
sdy_print_view_unrealize(GtkWidget *widget)
{
  SdyPrintView *self = SDY_PRINT_VIEW(widget);

  if (self->set_form != NULL)
    g_signal_handlers_disconnect_by_data(self->set_form, self);
  drop_ponds(self);
  GTK_WIDGET_CLASS(sdy_print_view_parent_class)->unrealize(widget);
}

static void
sdy_print_view_finalize(GObject *object)
{
  drop_ponds(SDY_PRINT_VIEW(object));
  g_free(SDY_PRINT_VIEW(object)->name);
  G_OBJECT_CLASS(sdy_print_view_parent_class)->finalize(object);
}

static void
sdy_print_view_class_init(SdyPrintViewClass *klass)
{
  static const SdyAction actions[] = { SDY_ACTION("print.pdf", ask_for_output),
                                       SDY_ACTION("print.printer", ask_for_output),
                                       { NULL } };

  G_OBJECT_CLASS(klass)->finalize = sdy_print_view_finalize;
  GTK_WIDGET_CLASS(klass)->unrealize = sdy_print_view_unrealize;
  sdy_install_actions(GTK_WIDGET_CLASS(klass), actions);
}

static void
watch(SdyPrintView *self, gpointer object, const char *signal)
{
  g_signal_connect_object(object, signal, G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void
sdy_print_view_init(SdyPrintView *self)
{
  self->preview = g_object_new(SDY_TYPE_PREVIEW, NULL);
}

static GtkWidget *
switch_row_new(SdyPrintView *self, const char *title, const char *subtitle, GtkWidget **toggle,
               gboolean on)
{
  GtkWidget *row = sdy_switch_row_new(title, subtitle, toggle);

  gtk_switch_set_active(GTK_SWITCH(*toggle), on);
  watch(self, *toggle, "notify::active");
  return row;
}

static GtkWidget *
pages_form_new(SdyPrintView *self, guint count)
{
  const gboolean is_new = self->set_form != NULL;
  const gboolean letter = g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER);
  GtkWidget *first = NULL;

  self->per_page = sdy_combo_row_new(
      _("Ponds per Page"), (const char *const[]){ "1", "2", "4", "6", NULL }, MIN(count - 1, 2));
  self->paper =
      sdy_combo_row_new(_("Paper"), (const char *const[]){ "A4", C_("paper size", "Letter"), NULL },
                        letter ? SDY_PAPER_LETTER : SDY_PAPER_A4);
  watch(self, self->per_page, "notify::selected");
  watch(self, self->paper, "notify::selected");
  if (is_new)
    first = switch_row_new(self, _("Keep as a Pack"), _("To play it, or print it again"),
                           &self->keep, TRUE);
  else if (count > 1)
    first = switch_row_new(self, _("Easiest First"), "", &self->easiest_first, FALSE);

  GtkWidget *const rows[] = {
    first,
    switch_row_new(self, _("Answer Pages"), "", &self->answers, is_new),
    switch_row_new(self, _("Cover with the Rules"), "", &self->cover, count >= FEWEST_FOR_COVER),
    switch_row_new(self, _("In Colour"), "", &self->colour, FALSE),
    switch_row_new(self, _("Links"), _("To play each pond in a browser"), &self->links, FALSE),
    self->per_page,
    self->paper,
    NULL
  };
  return sdy_form_new(first != NULL ? rows : rows + 1);
}

static void
fill_form(SdyPrintView *self, const char *title, guint count)
{
  self->gaps = sdy_add(self->form, sdy_paragraph_new("", "warning"));
  gtk_widget_set_visible(GTK_WIDGET(self->gaps), FALSE);

  /* Not an entry row, whose focus older toolkits keep from screen readers. */
  GtkWidget *title_row = sdy_add(self->form, sdy_row_new(12, "print-title"));
  sdy_add(title_row, gtk_label_new(_("Title")));
  self->title = sdy_add(title_row, g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "text",
                                                title != NULL ? title : "", "max-length",
                                                SDY_MAX_NAME_LENGTH, NULL));
  sdy_set_accessible_name(GTK_WIDGET(self->title), _("Title"));
  watch(self, self->title, "changed");
  if (self->set_form != NULL)
    sdy_add(self->form, self->set_form);
  sdy_add(self->form, pages_form_new(self, count));
}

/* The preview stands beside the form, or on a phone above it. */
static void
fit_width(SdyPrintView *self)
{
  const gboolean narrow = sdy_window_shape_is_narrow(self->context->shape);
  g_autoptr(GtkWidget) preview = g_object_ref(GTK_WIDGET(self->preview));

  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(preview)), preview);
  gtk_box_prepend(narrow ? GTK_BOX(self->form) : GTK_BOX(self), preview);
  sdy_set_css_class(preview, "beside", !narrow);
  g_object_set(preview, "height-request", narrow ? NARROW_PREVIEW_HEIGHT : -1, "hexpand", !narrow,
               "vexpand", !narrow, NULL);
  g_object_set(self->side, "width-request", narrow ? -1 : FORM_WIDTH, "hexpand", narrow, NULL);
}

static void
present(SdyPrintView *self, const char *heading, const char *title, guint count)
{
  GtkWidget *buttons = sdy_row_new(8, "print-buttons");

  sdy_add(self, self->preview);
  self->side = sdy_add(self, sdy_column_new(0, NULL));
  self->form = sdy_column_new(12, "print-form");
  fill_form(self, title, count);
  sdy_add(self->side, sdy_scrolled_new(self->form));
  sdy_add(self->side, buttons);
  sdy_window_shape_watch(self->context->shape, self, G_CALLBACK(fit_width));
  gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
  sdy_add(buttons, sdy_pill_new(_("Save as PDF…"), NULL, "print.pdf"));

  GtkWidget *print =
      sdy_add(buttons, sdy_pill_new(_("Print…"), "suggested-action", "print.printer"));
  sdy_dialog_present(sdy_dialog_new(heading, GTK_WIDGET(self), 860, 660),
                     sdy_navigator_get_parent(self->context->navigator));
  gtk_widget_grab_focus(print);
  gtk_editable_select_region(self->title, 0, 0);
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
sdy_print_levels(const SdyContext *context, SdyPack *levels)
{
  const guint count = sdy_pack_get_n_levels(levels);

  if (count == 0) {
    sdy_navigator_toast(context->navigator, _("There are no levels to print"));
    return;
  }

  SdyPrintView *self = g_object_new(SDY_TYPE_PRINT_VIEW, NULL);
  g_autofree char *heading =
      g_strdup_printf(ngettext("Print %u Pond", "Print %u Ponds", count), count);

  self->context = context;
  self->name = g_strdup(sdy_pack_get_title(levels));
  /* One level's name is over its pond already. */
  present(self, heading, count > 1 ? self->name : "", count);
  start_solving(self, (Ponds){ .pack = g_object_ref(levels) });
}

void
sdy_print_pack(const SdyContext *context, SdyPack *pack)
{
  g_autoptr(SdyPack) printable = printable_levels(pack);

  sdy_print_levels(context, printable);
}

void
sdy_print_new_booklet(const SdyContext *context)
{
  SdyPrintView *self = g_object_new(SDY_TYPE_PRINT_VIEW, NULL);

  self->context = context;
  /* Translators: the title that a new booklet starts with. */
  self->name = g_strdup(_("Duck Puzzles"));
  self->set_form = sdy_set_form_new(USUAL_COUNT);
  g_signal_connect_object(self->set_form, "changed", G_CALLBACK(make_ponds), self,
                          G_CONNECT_SWAPPED);
  present(self, _("Print a Booklet"), self->name, USUAL_COUNT);
  make_ponds(self);
}
