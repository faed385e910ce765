#include "sdy-terminal.h"

#include "sdy-commands.h"
#include "sdy-sentences.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define DUCK "🐥" /* two columns wide */

static gboolean percentage_is_shown;

/* It uses _exit() because it also runs from exit(), and while other threads are at work. */
static void
exit_unless_written(gboolean written)
{
  if (written)
    return;
  sdy_complain(_("The output could not be written: %s"), g_strerror(errno));
  _exit(SDY_EXIT_REFUSED);
}

void
sdy_flush_output(void)
{
  exit_unless_written(fflush(stdout) == 0 && !ferror(stdout));
}

void
sdy_print(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  sdy_clear_percentage();
  exit_unless_written(fputs(text, stdout) != EOF);
}

void
sdy_print_bytes(GBytes *bytes)
{
  const gsize size = g_bytes_get_size(bytes);

  sdy_clear_percentage();
  exit_unless_written(size == 0 || fwrite(g_bytes_get_data(bytes, NULL), 1, size, stdout) == size);
}

void
sdy_print_version(void)
{
  sdy_print("soduckyou-cli %s\n", SDY_VERSION);
}

gboolean
sdy_output_is_terminal(void)
{
  return isatty(STDOUT_FILENO);
}

void
sdy_complain(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *raw = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *valid = g_utf8_make_valid(raw, -1);
  g_autofree char *text = sdy_name_without_controls(valid);
  sdy_clear_percentage();
  fprintf(stderr, "soduckyou-cli: %s\n", text);
}

void
sdy_show_percentage(double fraction)
{
  static gint64 due;
  const gint64 now = g_get_monotonic_time();

  if (due == 0)
    due = isatty(STDERR_FILENO) ? now + G_USEC_PER_SEC / 2 : G_MAXINT64;
  if (now < due)
    return;

  due = now + G_USEC_PER_SEC / 10;
  percentage_is_shown = TRUE;
  fprintf(stderr, "\r%3d%%", (int) (100 * fraction));
}

void
sdy_clear_percentage(void)
{
  if (percentage_is_shown)
    fputs("\r    \r", stderr);
  percentage_is_shown = FALSE;
}

char *
sdy_say_level(SdyLevel *level)
{
  g_autofree char *size = sdy_say_size_in_full(sdy_level_get_pond(level));

  if (sdy_level_is_draft(level))
    /* Translators: a level's name, then its size. */
    return g_strdup_printf(_("%s (%s, draft)"), sdy_level_get_name(level), size);
  return g_strdup_printf("%s (%s)", sdy_level_get_name(level), size);
}

static void
print_trimmed(GString *line)
{
  sdy_print("%s\n", g_strchomp(line->str));
}

void
sdy_print_pond(const SdyPond *pond, const SdySquareSet *ducks)
{
  const int size = sdy_pond_get_size(pond);
  const SdyGivens *givens = sdy_pond_get_givens(pond);
  const int digits = size > 10 ? 2 : 1;
  g_autoptr(GString) line = g_string_new(NULL);

  g_string_printf(line, "%*s ", digits, "");
  for (int col = 0; col < size; col++)
    g_string_append_printf(line, "%-*d ", digits, col);
  print_trimmed(line);

  for (int row = 0; row < size; row++) {
    g_string_printf(line, "%*d ", digits, row);
    for (int col = 0; col < size; col++) {
      const SdySquare square = { row, col };

      if (sdy_set_has(&givens->ducks, square) || (ducks != NULL && sdy_set_has(ducks, square)))
        g_string_append_printf(line, DUCK "%*s", digits - 1, "");
      else if (sdy_set_has(&givens->crosses, square))
        g_string_append_printf(line, "×%*s", digits, "");
      else
        g_string_append_printf(line, "%-*c ", digits, sdy_pond_get_symbol(pond, square));
    }
    print_trimmed(line);
  }
}

void
sdy_print_position(const SdyPond *pond, const SdyPosition *position, guint shown)
{
  g_autoptr(GArray) report = sdy_say_report(pond, position, FALSE);

  sdy_print_pond(pond, sdy_position_get_duck_set(position));
  if (sdy_is_solved(pond, position))
    sdy_print("%s\n", sdy_say_solved());
  for (guint i = 0; i < MIN(report->len, shown); i++)
    sdy_print("- %s\n", g_array_index(report, SdyRemark, i).text);
  if (report->len > shown) {
    g_autofree char *more = sdy_say_more(report->len - shown);

    sdy_print("- %s\n", more);
  }
}
