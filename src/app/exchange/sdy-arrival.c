#include "sdy-arrival.h"

#include "sdy-form.h"
#include "sdy-sentences.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  MOST_LINES = 200
};

/* A GRcBox, since it passes from one question to the next. */
typedef struct {
  SdyWindow *window;
  SdyImport *import;
  GFile *file;
  SdyPack *copy;
  GtkWidget *ducks_row;
} Arrival;

static void
arrival_clear(gpointer data)
{
  Arrival *arrival = data;

  sdy_import_free(arrival->import);
  g_clear_object(&arrival->file);
  g_clear_object(&arrival->copy);
}

static void
arrival_unref(gpointer arrival)
{
  g_rc_box_release_full(arrival, arrival_clear);
}

static void
ask(Arrival *arrival, const SdyAlert *alert, SdyAnswered answered)
{
  sdy_ask(arrival->window, alert, answered, g_rc_box_acquire(arrival), arrival_unref);
}

/* What was skipped or changed, a paragraph each; NULL if nothing was. */
static char *
list_causes(const SdyImport *import)
{
  const guint skipped = sdy_pack_get_n_skipped(import->pack);
  const guint total = skipped + import->warnings->len;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < MIN(total, MOST_LINES); i++)
    g_strv_builder_add(builder, i < skipped ? sdy_pack_get_skipped(import->pack, i)->message
                                            : import->warnings->pdata[i - skipped]);
  if (total > MOST_LINES) {
    g_autofree char *more = sdy_say_more(total - MOST_LINES);

    g_strv_builder_add(builder, more);
  }

  g_auto(GStrv) lines = g_strv_builder_end(builder);
  return total > 0 ? g_strjoinv("\n\n", lines) : NULL;
}

static void
report(const Arrival *arrival)
{
  const guint count = sdy_pack_get_n_levels(arrival->import->pack);
  const guint skipped = sdy_pack_get_n_skipped(arrival->import->pack);
  g_autofree char *heading =
      g_strdup_printf(ngettext("%u level imported", "%u levels imported", count), count);
  g_autofree char *body =
      skipped > 0
          ? g_strdup_printf(ngettext("%u could not be read.", "%u could not be read.", skipped),
                            skipped)
          : NULL;
  g_autofree char *causes = list_causes(arrival->import);

  if (causes == NULL) {
    sdy_window_toast(arrival->window, heading);
    return;
  }

  GtkWidget *list =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", sdy_paragraph_new(causes, "causes"),
                   "hscrollbar-policy", GTK_POLICY_NEVER, "max-content-height", 240,
                   "propagate-natural-height", TRUE, "min-content-height", 120, NULL);
  gtk_widget_add_css_class(list, "card");
  sdy_dialog_present(sdy_alert_new(&(SdyAlert){
                         heading, body, list, { { "close", _("_Close"), SDY_CHOICE_SUGGESTED } } }),
                     GTK_WIDGET(arrival->window));
}

static void
on_update_answered(gpointer data, const char *choice)
{
  const Arrival *arrival = data;

  sdy_library_update_copy(sdy_window_get_context(arrival->window)->library, arrival->copy,
                          arrival->file, arrival->import);
  report(arrival);
}

static void
add_to_library(Arrival *arrival)
{
  SdyLibrary *library = sdy_window_get_context(arrival->window)->library;
  SdyOpened opened = SDY_OPENED_NEW;
  SdyPack *pack;

  if (arrival->file != NULL)
    opened = sdy_library_add_file(library, arrival->file, arrival->import, &pack);
  else
    pack = sdy_library_create_pack(library, _("Pasted Ponds"), arrival->import->pack);
  arrival->copy = g_object_ref(pack);
  sdy_window_show_pack(arrival->window, pack);

  if (opened == SDY_OPENED_NEW) {
    report(arrival);
  } else if (opened == SDY_OPENED_UNCHANGED) {
    sdy_window_toast(arrival->window, _("That file is already in your library"));
  } else {
    g_autofree char *body =
        g_strdup_printf(_("The file has changed since it was copied into your library as “%s”."),
                        sdy_pack_get_title(pack));

    ask(arrival,
        &(SdyAlert){
            _("Update Your Copy?"),
            body,
            NULL,
            { { "keep", _("_Keep My Copy") }, { "update", _("_Update"), SDY_CHOICE_SUGGESTED } } },
        on_update_answered);
  }
}

static int
count_duck_choices(const SdyPond *pond)
{
  return MAX(sdy_pond_get_ducks(pond), sdy_max_ducks_for_size(sdy_pond_get_size(pond)));
}

/* Gives the levels whose duck count was a guess the count that the person chose, or as many as fit.
 */
