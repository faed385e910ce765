#include "sdy-chip-marks.h"

/* The length of the mark at `at`, or 0 if there is none. */
static int
read_mark(const char *at, int *number, gboolean *closes)
{
  if (at[0] != '<')
    return 0;

  *closes = at[1] == '/';
  *number = g_ascii_digit_value(at[1 + *closes]);
  return *number > 0 && at[2 + *closes] == '>' ? 3 + *closes : 0;
}

char *
sdy_strip_chip_marks(const char *sentence, GArray *marks)
{
  GString *plain = g_string_new(NULL);
  SdyChipMark open = { 0 };

  for (const char *at = sentence; *at != '\0';) {
    int number = 0;
    gboolean closes = FALSE;
    const int length = read_mark(at, &number, &closes);

    if (length == 0) {
      g_string_append_c(plain, *at++);
      continue;
    }
    at += length;
    if (!closes && open.number == 0) {
      open = (SdyChipMark){ number, plain->len };
    } else if (closes && number == open.number) {
      open.end = plain->len;
      g_array_append_val(marks, open);
      open.number = 0;
    }
  }
  return g_string_free(plain, FALSE);
}
