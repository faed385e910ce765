#include "sdy-home.h"

#include "sdy-library-page.h"
#include "sdy-load-levels.h"
#include "sdy-search-box.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

struct _SdyHome {
  AdwBin parent_instance;
  const SdyContext *context;
  SdyQuery query;
  /* The Design side and the search box are built when first shown. */
  SdyLibraryPage *pages[2];
  SdySearchBox *search_box;

  GtkWidget *back_button;
  GtkMenuButton *add_button;
  GtkMenuButton *menu_button;
  GtkToggleButton *design_toggle;
  GtkToggleButton *search_toggle;
  GtkSearchBar *search_bar;
  GtkStack *sides;
};

G_DEFINE_FINAL_TYPE(SdyHome, sdy_home, ADW_TYPE_BIN)

static SdySide
get_side(SdyHome *self)
{
  return gtk_toggle_button_get_active(self->design_toggle) ? SDY_SIDE_DESIGN : SDY_SIDE_PLAY;
}

static void
update_header(SdyHome *self)
{
  const gboolean in_pack = sdy_library_page_get_pack(self->pages[get_side(self)]) != NULL;

  gtk_widget_set_visible(self->back_button, in_pack);
  gtk_widget_set_visible(GTK_WIDGET(self->add_button), !in_pack);
}

static void
on_side_changed(SdyHome *self)
{
  const SdySide side = get_side(self);

  if (self->pages[side] == NULL) {
    self->pages[side] = sdy_library_page_new(self->context, &self->query, side);
    gtk_stack_add_child(self->sides, GTK_WIDGET(self->pages[side]));
    g_signal_connect_object(self->pages[side], "pack-changed", G_CALLBACK(update_header), self,
                            G_CONNECT_SWAPPED);
  }
  gtk_stack_set_visible_child(self->sides, GTK_WIDGET(self->pages[side]));
  update_header(self);
}

static void
on_query_changed(SdyHome *self)
{
  for (guint side = 0; side < G_N_ELEMENTS(self->pages); side++) {
    if (self->pages[side] != NULL)
      sdy_library_page_refilter(self->pages[side]);
  }
}

static void
on_search_toggled(SdyHome *self)
{
  const gboolean searching = gtk_toggle_button_get_active(self->search_toggle);

  if (self->search_box == NULL) {
    self->search_box = sdy_search_box_new(&self->query);
    gtk_search_bar_set_child(self->search_bar, GTK_WIDGET(self->search_box));
    gtk_search_bar_connect_entry(self->search_bar, sdy_search_box_get_entry(self->search_box));
    g_signal_connect_object(self->search_box, "changed", G_CALLBACK(on_query_changed), self,
                            G_CONNECT_SWAPPED);
  }
  gtk_search_bar_set_search_mode(self->search_bar, searching);
  if (!searching)
    sdy_search_box_clear(self->search_box);
}

static void
on_search_mode_changed(SdyHome *self)
{
  gtk_toggle_button_set_active(self->search_toggle,
                               gtk_search_bar_get_search_mode(self->search_bar));
}

static void
toggle_search(SdyHome *self)
{
  gtk_toggle_button_set_active(self->search_toggle,
                               !gtk_toggle_button_get_active(self->search_toggle));
}

void
sdy_home_show_pack(SdyHome *self, SdyPack *pack)
{
  if (pack != NULL) {
    g_autoptr(GPtrArray) playable = sdy_load_levels(pack, SDY_ANY_SIZE);

    gtk_toggle_button_set_active(self->search_toggle, FALSE);
    if (playable->len == 0)
      sdy_home_show_design(self);
  }
  sdy_library_page_show_pack(self->pages[get_side(self)], pack);
}

void
sdy_home_go_back(SdyHome *self)
{
  if (sdy_library_page_get_pack(self->pages[get_side(self)]) != NULL)
    sdy_home_show_pack(self, NULL);
  else
    gtk_toggle_button_set_active(self->search_toggle, FALSE);
}

void
sdy_home_show_design(SdyHome *self)
{
  gtk_toggle_button_set_active(self->design_toggle, TRUE);
}

static void
undo(SdyHome *self)
{
  sdy_library_history_undo(self->context->history);
}

static void
redo(SdyHome *self)
{
  sdy_library_history_redo(self->context->history);
}

static GMenuModel *
make_menu(gpointer id)
{
  return sdy_load_menu(id);
}

static void
sdy_home_finalize(GObject *object)
{
  g_free(SDY_HOME(object)->query.text);
  G_OBJECT_CLASS(sdy_home_parent_class)->finalize(object);
}

static void
sdy_home_class_init(SdyHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sdy_home_finalize;
  sdy_install_actions(widget_class, (const SdyAction[]){ SDY_ACTION("home.search", toggle_search),
                                                         SDY_ACTION("home.undo", undo),
                                                         SDY_ACTION("home.redo", redo),
                                                         { NULL } });
  gtk_widget_class_set_template_from_resource(widget_class, SDY_UI_RESOURCE("home/sdy-home.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyHome, back_button);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, add_button);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, menu_button);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, design_toggle);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, search_toggle);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, search_bar);
  gtk_widget_class_bind_template_child(widget_class, SdyHome, sides);
  gtk_widget_class_bind_template_callback(widget_class, on_side_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_search_mode_changed);
}

static void
sdy_home_init(SdyHome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sdy_set_menu_func(self->add_button, _("New or Open"), make_menu, (gpointer) "add");
  sdy_set_menu_func(self->menu_button, _("Main Menu"), make_menu, (gpointer) "main");
  sdy_add_shortcuts(GTK_WIDGET(self),
                    (const SdyShortcut[]){ { "<Control>f", "home.search" },
                                           { "<Control>z", "home.undo" },
                                           { "<Control><Shift>z|<Control>y", "home.redo" },
                                           { NULL } });
}

SdyHome *
sdy_home_new(const SdyContext *context)
{
  SdyHome *self = g_object_new(SDY_TYPE_HOME, NULL);

  self->context = context;
  on_side_changed(self);
  return self;
}
