#include "sdy-overview.h"

#include "sdy-columns.h"
#include "sdy-drawing.h"
#include "sdy-pack-tile.h"
#include "sdy-picture-tile.h"
#include "sdy-section.h"
#include "sdy-sentences.h"
#include "sdy-thumbnail.h"
#include "sdy-today-card.h"
#include "sdy-ui.h"
#include "sdy-up-next.h"

#include <glib/gi18n.h>

/* Only so many packs can be in view at first. More are added after the first frame, and the
 * rest as the page is scrolled to them. */
enum {
  FIRST_TILES = 4,
  TILES_AT_A_TIME = 24, /* the built-in packs, and the first few of the user's */
};

struct _SdyOverview {
  GtkBox parent_instance;
  const SdyContext *context;
  GPtrArray *pack_tiles; /* for the first packs of the library, in its order */
  GtkAdjustment *scroll;
  guint next_frame;
  guint adding;

  SdyThumbnail *resume_picture;
  SdyPictureTile *resume;
  GtkWidget *pack_columns;
};

G_DEFINE_FINAL_TYPE(SdyOverview, sdy_overview, GTK_TYPE_BOX)

static const SdyQuery no_query;

static void
update_resume(SdyOverview *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  SdyLevel *level =
      board != NULL ? board->level
                    : sdy_find_next_to_play(self->context->library, self->context->player).level;
  gtk_widget_set_visible(GTK_WIDGET(self->resume), level != NULL);
  if (level == NULL)
    return;

  const SdyPond *pond = sdy_level_get_pond(level);
  g_autofree char *count =
      board != NULL ? sdy_say_duck_count(pond, board->markings->position) : sdy_say_size(pond);
  g_autofree char *time =
      board != NULL && g_settings_get_boolean(self->context->settings, "show-clock")
          ? sdy_say_time(board->milliseconds)
          : NULL;
  g_autofree char *details = g_strjoin(" · ", sdy_level_get_name(level), count, time, NULL);
  sdy_thumbnail_set_level(self->resume_picture, level,
                          board != NULL ? sdy_position_get_duck_set(board->markings->position)
                                        : NULL);
  sdy_picture_tile_set_words(self->resume, board != NULL ? _("Continue") : _("Up Next"), details);
}

static void
on_resume_clicked(SdyOverview *self)
{
  const SdySavedBoard *board = sdy_progress_get_latest_board(self->context->progress);
  const SdyPlace place = board != NULL
                             ? sdy_library_find_playable(self->context->library, board->level)
                             : sdy_find_next_to_play(self->context->library, self->context->player);

  if (place.level != NULL)
    sdy_navigator_play(self->context->navigator, place.pack, place.level);
  else if (board != NULL)
    sdy_navigator_play(self->context->navigator, NULL, board->level);
}

static void
add_pack_tiles(SdyOverview *self, guint count)
{
  GListModel *packs = sdy_library_get_packs(self->context->library);

  for (; count > 0 && self->pack_tiles->len < g_list_model_get_n_items(packs); count--) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(packs, self->pack_tiles->len);

    g_ptr_array_add(self->pack_tiles,
                    sdy_add(self->pack_columns, sdy_pack_tile_new(self->context, pack)));
  }
}

static gboolean
needs_more_tiles(SdyOverview *self)
{
  const guint count = self->pack_tiles->len;

  return gtk_widget_get_mapped(GTK_WIDGET(self)) &&
         count < g_list_model_get_n_items(sdy_library_get_packs(self->context->library)) &&
         (count < TILES_AT_A_TIME || sdy_is_near_end(self->scroll));
}

static void add_tiles_soon(SdyOverview *self);

static void
add_more_tiles(gpointer data)
{
  SdyOverview *self = data;

  self->adding = 0;
  if (needs_more_tiles(self)) {
    add_pack_tiles(self, TILES_AT_A_TIME);
    add_tiles_soon(self);
  }
}

static gboolean
on_next_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SdyOverview *self = SDY_OVERVIEW(widget);

  self->next_frame = 0;
  sdy_series_ask(self->context->swim);
  if (self->adding == 0)
    self->adding = g_idle_add_once(add_more_tiles, self);
  return G_SOURCE_REMOVE;
}

/* After the next frame, which shows how much room the tiles so far take. */
static void
add_tiles_soon(SdyOverview *self)
{
  if (self->next_frame == 0)
    self->next_frame = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_next_frame, NULL, NULL);
}

