/* The window's sentences suit the moment, and break only where they should. */
#include "sdy-app-test.h"
#include "sdy-ui.h"

static void
edit(const SdyTestApp *app, const char *rows)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Sketch", rows);

  sdy_navigator_edit(app->context.navigator, place.pack, place.level);
}

static void
test_how_to_finish(SdyTestApp *app, gconstpointer data)
{
  static const char *const beyond_help[] = { "ABBC/ABBC/ABBD/AEDD", "ABBC/ABB./ABBD/AEDD",
                                             "ABBB/ABBB/ABBB/AAA." };

  for (gsize i = 0; i < G_N_ELEMENTS(beyond_help); i++) {
    edit(app, "..../..../..../....");
    sdy_test_expect("Cover the pond with 4 patches, or paint a part and press Finish for Me.");
    edit(app, beyond_help[i]);
    sdy_test_expect("Repaint the pond so that it has 4 patches.");
  }
}

static void
test_squares_stay_whole(SdyTestApp *app, gconstpointer data)
{
  g_autoptr(GtkWidget) label = g_object_ref_sink(sdy_paragraph_new("", NULL));

  sdy_set_sentence(GTK_LABEL(label), "At (1, 14) or (2, 3), not (a, b)");

  g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(GTK_LABEL(label)));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
  pango_layout_set_width(layout, 1);
  /* At / (1, 14) / or / (2, 3), / not / (a, / b) */
  g_assert_cmpint(pango_layout_get_line_count(layout), ==, 7);
}

int
main(int argc, char **argv)
{
  sdy_app_test_init(&argc, &argv);
  sdy_app_test_add("/words/how-to-finish", test_how_to_finish, NULL);
  sdy_app_test_add("/words/squares-stay-whole", test_squares_stay_whole, NULL);
  return g_test_run();
}
