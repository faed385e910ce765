#include "sdy-letter-grid.h"

#include "sdy-format-error.h"
#include "sdy-pond-checks.h"
#include "sdy-title.h"

#include <glib/gi18n.h>

void
sdy_rows_add(SdyRows *rows, SdySpan row)
{
  if (rows->count < SDY_MAX_SIZE)
    rows->rows[rows->count] = row;
  rows->count++;
}

gboolean
sdy_rows_are_words(const SdyRows *rows)
{
  const int count = MIN(rows->count, SDY_MAX_SIZE);
  guint32 kinds = 0;
  int all = 0;
  int small = 0;
  int doubled = 0;

  for (int row = 0; row < count; row++) {
    char previous = '\0';

    for (gsize i = 0; i < rows->rows[row].length; i++) {
      const char c = rows->rows[row].start[i];

      if (!g_ascii_isalnum(c))
        continue;
      all++;
      small += g_ascii_islower(c);
      doubled += c == previous;
      kinds |= c >= 'a' ? 1U << (c - 'a') : 0;
      previous = c;
    }
  }
  return 2 * small > all && 5 * doubled < all && __builtin_popcount(kinds) > MIN(count + 3, 20);
}

gboolean
sdy_rows_split(SdyRows *rows, SdySpan line)
{
  const char *end = line.start + line.length;
  SdyCells cells;

  rows->count = 0;
  for (const char *start = line.start, *p = start; p <= end; p++) {
    if (p < end && *p != '/' && *p != ']')
      continue;
    if (p == end && rows->count == 0)
      return FALSE;

    const SdySpan piece = { start, p - start };
    sdy_cells_read(&cells, piece);
    if (cells.ragged || (rows->count == 0 && cells.count > 0 && cells.count < 3))
      return FALSE;
    if (cells.count > 0)
      sdy_rows_add(rows, piece);
    start = p + 1;
  }
  return rows->count >= 3 && (rows->count > 3 || rows->rows[0].length == rows->rows[1].length) &&
         !sdy_rows_are_words(rows);
}

int
sdy_size_for_squares(int squares)
{
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    if (size * size == squares)
      return size;
  }
  return 0;
}

static gboolean
has_letters(const gunichar *values, int count)
{
  for (int i = 0; i < count; i++) {
    if (values[i] < 0x80 && g_ascii_isalpha(values[i]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
check_cell(gunichar value, gboolean lettered, int row, GError **error)
{
  if (value < 0x80 ? sdy_symbol_is_valid((char) value) : !lettered)
    return TRUE;

  char text[16] = { 0 };
  if (value >= SDY_CELLS_NUMBER_BASE)
    g_snprintf(text, sizeof text, "%u", value - SDY_CELLS_NUMBER_BASE);
  else
    g_unichar_to_utf8(value, text);
  g_autofree char *shown = sdy_excerpt(text, -1);
  return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                         _("Row %d has “%s”, but a square is an ASCII letter or digit."), row,
                         shown);
}

/* Gives each different number or emoji a letter, in reading order. */
static gboolean
assign_letters(const gunichar *values, int count, char *symbols, GError **error)
{
  gunichar seen[SDY_MAX_PATCHES];
  int kinds = 0;

  for (int i = 0; i < count; i++) {
    int kind = 0;

    if (values[i] == SDY_UNPAINTED)
      continue;
    while (kind < kinds && seen[kind] != values[i])
      kind++;
    if (!sdy_check_patch_count(kind + 1, error))
      return FALSE;
    seen[kind] = values[i];
    kinds = MAX(kinds, kind + 1);
    symbols[i] = sdy_symbol_for_index(kind);
  }
  return TRUE;
}

static SdyPond *
make_pond(const gunichar *values, int size, GError **error)
{
  const gboolean lettered = has_letters(values, size * size);
  char symbols[SDY_MAX_SQUARES];

  for (int i = 0; i < size * size; i++) {
    if (!check_cell(values[i], lettered, i / size, error))
      return NULL;
    symbols[i] = (char) values[i];
  }
  if (!lettered && !assign_letters(values, size * size, symbols, error))
    return NULL;
  return sdy_pond_new(size, 1, symbols);
}

SdyPond *
sdy_letter_grid_read_rows(const SdyRows *rows, GError **error)
{
  const int size = rows->count;
  gunichar values[SDY_MAX_SQUARES] = { 0 };
  SdyCells cells;

  if (!sdy_check_size(size, error))
    return NULL;
  for (int row = 0; row < size; row++) {
    sdy_cells_read(&cells, rows->rows[row]);
    if (!sdy_check_row_length(row, cells.count, size, error))
      return NULL;
    memcpy(values + row * size, cells.values, size * sizeof *values);
  }
  return make_pond(values, size, error);
}

SdyPond *
sdy_letter_grid_read_cells(const SdyCells *cells, GError **error)
{
  const int size = sdy_size_for_squares(cells->count);

  if (size != 0)
    return make_pond(cells->values, size, error);
  sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                  ngettext("Its line has %d square, which makes no square pond of size %d to %d.",
                           "Its line has %d squares, which make no square pond of size %d to %d.",
                           cells->count),
                  cells->count, SDY_MIN_SIZE, SDY_MAX_SIZE);
  return NULL;
}

/* The duck count is a keyword that is read back, so it is never translated. */
char *
sdy_letter_grid_write(SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const int size = sdy_pond_get_size(pond);
  const int ducks = sdy_pond_get_ducks(pond);
  g_autofree char *name = sdy_name_without_controls(sdy_level_get_name(level));
  /* Only a draft's letters are read as they are, and unpainted squares already make it one. */
  const gboolean would_be_folded =
      sdy_pond_has_stray_case(pond) && sdy_pond_count_unpainted(pond) == 0;
  GString *text = g_string_new(name);

  g_string_append_printf(text, " (%d %s%s)", ducks, ducks == 1 ? "duck" : "ducks",
                         would_be_folded ? SDY_TITLE_DRAFT : "");
  for (int row = 0; row < size; row++)
    g_string_append_printf(text, "\n%.*s", size, sdy_pond_get_symbols(pond) + row * size);
  return g_string_free(text, FALSE);
}