static void
on_scrolled(SdyOverview *self)
{
  if (needs_more_tiles(self))
    add_tiles_soon(self);
}

static void
on_packs_changed(SdyOverview *self, guint position)
{
  while (self->pack_tiles->len > position)
    gtk_widget_unparent(g_ptr_array_steal_index(self->pack_tiles, self->pack_tiles->len - 1));
  add_tiles_soon(self);
}

static void
on_section_opened(SdyOverview *self, SdySection *section)
{
  sdy_navigator_show_pack(self->context->navigator, sdy_section_get_pack(section));
}

static void
on_matches_changed(SdySection *section)
{
  gtk_widget_set_visible(GTK_WIDGET(section), sdy_section_get_n_matches(section) > 0);
}

static void
add_section(SdyOverview *self, SdyPack *pack, gboolean loose)
{
  SdySection *section =
      sdy_add(self, sdy_section_new(self->context, &no_query, SDY_SIDE_PLAY, pack, loose));

  g_signal_connect_swapped(section, "opened", G_CALLBACK(on_section_opened), self);
  g_signal_connect(section, "matches-changed", G_CALLBACK(on_matches_changed), NULL);
  on_matches_changed(section);
}

static void
add_top_cards(SdyOverview *self)
{
  GtkWidget *top = sdy_add(self, sdy_columns_new(400, 2));
  GtkWidget *side = sdy_column_new(12, NULL);
  SdyPictureTile *swim =
      sdy_picture_tile_new(sdy_duck_drawing_new(SDY_TILE_PICTURE_SIDE, SDY_POSE_GLAD), "win.swim");

  sdy_columns_set_first_share(SDY_COLUMNS(top), 0.62);
  sdy_add(top, sdy_today_card_new(self->context));
  sdy_add(top, side);
  gtk_box_set_homogeneous(GTK_BOX(side), TRUE);
  self->resume_picture = sdy_thumbnail_new(SDY_TILE_PICTURE_SIDE);
  self->resume = sdy_add(side, sdy_picture_tile_new(self->resume_picture, NULL));
  sdy_picture_tile_set_words(sdy_add(side, swim), _("Endless Swim"),
                             _("Ponds that keep pace with you"));
  g_signal_connect_swapped(self->resume, "clicked", G_CALLBACK(on_resume_clicked), self);
}

static void
sdy_overview_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(sdy_overview_parent_class)->map(widget);
  update_resume(SDY_OVERVIEW(widget));
  add_tiles_soon(SDY_OVERVIEW(widget));
}

static void
sdy_overview_dispose(GObject *object)
{
  SdyOverview *self = SDY_OVERVIEW(object);

  g_clear_handle_id(&self->adding, g_source_remove);
  g_clear_pointer(&self->pack_tiles, g_ptr_array_unref);
  G_OBJECT_CLASS(sdy_overview_parent_class)->dispose(object);
}

static void
sdy_overview_class_init(SdyOverviewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_overview_dispose;
  GTK_WIDGET_CLASS(klass)->map = sdy_overview_map;
}

static void
sdy_overview_init(SdyOverview *self)
{
  self->pack_tiles = g_ptr_array_new();
}

GtkWidget *
sdy_overview_new(const SdyContext *context, SdyPack *loose, GtkAdjustment *scroll)
{
  SdyOverview *self =
      g_object_new(SDY_TYPE_OVERVIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 16, NULL);

  self->context = context;
  self->scroll = scroll;
  g_signal_connect_object(scroll, "changed", G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(on_scrolled), self,
                          G_CONNECT_SWAPPED);
  add_top_cards(self);
  add_section(self, sdy_library_get_builtin(context->library, "picture-book"), FALSE);

  GtkWidget *packs = sdy_add(self, sdy_column_new(8, NULL));
  sdy_add(packs, sdy_paragraph_new(_("All Packs"), "section-title"));
  self->pack_columns = sdy_add(packs, sdy_columns_new(280, 4));
  add_pack_tiles(self, FIRST_TILES);
  add_section(self, loose, TRUE);
  g_signal_connect_object(sdy_library_get_packs(context->library), "items-changed",
                          G_CALLBACK(on_packs_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(context->progress, "changed", G_CALLBACK(update_resume), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->journal, "changed", G_CALLBACK(update_resume), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
