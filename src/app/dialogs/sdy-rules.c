#include "sdy-rules.h"

#include "sdy-compat.h"
#include "sdy-kind-picture.h"
#include "sdy-rule-sentences.h"
#include "sdy-score-sentences.h"
#include "sdy-thumbnail.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIDE = 120,
  KIND_PICTURE_SIDE = 260,
  NO_UNIT = -1
};

static const SdySquare duck = { 2, 1 };

static const struct {
  const char *text;
  int unit; /* an SdyUnitKind */
} rules[] = {
  { N_("One duck in every row"), SDY_UNIT_ROW },
  { N_("One duck in every column"), SDY_UNIT_COLUMN },
  { N_("One duck in every coloured patch"), SDY_UNIT_PATCH },
  { N_("No two ducks touch, even at a corner"), NO_UNIT },
};

static SdySquareSet
place_of(const SdyPond *pond, int unit)
{
  const int indices[] = { duck.row, duck.col, sdy_pond_get_patch(pond, duck) };
  SdySquareSet around = { 0 };

  if (unit != NO_UNIT)
    return sdy_pond_get_unit_squares(pond, (SdyUnit){ unit, indices[unit] });

  SDY_FOR_EACH_SQUARE (offset, 3)
    sdy_set_add(&around, (SdySquare){ duck.row + offset.row - 1, duck.col + offset.col - 1 });
  return around;
}

static GtkWidget *
rule_new(const char *text, int unit)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(5, 1, "AABBBACCBBACCDDACEEDAAEED");
  const SdySquareSet place = place_of(pond, unit);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  SdyThumbnail *picture = sdy_thumbnail_new(PICTURE_SIDE);
  GtkWidget *label = sdy_paragraph_new(text, "heading");
  SdyScene scene;

  sdy_scene_init(&scene, pond, NULL);
  sdy_scene_put(&scene, &place, SDY_SIGN_CROSS, SDY_INK_PLAIN);
  sdy_scene_spotlight(&scene, &place);
  scene.marks[duck.row][duck.col].sign = SDY_SIGN_DUCK;
  sdy_thumbnail_set_scene(picture, &scene);

  g_object_set(label, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(picture));
  gtk_box_append(GTK_BOX(box), label);
  return box;
}

static void
present(GtkWidget *parent, const char *title, GtkWidget *rules_box, int height)
{
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Dive In"), "halign",
                                   GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 18, NULL);
  g_autofree char *spoken = sdy_dup_shown_text(rules_box);

  gtk_widget_add_css_class(rules_box, "rules");
  sdy_with_classes(button, "pill suggested-action");
  g_signal_connect(button, "clicked", G_CALLBACK(sdy_dialog_close), NULL);
  gtk_box_append(GTK_BOX(content), sdy_scrolled_new(rules_box));
  gtk_box_append(GTK_BOX(content), button);
  sdy_set_accessible_description(button, spoken);
  sdy_dialog_present(sdy_dialog_new(title, content, 440, height), parent);
  gtk_widget_grab_focus(button);
}

static GtkWidget *
kind_new(SdyKind kind)
{
  GtkWidget *box = sdy_column_new(8, NULL);
  SdyScene scene;
  g_autoptr(SdyPond) pond = sdy_scene_init_for_kind(&scene, kind);

  sdy_thumbnail_set_scene(sdy_add(box, sdy_thumbnail_new(KIND_PICTURE_SIDE)), &scene);
  sdy_add(box, sdy_centred_paragraph_new(sdy_say_kind(kind), "title-2"));
  sdy_add(box, sdy_centred_paragraph_new(sdy_say_kind_rule(kind), NULL));
  return box;
}

void
sdy_show_kinds(GtkWidget *parent, const SdyPond *pond)
{
  GtkWidget *column = sdy_column_new(18, NULL);
  int count = 0;

  for (SdyKind kind = SDY_KIND_HEAD_START; kind < SDY_N_POND_KINDS; kind++) {
    if (sdy_pond_is_of_kind(pond, kind)) {
      sdy_add(column, kind_new(kind));
      count++;
    }
  }
  present(parent, _("This Kind of Pond"), column, count > 1 ? 640 : 510);
}

void
sdy_introduce_kinds(GtkWidget *parent, const SdyPond *pond, GSettings *settings)
{
  const guint seen = g_settings_get_uint(settings, "seen-kinds");
  guint now = seen;

  for (SdyKind kind = SDY_KIND_HEAD_START; kind < SDY_N_POND_KINDS; kind++)
    now |= (guint) sdy_pond_is_of_kind(pond, kind) << kind;
  if (now == seen)
    return;

  g_settings_set_uint(settings, "seen-kinds", now);
  sdy_show_kinds(parent, pond);
}

void
sdy_show_rules(GtkWidget *parent)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 16,
                                 "column-spacing", 16, NULL);
  GtkWidget *controls = sdy_paragraph_new(
      _("Click a square to place a duck. Drag, right-click or press and hold to cross squares out. Some ponds ask for two or more ducks in each row, column and patch."),
      NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS(rules); i++)
    gtk_grid_attach(GTK_GRID(grid), rule_new(_(rules[i].text), rules[i].unit), i % 2, i / 2, 1, 1);
  g_object_set(controls, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_grid_attach(GTK_GRID(grid), controls, 0, 2, 2, 1);
  gtk_grid_attach(GTK_GRID(grid), sdy_centred_paragraph_new(sdy_say_score_meaning(), "caption"), 0,
                  3, 2, 1);
  present(parent, _("How to Play"), grid, 630);
}
