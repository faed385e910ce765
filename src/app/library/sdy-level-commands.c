#include "sdy-level-commands.h"

#include "sdy-form.h"
#include "sdy-share.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

#define PLACE_KEY "sdy-level-place"

/* A card shows another level once its own has moved, so each command starts from a copy. */
typedef struct {
  SdyWindow *window;
  SdyLibrary *library;
  SdyPack *pack;
  SdyLevel *level;
  guint position; /* G_MAXUINT when the level has left the pack */
} Subject;

static Subject *
subject_new(gpointer widget)
{
  const SdyPlace *place = g_object_get_data(widget, PLACE_KEY);
  SdyWindow *window = sdy_window_of(widget);
  Subject subject = { window, sdy_window_get_context(window)->library, g_object_ref(place->pack),
                      g_object_ref(place->level), G_MAXUINT };

  sdy_pack_find(subject.pack, subject.level, &subject.position);
  return g_memdup2(&subject, sizeof subject);
}

static void
subject_free(gpointer data)
{
  Subject *subject = data;

  g_object_unref(subject->pack);
  g_object_unref(subject->level);
  g_free(subject);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_free)

static void
on_renamed(gpointer data, const char *name)
{
  const Subject *subject = data;
  g_autoptr(SdyLevel) wanted = sdy_level_with_name(subject->level, name);
  g_autofree char *free_name = sdy_pack_dup_free_name(subject->pack, wanted, subject->level);
  g_autoptr(SdyLevel) renamed = sdy_level_with_name(subject->level, free_name);
  guint position;

  if (sdy_pack_find(subject->pack, subject->level, &position))
    sdy_pack_replace(subject->pack, position, renamed);
}

static void
rename_level(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  Subject *subject = subject_new(widget);

  sdy_ask_for_name(subject->window, _("Rename Level"), _("_Rename"),
                   sdy_level_get_name(subject->level), on_renamed, subject, subject_free);
}

static void
duplicate_level(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autoptr(Subject) subject = subject_new(widget);
  g_autoptr(SdyLevel) copy = sdy_level_with_draft(subject->level, TRUE);

  sdy_library_insert_level(subject->library, subject->pack, subject->position + 1, copy);
}

static void
move_to(const Subject *subject, SdyPack *pack, guint position)
{
  if (subject->position != G_MAXUINT)
    sdy_library_move_level(subject->library, subject->pack, subject->level, pack, position);
}

static void
shift_level(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autoptr(Subject) subject = subject_new(widget);
  const gboolean earlier = g_str_equal(g_action_get_name(G_ACTION(action)), "earlier");

  move_to(subject, subject->pack, earlier ? MAX(subject->position, 1) - 1 : subject->position + 1);
}

static void
move_level(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autoptr(Subject) subject = subject_new(widget);
  g_autoptr(SdyPack) pack = g_list_model_get_item(sdy_library_get_user_packs(subject->library),
                                                  g_variant_get_int32(parameter));

  if (pack != NULL)
    move_to(subject, pack, G_MAXUINT);
}

static void
undo_deletion(const Subject *subject)
{
  sdy_library_insert_level(subject->library, subject->pack, subject->position, subject->level);
}

static void
delete_level(GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autoptr(Subject) subject = subject_new(widget);
  g_autofree char *text =
      g_strdup_printf(_("“%s” was deleted"), sdy_level_get_name(subject->level));

  if (subject->position == G_MAXUINT)
    return;

  g_signal_connect_data(sdy_window_toast_undo(subject->window, text), "button-clicked",
                        G_CALLBACK(undo_deletion), subject_new(widget),
                        (GClosureNotify) G_CALLBACK(subject_free), G_CONNECT_SWAPPED);
  sdy_library_delete_level(subject->library, subject->pack, subject->level);
}

/* The drag carries the level alone, since its card may be reused while the page scrolls. */
static GdkContentProvider *
on_drag_prepare(GtkWidget *widget, double x, double y, GtkDragSource *source)
{
  const SdyPlace *place = g_object_get_data(G_OBJECT(widget), PLACE_KEY);
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);

  gtk_drag_source_set_icon(source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed(SDY_TYPE_LEVEL, place->level);
}

static gboolean
on_drop(GtkWidget *widget, const GValue *value)
{
  g_autoptr(Subject) target = subject_new(widget);
  GListModel *packs = sdy_library_get_user_packs(target->library);
  SdyLevel *level = g_value_get_object(value);

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(packs, i);

    /* A duplicated pack shares its levels, and then the target's own pack is the likelier source.
     */
    if (sdy_pack_find(pack, level, NULL) &&
        (pack == target->pack || !sdy_pack_find(target->pack, level, NULL))) {
      sdy_library_move_level(target->library, pack, level, target->pack, target->position);
      return TRUE;
    }
  }
  return FALSE;
}

void
sdy_offer_level_commands(GtkWidget *widget, const SdyPlace *place)
{
  static const GActionEntry entries[] = {
    { "rename", rename_level }, { "duplicate", duplicate_level }, { "earlier", shift_level },
    { "later", shift_level },   { "move", move_level, "i" },      { "delete", delete_level }
  };
  GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new(SDY_TYPE_LEVEL, GDK_ACTION_MOVE);

  g_object_set_data(G_OBJECT(widget), PLACE_KEY, (gpointer) place);
  sdy_insert_actions(widget, "level", entries, G_N_ELEMENTS(entries), widget);
  g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepare), widget);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), widget);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

GMenuModel *
sdy_level_menu_new(SdyLibrary *library, SdyPack *pack)
{
  GListModel *packs = sdy_library_get_user_packs(library);
  GMenuModel *menu = sdy_share_load_menu("level");
  g_autoptr(GMenuModel) moves = g_menu_model_get_item_link(menu, 2, G_MENU_LINK_SECTION);
  g_autoptr(GMenu) targets = g_menu_new();

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(SdyPack) other = g_list_model_get_item(packs, i);
    g_autofree char *action = g_strdup_printf("level.move(%u)", i);

    if (other != pack)
      sdy_menu_append_text(targets, g_strdup(sdy_pack_get_title(other)), action);
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(targets)) > 0)
    g_menu_append_submenu(G_MENU(moves), _("Move to _Pack"), G_MENU_MODEL(targets));
  return menu;
}
