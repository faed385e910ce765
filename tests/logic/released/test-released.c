/* Seeds, dates and grades give what they gave in release 1.0. A failure here is a broken promise:
 * mend the code, never the pin. docs/solving.md tells what they depend on. */
#include "sdy-pins.h"
#include "sdy-test.h"

static void
test_pins(gconstpointer name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "logic", "released", name, NULL);
  g_auto(GStrv) lines = sdy_pins_load(path);
  int answered = 0;

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *question = sdy_pin_dup_question(*line);
    g_autofree char *answer = question != NULL ? sdy_pin_answer(question) : NULL;

    if (answer == NULL)
      continue;
    answered++;

    g_autofree char *now = g_strdup_printf("%s = %s", question, answer);
    if (!g_str_equal(now, *line)) {
      g_test_message("Released: %s", *line);
      g_test_message("Now:      %s", now);
      g_test_fail();
    }
  }
  if (answered == 0)
    g_test_skip("The corpora are not there");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_data_func("/released/1.0/quick", "1.0-quick.txt", test_pins);
  g_test_add_data_func("/released/1.0/levels", "1.0-levels.txt", test_pins);
  if (g_test_slow()) {
    g_test_add_data_func("/released/1.0/slow", "1.0-slow.txt", test_pins);
    g_test_add_data_func("/released/1.0/corpora", "1.0-corpora.txt", test_pins);
  }
  return g_test_run();
}
