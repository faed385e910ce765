#include "sdy-level-commands.h"

#include "sdy-form.h"
#include "sdy-share.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

/* The data of the actions. */
typedef struct {
  GtkWidget *widget;
  const SdyContext *context;
  const SdyPlace *place;
} Source;

/* A card shows another level once its own has moved, so a question keeps its own copy. */
typedef struct {
  SdyLibraryHistory *history;
  SdyPlace place;
} Renaming;

static guint
get_position(const Source *source)
{
  guint position = 0;

  sdy_pack_find(source->place->pack, source->place->level, &position);
  return position;
}

static void
renaming_free(gpointer data)
{
  g_object_unref(((Renaming *) data)->place.level);
  g_free(data);
}

static void
on_renamed(gpointer data, const char *name)
{
  const Renaming *renaming = data;
  g_autoptr(SdyLevel) renamed = sdy_level_with_name(renaming->place.level, name);

  sdy_library_history_replace_level(renaming->history, renaming->place, renamed);
}

static void
rename_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Source *source = data;
  const Renaming renaming = { source->context->history,
                              { source->place->pack, g_object_ref(source->place->level) } };

  sdy_ask_for_name(source->widget, _("Rename Level"), _("_Rename"),
                   sdy_level_get_name(source->place->level), on_renamed,
                   g_memdup2(&renaming, sizeof renaming), renaming_free);
}

static void
duplicate_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Source *source = data;
  g_autoptr(SdyLevel) copy = sdy_level_with_draft(source->place->level, TRUE);

  sdy_library_history_put_level(source->context->history, (SdyPlace){ 0 },
                                (SdyPlace){ source->place->pack, copy }, get_position(source) + 1);
}

static void
move_to(const Source *source, SdyPack *pack, guint position)
{
  sdy_library_history_put_level(source->context->history, *source->place,
                                (SdyPlace){ pack, source->place->level }, position);
}

static void
shift_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Source *source = data;
  const guint position =
      get_position(source) + (g_str_equal(g_action_get_name(G_ACTION(action)), "earlier") ? -1 : 1);

  if (position < sdy_pack_get_n_levels(source->place->pack))
    move_to(source, source->place->pack, position);
}

static void
move_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Source *source = data;
  g_autoptr(SdyPack) pack = g_list_model_get_item(
      sdy_library_get_user_packs(source->context->library), g_variant_get_int32(parameter));

  if (pack != NULL)
    move_to(source, pack, G_MAXUINT);
}

static void
delete_level(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Source *source = data;
  const SdyContext *context = source->context;
  g_autofree char *text =
      g_strdup_printf(_("“%s” was deleted"), sdy_level_get_name(source->place->level));

  sdy_library_history_put_level(context->history, *source->place, (SdyPlace){ 0 }, 0);
  sdy_navigator_toast_undo(context->navigator, text);
}

/* The drag carries the level alone, since its card may be reused while the page scrolls. */
static GdkContentProvider *
on_drag_prepare(const Source *source, double x, double y, GtkDragSource *drag)
{
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(source->widget);

  gtk_drag_source_set_icon(drag, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed(SDY_TYPE_LEVEL, source->place->level);
}

static gboolean
on_drop(const Source *target, const GValue *value)
{
  GListModel *packs = sdy_library_get_user_packs(target->context->library);
  SdyLevel *level = g_value_get_object(value);

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(packs, i);

    if (sdy_pack_find(pack, level, NULL)) {
      sdy_library_history_put_level(target->context->history, (SdyPlace){ pack, level },
                                    (SdyPlace){ target->place->pack, level }, get_position(target));
      return TRUE;
    }
  }
  return FALSE;
}

void
sdy_offer_level_commands(GtkWidget *widget, const SdyContext *context, const SdyPlace *place)
{
  static const GActionEntry entries[] = {
    { "rename", rename_level }, { "duplicate", duplicate_level }, { "earlier", shift_level },
    { "later", shift_level },   { "move", move_level, "i" },      { "delete", delete_level }
  };
  Source *source = g_memdup2(&(Source){ widget, context, place }, sizeof(Source));
  GtkDragSource *drag = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *drop = gtk_drop_target_new(SDY_TYPE_LEVEL, GDK_ACTION_MOVE);

  g_object_set_data_full(G_OBJECT(widget), "sdy-level-source", source, g_free);
  sdy_insert_actions(widget, "level", entries, G_N_ELEMENTS(entries), source);
  g_signal_connect_swapped(drag, "prepare", G_CALLBACK(on_drag_prepare), source);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), source);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drop));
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
