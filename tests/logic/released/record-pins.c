/* Prints a pin file with the answers of the code that this is linked with. `record` runs it. */
#include "sdy-pins.h"

int
main(int argc, char **argv)
{
  g_return_val_if_fail(argc == 2, 2);

  g_auto(GStrv) lines = sdy_pins_load(argv[1]);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *question = sdy_pin_dup_question(*line);
    g_autofree char *answer = question != NULL ? sdy_pin_answer(question) : NULL;

    if (answer != NULL)
      g_print("%s = %s\n", question, answer);
    else
      g_print("%s\n", *line);
  }
  return 0;
}
