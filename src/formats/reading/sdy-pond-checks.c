#include "sdy-pond-checks.h"

#include "sdy-format-error.h"

#include <glib/gi18n.h>

gboolean
sdy_check_size(gint64 size, GError **error)
{
  const int shown = (int) MIN(size, G_MAXINT);

  return (size >= SDY_MIN_SIZE && size <= SDY_MAX_SIZE) ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                         ngettext("The grid has %d row, but a pond’s size is from %d to %d.",
                                  "The grid has %d rows, but a pond’s size is from %d to %d.",
                                  shown),
                         shown, SDY_MIN_SIZE, SDY_MAX_SIZE);
}

gboolean
sdy_check_ducks(gint64 ducks, GError **error)
{
  return (ducks >= 1 && ducks <= SDY_MAX_DUCKS) ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                         _("The number of ducks must be a whole number from 1 to %d."),
                         SDY_MAX_DUCKS);
}

gboolean
sdy_check_patch_count(int count, GError **error)
{
  return count <= SDY_MAX_PATCHES ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                         _("It has too many patches: the limit is %d."), SDY_MAX_PATCHES);
}

gboolean
sdy_check_row_length(int row, gsize length, int size, GError **error)
{
  return length == (gsize) size ||
         sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                         ngettext("Row %d has %d square, but the grid’s height is %d.",
                                  "Row %d has %d squares, but the grid’s height is %d.", length),
                         row, (int) length, size);
}

static void
fold_strays(int size, char *symbols)
{
  int counts[128] = { 0 };
  int capitals = 0; /* less the small letters */
  int patches = 0;
  int pairs = 0;

  for (int i = 0; i < size * size; i++) {
    const char symbol = symbols[i];

    patches += counts[(guchar) symbol]++ == 0 && symbol != SDY_UNPAINTED;
    capitals += g_ascii_isupper(symbol) - g_ascii_islower(symbol);
  }
  for (int letter = 0; letter < 26; letter++)
    pairs += counts['A' + letter] > 0 && counts['a' + letter] > 0;
  if (patches - pairs != size)
    return;

  for (int i = 0; i < size * size; i++) {
    const char upper = g_ascii_toupper(symbols[i]);
    const char lower = g_ascii_tolower(symbols[i]);
    const int lead = counts[(guchar) upper] - counts[(guchar) lower];

    symbols[i] = (lead != 0 ? lead > 0 : capitals >= 0) ? upper : lower;
  }
}

SdyPond *
sdy_pond_from_typed(int size, int ducks, char *symbols)
{
  g_autoptr(SdyPond) pond = sdy_pond_new(size, ducks, symbols);

  if (sdy_pond_get_patch_count(pond) <= size)
    return g_steal_pointer(&pond);
  fold_strays(size, symbols);
  return sdy_pond_new(size, ducks, symbols);
}
