#include "sdy-pack-commands.h"

#include "sdy-dialogs.h"
#include "sdy-file-names.h"
#include "sdy-form.h"
#include "sdy-share.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

/* The data of the actions. A command may destroy their widget, so each starts from a copy. */
typedef struct {
  GtkWidget *widget;
  SdyPack *pack;
} Source;

typedef struct {
  SdyWindow *window;
  SdyLibrary *library;
  SdyPack *pack;
} Subject;

static Subject
subject_of(gconstpointer data)
{
  const Source *source = data;
  SdyWindow *window = sdy_window_of(source->widget);

  return (Subject){ window, sdy_window_get_context(window)->library, source->pack };
}

static Subject *
subject_keep(const Subject *subject)
{
  g_object_ref(subject->pack);
  return g_memdup2(subject, sizeof *subject);
}

static void
subject_free(gpointer data)
{
  g_object_unref(((Subject *) data)->pack);
  g_free(data);
}

/* G_MAXUINT for a pack that is not the user's. */
static guint
find_pack(SdyLibrary *library, SdyPack *pack)
{
  GListModel *packs = sdy_library_get_user_packs(library);

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(SdyPack) other = g_list_model_get_item(packs, i);

    if (other == pack)
      return i;
  }
  return G_MAXUINT;
}

static void
on_renamed(gpointer data, const char *title)
{
  const Subject *subject = data;

  if (find_pack(subject->library, subject->pack) != G_MAXUINT)
    sdy_library_rename_pack(subject->library, subject->pack, title);
}

static void
rename_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Subject subject = subject_of(data);

  sdy_ask_for_name(subject.window, _("Rename Pack"), _("_Rename"), sdy_pack_get_title(subject.pack),
                   on_renamed, subject_keep(&subject), subject_free);
}

static void
duplicate_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Subject subject = subject_of(data);
  g_autofree char *text = g_strdup_printf(
      _("“%s” was added to your packs"),
      sdy_pack_get_title(sdy_library_duplicate_pack(subject.library, subject.pack)));

  sdy_window_toast(subject.window, text);
}

static void
move_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Subject subject = subject_of(data);
  const gboolean up = g_str_equal(g_action_get_name(G_ACTION(action)), "up");
  const guint position = find_pack(subject.library, subject.pack) + (up ? -1 : 1);

  if (position < g_list_model_get_n_items(sdy_library_get_user_packs(subject.library)))
    sdy_library_reorder_pack(subject.library, subject.pack, position);
}

static void
undo_deletion(const Subject *subject)
{
  sdy_library_restore_pack(subject->library, subject->pack);
}

static void
delete_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Subject subject = subject_of(data);
  g_autofree char *text = g_strdup_printf(_("“%s” was deleted"), sdy_pack_get_title(subject.pack));

  g_signal_connect_data(sdy_window_toast_undo(subject.window, text), "button-clicked",
                        G_CALLBACK(undo_deletion), subject_keep(&subject),
                        (GClosureNotify) G_CALLBACK(subject_free), G_CONNECT_SWAPPED);
  sdy_library_delete_pack(subject.library, subject.pack);
}

static void
new_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sdy_show_new_pond(subject_of(data).window, SDY_PURPOSE_DESIGN, subject_of(data).pack);
}

static void
export_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sdy_export_pack_as(subject_of(data).window, subject_of(data).pack);
}

static void
write_back(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sdy_write_pack_back(subject_of(data).window, subject_of(data).pack);
}

static void
print_pack(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sdy_print_pack(subject_of(data).window, subject_of(data).pack);
}

void
sdy_offer_pack_commands(GtkWidget *widget, SdyPack *pack)
{
  static const GActionEntry entries[] = {
    { "rename", rename_pack }, { "duplicate", duplicate_pack }, { "up", move_pack },
    { "down", move_pack },     { "delete", delete_pack },       { "new-level", new_level },
    { "export", export_pack }, { "write-back", write_back },    { "print", print_pack },
  };
  Source *source = g_memdup2(&(Source){ widget, pack }, sizeof(Source));

  g_object_set_data_full(G_OBJECT(widget), "sdy-pack-source", source, g_free);
  sdy_insert_actions(widget, "pack", entries, G_N_ELEMENTS(entries), source);
}

GMenuModel *
sdy_pack_menu_new(SdyLibrary *library, SdyPack *pack, SdySide side)
{
  GMenuModel *menu = sdy_load_menu(side == SDY_SIDE_DESIGN ? "own-pack" : "pack");
  g_autoptr(GFile) location =
      side == SDY_SIDE_DESIGN ? sdy_library_dup_location(library, pack) : NULL;

  if (location != NULL) {
    g_autoptr(GMenuModel) files = g_menu_model_get_item_link(menu, 1, G_MENU_LINK_SECTION);
    g_autofree char *name = sdy_shown_name_of_file(location);

    sdy_menu_append_text(G_MENU(files), g_strdup_printf(_("Save to “%s”"), name),
                         "pack.write-back");
  }
  return menu;
}

static void
on_new_pack_named(gpointer library, const char *title)
{
  sdy_library_create_pack(library, title, NULL);
}

void
sdy_ask_for_new_pack(SdyWindow *window)
{
  sdy_ask_for_name(window, _("New Pack"), _("C_reate"), _("New Pack"), on_new_pack_named,
                   sdy_window_get_context(window)->library, NULL);
}