static void
correct_ducks(const SdyImport *import, int ducks)
{
  guint next = 0;

  for (guint i = 0; i < sdy_pack_get_n_levels(import->pack) && next < import->guessed->len; i++) {
    SdyLevel *level = sdy_pack_get_level(import->pack, i);

    if (level != import->guessed->pdata[next])
      continue;

    g_autoptr(SdyPond) pond = sdy_pond_with_ducks(
        sdy_level_get_pond(level), MIN(ducks, count_duck_choices(sdy_level_get_pond(level))));
    g_autoptr(SdyLevel) corrected = sdy_level_with_pond(level, pond);
    sdy_pack_replace(import->pack, i, corrected);
    next++;
  }
}

static void
on_ducks_answered(gpointer data, const char *choice)
{
  Arrival *arrival = data;
  const int ducks = (int) sdy_row_get_selected(arrival->ducks_row);

  if (ducks > 0)
    correct_ducks(arrival->import, ducks);
  add_to_library(arrival);
}

/* A small pond has room for only one duck in a row, so there is nothing to ask about it. */
static gboolean
has_doubtful_ducks(const SdyImport *import)
{
  for (guint i = 0; i < import->guessed->len; i++) {
    if (count_duck_choices(sdy_level_get_pond(import->guessed->pdata[i])) > 1)
      return TRUE;
  }
  return FALSE;
}

static void
ask_for_ducks(Arrival *arrival)
{
  const guint count = arrival->import->guessed->len;
  g_autofree char *body = g_strdup_printf(
      ngettext("%u pond does not say how many ducks go in each row, column and patch.",
               "%u ponds do not say how many ducks go in each row, column and patch.", count),
      count);

  arrival->ducks_row = sdy_combo_row_new(
      _("Ducks per Row"),
      (const char *const[]){ _("Best Guess"), "1", "2", "3", "4", "5", "6", NULL }, 0);
  ask(arrival,
      &(SdyAlert){ _("How Many Ducks?"),
                   body,
                   sdy_form_new((GtkWidget *const[]){ arrival->ducks_row, NULL }),
                   { { "cancel", _("_Cancel") }, { "add", _("_Add"), SDY_CHOICE_SUGGESTED } } },
      on_ducks_answered);
}

static void
on_pond_answered(gpointer data, const char *choice)
{
  const Arrival *arrival = data;

  if (arrival->ducks_row != NULL)
    correct_ducks(arrival->import, (int) sdy_row_get_selected(arrival->ducks_row) + 1);

  g_autoptr(SdyLevel) level =
      sdy_level_with_draft(sdy_pack_get_level(arrival->import->pack, 0), FALSE);
  if (g_str_equal(choice, "play"))
    sdy_window_play_loose(arrival->window, level, NULL);
  else
    sdy_window_edit_copy(arrival->window, NULL, level);
}

static void
offer_pond(Arrival *arrival, SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const int ducks = sdy_pond_get_ducks(pond);
  const int most_ducks = count_duck_choices(pond);
  const gboolean asks_ducks = arrival->import->guessed->len > 0 && most_ducks > 1;
  g_autofree char *size =
      asks_ducks ? sdy_say_dimensions(sdy_pond_get_size(pond)) : sdy_say_size(pond);
  g_autofree char *causes = list_causes(arrival->import);
  g_autofree char *body = g_strjoin("\n", size, causes, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
  SdyThumbnail *picture = sdy_thumbnail_new();
  SdyAlert alert = { sdy_level_get_name(level),
                     body,
                     box,
                     { { "cancel", _("_Cancel") },
                       { "edit", _("_Edit") },
                       { "play", _("_Play"), SDY_CHOICE_SUGGESTED } } };

  sdy_thumbnail_set_pond(picture, pond, NULL);
  gtk_widget_set_size_request(GTK_WIDGET(picture), 160, 160);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(picture));
  if (asks_ducks) {
    arrival->ducks_row = sdy_number_row_new(_("Ducks per Row"), 1, most_ducks, ducks);
    gtk_box_append(GTK_BOX(box), sdy_form_new((GtkWidget *const[]){ arrival->ducks_row, NULL }));
  }
  if (sdy_pond_count_unpainted(pond) > 0)
    alert.choices[2].id = NULL;
  ask(arrival, &alert, on_pond_answered);
}

void
sdy_welcome_import(SdyWindow *window, SdyImport *import, GFile *file)
{
  const guint count = sdy_pack_get_n_levels(import->pack);
  Arrival *arrival = g_rc_box_new0(Arrival);

  *arrival = (Arrival){ window, import, file != NULL ? g_object_ref(file) : NULL };
  if (count == 0) {
    report(arrival);
  } else if (file == NULL && count == 1 && sdy_pack_get_n_skipped(import->pack) == 0) {
    SdyLevel *level = sdy_pack_get_level(import->pack, 0);

    if (!sdy_window_paste_into_editor(window, sdy_level_get_pond(level)))
      offer_pond(arrival, level);
    else if (import->warnings->len > 0)
      report(arrival);
  } else if (has_doubtful_ducks(import)) {
    ask_for_ducks(arrival);
  } else {
    add_to_library(arrival);
  }
  arrival_unref(arrival);
}
