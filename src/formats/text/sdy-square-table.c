#include "sdy-square-table.h"

#include "sdy-fields.h"
#include "sdy-keywords.h"

/* Without the empty cells around it. */
static SdyFields
read_fields(const SdyLine *line)
{
  SdyFields all;
  SdyFields filled = { 0 };

  sdy_fields_split(&all, line->text, sdy_find_separator(line->text));
  while (all.count > 0 && all.fields[all.count - 1].length == 0)
    all.count--;
  for (int i = 0; i < all.count; i++) {
    if (filled.count > 0 || all.fields[i].length > 0)
      filled.fields[filled.count++] = all.fields[i];
  }
  return filled;
}

/* The row or column that a label such as "3", "col3" or "D" gives, from 0 or from 1; otherwise -1.
 */
static int
read_label(SdySpan label)
{
  gsize start = label.length;

  if (sdy_read_count(label) >= 0)
    return sdy_read_count(label);
  if (label.length == 1 && g_ascii_isalpha(*label.start))
    return g_ascii_toupper(*label.start) - 'A';
  while (start > 0 && g_ascii_isdigit(label.start[start - 1]))
    start--;
  return start < label.length
             ? sdy_read_count((SdySpan){ label.start + start, label.length - start })
             : -1;
}

static gboolean
are_labels(const SdySpan *cells, int count)
{
  const int first = read_label(cells[0]);

  for (int i = 1; i < count; i++) {
    if (read_label(cells[i]) != first + i)
      return FALSE;
  }
  return first == 0 || first == 1;
}

/* Lines that repeat would pass for a pond whose patches are its columns. */
static gboolean
has_different_rows(const SdyBlock *block)
{
  const gsize all_but_one = (gsize) (block->size - 1) * block->size * sizeof *block->values;

  return memcmp(block->values, block->values + block->size, all_but_one) != 0;
}

/* The rows are the lines from `first` on, and nothing follows right under them. */
static gboolean
read_rows(SdyLines *lines, int first, int size, gboolean labelled, SdyBlock *block)
{
  SdySpan labels[SDY_MAX_SIZE];

  if (size < SDY_MIN_SIZE || size > SDY_MAX_SIZE ||
      sdy_lines_peek(lines, first + size)->gap != SDY_GAP_BLANK)
    return FALSE;
  for (int row = 0; row < size; row++) {
    if (sdy_lines_peek(lines, first + row)->field_counts.filled != size + labelled)
      return FALSE;
  }
  block->size = size;
  for (int row = 0; row < size; row++) {
    const SdyFields cells = read_fields(sdy_lines_peek(lines, first + row));

    if (cells.count != size + labelled)
      return FALSE;
    labels[row] = cells.fields[0];
    for (int col = 0; col < size; col++) {
      if (cells.fields[labelled + col].length == 0)
        return FALSE;
      block->values[row * size + col] = sdy_cell_for_word(cells.fields[labelled + col]);
    }
  }
  return (!labelled || are_labels(labels, size)) && sdy_block_is_pond(block) &&
         has_different_rows(block);
}

int
sdy_square_table_read(SdyLines *lines, int start, SdyBlock *block)
{
  const SdyLine *top = sdy_lines_peek(lines, start);
  const int count = top->field_counts.filled;

  if (count < SDY_MIN_SIZE || count > SDY_MAX_SIZE + 1)
    return 0;
  /* The next two lines are rows, which lines of prose seldom look like. */
  const int width = sdy_lines_peek(lines, start + 1)->field_counts.filled;
  if (ABS(width - count) > 1 || sdy_lines_peek(lines, start + 2)->field_counts.filled != width)
    return 0;

  const SdyFields cells = read_fields(top);
  if (are_labels(cells.fields, count) && (read_rows(lines, start + 1, count, FALSE, block) ||
                                          read_rows(lines, start + 1, count, TRUE, block)))
    return count + 1;
  /* The labels of the rows have a heading of their own. */
  if (are_labels(cells.fields + 1, count - 1) &&
      read_rows(lines, start + 1, count - 1, TRUE, block))
    return count;
  /* With as many patches as cells, the line is a whole pond with a row in each. */
  if (top->kind == SDY_LINE_WORDS && top->patches != count &&
      read_rows(lines, start, count, FALSE, block))
    return count;
  return 0;
}

gboolean
sdy_square_table_could_hold(const SdyLine *line, int size)
{
  return sdy_find_separator(line->text) != ' ' && read_fields(line).count >= size;
}
