#include "sdy-colour-button.h"

#include "sdy-compat.h"
#include "sdy-drawing.h"
#include "sdy-parts.h"
#include "sdy-pen.h"
#include "sdy-ui.h"
#include "sdy-window-input.h"

#include <glib/gi18n.h>

enum {
  COLUMNS = 6,
  SIDE = 30
};

/* Enough to draw a picture with. */
static const struct {
  SdyRgb rgb;
  const char *name;
} colours[] = {
  { 0xf2545b, NC_("colour", "Red") },        { 0xff9a3d, NC_("colour", "Orange") },
  { 0xffd83d, NC_("colour", "Yellow") },     { 0x4fb85c, NC_("colour", "Green") },
  { 0x3f8fe0, NC_("colour", "Blue") },       { 0x9466d9, NC_("colour", "Purple") },
  { 0xffa8bf, NC_("colour", "Pink") },       { 0xffd2a6, NC_("colour", "Peach") },
  { 0xfff3c2, NC_("colour", "Cream") },      { 0xa6e58f, NC_("colour", "Light Green") },
  { 0xa5dcf7, NC_("colour", "Sky Blue") },   { 0xd3bcfa, NC_("colour", "Lilac") },
  { 0x9a6a44, NC_("colour", "Brown") },      { 0x3fc9b8, NC_("colour", "Turquoise") },
  { 0x2c4a8a, NC_("colour", "Night Blue") }, { 0x40464f, NC_("colour", "Black") },
  { 0xa7b0b8, NC_("colour", "Grey") },       { 0xfafafa, NC_("colour", "White") },
};

static void
draw_colour(cairo_t *cr, SdyTheme theme, double side, int rgb)
{
  sdy_pen_circle(cr, side / 2, side / 2, side / 2 - 1);
  sdy_pen_set_rgb(cr, rgb, 1);
  cairo_fill_preserve(cr);
  sdy_pen_set_colour(cr, sdy_theme_get_inks(theme)->text, 0.35);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void
close_popover(GtkWidget *inside)
{
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(inside, GTK_TYPE_POPOVER)));
}

static void
on_entered(GtkWidget *entry)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
  g_autofree char *hashed = g_strconcat("#", text, NULL);
  GdkRGBA rgba;
  const gboolean known = gdk_rgba_parse(&rgba, text) || gdk_rgba_parse(&rgba, hashed);

  sdy_set_css_class(entry, "error", !known);
  gtk_widget_set_visible(gtk_widget_get_next_sibling(entry), !known);
  if (!known) {
    sdy_announce(entry, gtk_label_get_label(GTK_LABEL(gtk_widget_get_next_sibling(entry))));
    return;
  }

  g_autofree char *code =
      g_strdup_printf("#%02x%02x%02x", (int) (255 * rgba.red + 0.5F),
                      (int) (255 * rgba.green + 0.5F), (int) (255 * rgba.blue + 0.5F));
  gtk_widget_activate_action(entry, "editor.colour", "s", code);
  close_popover(entry);
}

static GtkWidget *
grid_new(void)
{
  GtkWidget *grid = gtk_grid_new();

  for (int i = 0; i < (int) G_N_ELEMENTS(colours); i++) {
    const char *name = g_dpgettext2(NULL, "colour", colours[i].name);
    g_autofree char *action = g_strdup_printf("editor.colour('#%06x')", colours[i].rgb);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child",
                                     sdy_drawing_new(SIDE, draw_colour, (int) colours[i].rgb),
                                     "tooltip-text", name, NULL);

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    sdy_set_accessible_name(button, name);
    g_signal_connect_after(button, "clicked", G_CALLBACK(close_popover), NULL);
    gtk_grid_attach(GTK_GRID(grid), sdy_with_classes(button, "choice"), i % COLUMNS, i / COLUMNS, 1,
                    1);
  }
  return grid;
}

static void
build_popover(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover(button) != NULL)
    return;

  GtkWidget *column = sdy_column_new(8, NULL);
  sdy_add(column, grid_new());

  GtkWidget *entry = sdy_add(column, g_object_new(GTK_TYPE_ENTRY, "placeholder-text",
                                                  _("Any colour, as in #8ccff7"), NULL));
  GtkWidget *fault = sdy_add(
      column, sdy_paragraph_new(_("Type six digits from 0 to 9 and a to f."), "caption error"));
  GtkWidget *automatic = sdy_add(column, sdy_pill_new(_("Automatic"), "soft", "editor.colour('')"));
  g_object_set(fault, "visible", FALSE, "max-width-chars", 20, NULL);
  sdy_set_accessible_name(entry, _("Any colour, as in #8ccff7"));
  g_signal_connect(entry, "activate", G_CALLBACK(on_entered), NULL);
  g_signal_connect_after(automatic, "clicked", G_CALLBACK(close_popover), NULL);
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", column, NULL));
  sdy_set_up_input(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

GtkWidget *
sdy_colour_button_new(void)
{
  GtkWidget *button =
      sdy_menu_button_new("sdy-palette-symbolic", _("Colour of the Chosen Patch"), NULL, NULL);

  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build_popover, NULL, NULL);
  gtk_menu_button_set_direction(GTK_MENU_BUTTON(button), GTK_ARROW_UP);
  return sdy_with_classes(button, "colour");
}
