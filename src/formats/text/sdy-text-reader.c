#include "sdy-text-reader.h"

#include "sdy-letter-grid.h"
#include "sdy-lines.h"
#include "sdy-pond-checks.h"
#include "sdy-puzzlink.h"
#include "sdy-sbn.h"
#include "sdy-title.h"

#include <glib/gi18n.h>

enum {
  FEWEST_BROKEN_ROWS = 3, /* fewer lines that make no grid are prose, not a broken grid */
};

typedef struct {
  SdyLines lines;
  SdyCollector *collector;
  SdyLine title; /* of the next pond; its kind is SDY_LINE_END when there is none */
  guint n_ponds;
  SdyFormat format;
  char *first_fault;
  guint n_left_out;
  guint first_left_out;
} Reader;

static const SdyLine *
peek(Reader *self, int ahead)
{
  return sdy_lines_peek(&self->lines, ahead);
}

static void
leave_out(Reader *self, guint number, guint count)
{
  self->first_left_out = self->n_left_out == 0 ? number : self->first_left_out;
  self->n_left_out += count;
}

static void
skip(Reader *self, const char *name, guint line, const char *cause)
{
  /* Translators: %s is a sentence that says what is wrong with a pond. */
  g_autofree char *message =
      g_strdup_printf(_("The pond on line %u cannot be read. %s"), line, cause);

  sdy_collector_skip(self->collector, name, message, NULL);
  if (self->first_fault == NULL)
    self->first_fault = g_steal_pointer(&message);
}

/* Completes an entry that has its pond and its name. */
static gboolean
complete_entry(SdyFoundLevel *entry, SdyFormat format, int titled_ducks, GError **error)
{
  entry->draft = entry->draft || sdy_pond_count_unpainted(entry->pond) > 0;
  if (format == SDY_FORMAT_TEXT && !entry->draft)
    sdy_fold_stray_case(&entry->pond);
  entry->lacks_ducks = format == SDY_FORMAT_TEXT && titled_ducks < 0;
  if (format == SDY_FORMAT_TEXT && titled_ducks >= 0) {
    if (!sdy_check_ducks(titled_ducks, error))
      return FALSE;
    g_autoptr(SdyPond) plain = entry->pond;
    entry->pond = sdy_pond_with_ducks(plain, titled_ducks);
  }
  return sdy_check_name_length(entry->name, error);
}

/* Adds `pond` under the title that was read last. If it is NULL, the entry is skipped with the
 * cause in `*fault`. It takes ownership of both. */
static void
add_pond(Reader *self, guint line, SdyFormat format, SdyPond *pond, GError **fault)
{
  const gboolean titled = self->title.kind != SDY_LINE_END;
  g_auto(SdyFoundLevel) entry = { titled ? sdy_title_dup_name(self->title.text) : NULL, pond };
  const int ducks = titled ? sdy_title_get_ducks(self->title.text) : -1;

  entry.draft = titled && sdy_title_says_draft(self->title.text);
  self->title.kind = SDY_LINE_END;
  if (pond != NULL && complete_entry(&entry, format, ducks, fault)) {
    self->format = self->n_ponds++ == 0 ? format : self->format;
    sdy_collector_add(self->collector, &entry);
  } else {
    skip(self, entry.name, line, (*fault)->message);
    g_clear_error(fault);
  }
}

static void
drop_title(Reader *self)
{
  if (self->title.kind == SDY_LINE_TITLE) {
    GError *fault = g_error_new_literal(SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_INVALID,
                                        _("There is no grid under its title."));

    add_pond(self, self->title.number, SDY_FORMAT_TEXT, NULL, &fault);
  } else if (self->title.kind != SDY_LINE_END) {
    leave_out(self, self->title.number, 1);
    self->title.kind = SDY_LINE_END;
  }
}

static void
take_title(Reader *self)
{
  drop_title(self);
  self->title = sdy_lines_take(&self->lines);
}

static void
take_links(Reader *self)
{
  SdyLine line = sdy_lines_take(&self->lines);
  GError *fault = NULL;

  while (sdy_check_level_count(sdy_collector_get_n_entries(self->collector), NULL)) {
    g_autofree char *link = sdy_next_link(&line.text);

    if (link == NULL)
      return;
    add_pond(self, line.number, SDY_FORMAT_PUZZLINK, sdy_puzzlink_read(link, &fault), &fault);
  }
}

static gboolean
take_code(Reader *self)
{
  g_autofree char *code = sdy_dup_code(peek(self, 0)->text);
  GError *fault = NULL;

  if (code == NULL)
    return FALSE;
  add_pond(self, sdy_lines_take(&self->lines).number, SDY_FORMAT_SBN, sdy_sbn_read(code, &fault),
           &fault);
  return TRUE;
}

static void
add_grid(Reader *self, guint line, const SdyRows *rows)
{
  GError *fault = NULL;

  if (self->title.kind != SDY_LINE_TITLE && sdy_rows_are_words(rows)) {
    drop_title(self);
    leave_out(self, line, rows->count);
    return;
  }

  add_pond(self, line, SDY_FORMAT_TEXT, sdy_letter_grid_read_rows(rows, &fault), &fault);
}

static void
take_joined_rows(Reader *self)
{
  const SdyLine line = sdy_lines_take(&self->lines);
  SdyRows rows;

  sdy_rows_split(&rows, line.text);
  add_grid(self, line.number, &rows);
}

/* How many lines from `start` on are as wide as it, with no stronger gap than `most` between
 * them. It stops counting once there are too many for a grid and its title. */
static int
count_run(Reader *self, int start, SdyGap most)
{
  const int width = peek(self, start)->width;
  int count = 1;

  for (; count < width + 2; count++) {
    const SdyLine *line = peek(self, start + count);

    if (line->width != width || line->gap > most)
      break;
  }
  return count;
}

/* Whether a grid of exactly as many rows as columns begins `start` lines ahead. */
static gboolean
is_grid(Reader *self, int start)
{
  const int width = peek(self, start)->width;

  if (width < SDY_MIN_SIZE || width > SDY_MAX_SIZE)
    return FALSE;

  const int run = count_run(self, start, SDY_GAP_SEPARATORS);
  if (run < width) /* double spaced, or with a stray blank line */
    return count_run(self, start, SDY_GAP_BLANK) == width &&
           peek(self, start + width)->gap == SDY_GAP_BLANK;
  if (run > width + 1) /* a spreadsheet separates its grids with rows of empty cells */
    return count_run(self, start, SDY_GAP_NONE) == width;
  return run == width;
}

static int
count_small_letters(const char *start, const char *end)
{
  int count = 0;

  for (const char *p = start; p < end; p++)
    count += g_ascii_islower(*p);
  return count;
}

/* “Pond” over three rows of capitals is a title over a grid that lacks a row, not a 4 × 4 pond. */
static gboolean
starts_with_a_word(Reader *self)
{
  const SdyLine *first = peek(self, 0);
  const char *rest = first->text.start + first->text.length;
  const SdySpan last = peek(self, first->width - 1)->text;

  return self->title.kind == SDY_LINE_END && g_ascii_isupper(*first->text.start) &&
         count_small_letters(first->text.start, rest) == first->width - 1 &&
         first->text.start[1] != first->text.start[first->text.length - 1] &&
         count_small_letters(rest, last.start + last.length) == 0;
}

static void
take_grid(Reader *self)
{
  int height = peek(self, 0)->width;
  SdyRows rows = { 0 };

  if (starts_with_a_word(self)) {
    take_title(self);
    height--;
  }

  const guint line = peek(self, 0)->number;
  while (rows.count < height)
    sdy_rows_add(&rows, sdy_lines_take(&self->lines).text);
  add_grid(self, line, &rows);
}

/* Whether `line` has a character that the lines from `first` to `last` lack. */
static gboolean
has_other_symbols(SdySpan line, SdySpan first, SdySpan last)
{
  for (gsize i = 0; i < line.length; i++) {
    if (memchr(first.start, line.start[i], last.start + last.length - first.start) == NULL)
      return TRUE;
  }
  return FALSE;
}

/* Whether the line ahead is a title, because a grid follows it. A line with only the grid's symbols
 * is a row instead, if it is as wide as the grid or is a wider row of separate cells. */
static gboolean
is_title(Reader *self)
{
  const SdyLine *line = peek(self, 0);
  const SdyLine *next = peek(self, 1);
  const gboolean has_cells =
      line->kind == SDY_LINE_ROW && line->text.length + 1 >= 2 * (gsize) line->width;
  const gboolean may_be_row =
      line->width == next->width || (line->width > next->width && has_cells);

  return is_grid(self, 1) &&
         (!may_be_row || next->gap == SDY_GAP_BLANK ||
          has_other_symbols(line->text, next->text, peek(self, next->width)->text));
}

/* Whether the line ahead is a whole pond. A line of 16 or 25 symbols could also be a row of a
 * big grid. It is a pond if few lines of its width follow, or all of them use the same symbols. */
static gboolean
is_one_line_pond(Reader *self, int start)
{
  const SdyLine *first = peek(self, start);
  gboolean alike = first->patches == sdy_size_for_squares(first->width);
  int count = 1;

  if (first->patches == 0 || sdy_size_for_squares(first->width) == 0)
    return FALSE;
  for (; first->width <= SDY_MAX_SIZE && count <= SDY_MAX_SIZE; count++) {
    const SdyLine *line = peek(self, start + count);

    if (line->gap == SDY_GAP_BLANK || ABS(line->width - first->width) > 3)
      break;
    if (line->width != first->width)
      return FALSE;
    alike = alike && line->symbols == first->symbols;
  }
  if (is_grid(self, start))
    return count > 1 && alike && self->title.kind == SDY_LINE_END;
  return alike || 2 * count < first->width;
}

static void
take_one_line(Reader *self)
{
  const SdyLine line = sdy_lines_take(&self->lines);
  GError *fault = NULL;
  SdyCells cells;

  sdy_cells_read(&cells, line.text);
  add_pond(self, line.number, SDY_FORMAT_TEXT, sdy_letter_grid_read_cells(&cells, &fault), &fault);
}

static gboolean
continues_broken_grid(Reader *self, int last_width)
{
  const SdyLine *line = peek(self, 0);

  return line->width > 0 && line->gap != SDY_GAP_BLANK &&
         ((line->width == last_width && line->width == peek(self, 1)->width) || !is_title(self));
}

/* Adjacent lines that make no square grid are skipped as one broken grid, or left out as prose. */
static void
take_broken_grid(Reader *self)
{
  const SdyLine first = sdy_lines_take(&self->lines);
  const SdyLine second = *peek(self, 0);
  SdyRows all = { 1, { first.text } };
  SdyRows rest = { 0 };
  int plain = first.kind == SDY_LINE_ROW;

  for (SdyLine line = first; continues_broken_grid(self, line.width);) {
    line = sdy_lines_take(&self->lines);

    sdy_rows_add(&all, line.text);
    sdy_rows_add(&rest, line.text);
    plain += line.kind == SDY_LINE_ROW;
  }

  if (self->title.kind != SDY_LINE_TITLE &&
      (plain < FEWEST_BROKEN_ROWS || plain * 2 <= all.count)) {
    drop_title(self);
    leave_out(self, first.number, all.count);
  } else if (self->title.kind == SDY_LINE_END && first.width != all.count &&
             second.width != all.count &&
             (first.width != second.width ||
              (first.width == rest.count && rest.count <= SDY_MAX_SIZE &&
               has_other_symbols(first.text, second.text, rest.rows[rest.count - 1])))) {
    self->title = first;
    add_grid(self, second.number, &rest);
  } else {
    add_grid(self, first.number, &all);
  }
}

/* For a line that starts no valid pond. */
static void
take_broken_pond_or_title(Reader *self)
{
  const SdyLine *line = peek(self, 0);
  const SdyLine *next = peek(self, 1);
  const gboolean has_more_rows =
      next->width > 0 && next->gap != SDY_GAP_BLANK &&
      (ABS(next->width - line->width) <= 3 || !is_one_line_pond(self, 1));

  if (take_code(self))
    return;
  if (line->patches > 0 && 3 * line->patches <= line->width &&
      (!has_more_rows || line->width > 2 * SDY_MAX_SIZE))
    take_one_line(self);
  else if (has_more_rows && (line->kind == SDY_LINE_ROW ||
                             (next->kind == SDY_LINE_ROW && !is_one_line_pond(self, 1))))
    take_broken_grid(self);
  else
    take_title(self);
}

/* A line of symbols or words may be a pond, a row or a title. The lines after it decide. */
static void
take_ambiguous_line(Reader *self)
{
  const SdyLine *line = peek(self, 0);
  const gboolean may_be_title = self->title.kind != SDY_LINE_TITLE;

  if (is_one_line_pond(self, 0) &&
      (line->patches == sdy_size_for_squares(line->width) || !may_be_title || !is_title(self)))
    take_one_line(self);
  else if (is_grid(self, 0))
    take_grid(self);
  else if (may_be_title && is_title(self))
    take_title(self);
  else
    take_broken_pond_or_title(self);
}

/* N lines of N bytes under a title with a duck count, as we write them, are always a grid, even if
 * a row happens to be a valid SBN code. */
static gboolean
take_written_grid(Reader *self)
{
  const SdyLine first = *peek(self, 0);
  const int size = (int) MIN(first.text.length, SDY_MAX_SIZE);
  SdyRows rows = { 0 };

  if (self->title.kind != SDY_LINE_TITLE || peek(self, size)->gap != SDY_GAP_BLANK)
    return FALSE;
  for (int row = 0; row < size; row++) {
    const SdyLine *line = peek(self, row);

    if (line->text.length != (gsize) size || (row > 0 && line->gap != SDY_GAP_NONE) ||
        (line->kind != SDY_LINE_CODE && line->width != size))
      return FALSE;
  }
  while (rows.count < size)
    sdy_rows_add(&rows, sdy_lines_take(&self->lines).text);
  add_grid(self, first.number, &rows);
  return TRUE;
}

static void
take_next(Reader *self)
{
  if (take_written_grid(self))
    return;

  switch (peek(self, 0)->kind) {
  case SDY_LINE_TITLE:
    take_title(self);
    break;
  case SDY_LINE_LINKS:
    take_links(self);
    break;
  case SDY_LINE_CODE:
    take_code(self);
    break;
  case SDY_LINE_JOINED:
    take_joined_rows(self);
    break;
  default:
    take_ambiguous_line(self);
  }
}

static gboolean
finish_reading(Reader *self, GError **error)
{
  drop_title(self);
  if (self->n_ponds == 0 && self->first_fault != NULL)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID, "%s", self->first_fault);
  if (self->n_ponds == 0)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                           _("This is text, but not a pond: it has no letter grid, puzz.link "
                             "address, SBN code or level file in it."));
  if (self->n_left_out > 0)
    sdy_collector_warn(
        self->collector,
        ngettext("%u line is no part of a pond and was left out: line %u.",
                 "%u lines are no part of a pond and were left out, from line %u on.",
                 self->n_left_out),
        self->n_left_out, self->first_left_out);
  return sdy_check_level_count(sdy_collector_get_n_entries(self->collector), error);
}

gboolean
sdy_text_read(const char *text, SdyCollector *collector, SdyFormat *format, GError **error)
{
  const double length = (double) strlen(text);
  Reader reader = { .collector = collector };
  /* Reading 200,000 big ponds only to refuse the next would take seconds. */
  gboolean ok = sdy_check_level_count(sdy_lines_estimate_entries(text), error);

  sdy_lines_init(&reader.lines, text);
  while (ok && peek(&reader, 0)->kind != SDY_LINE_END) {
    take_next(&reader);
    ok = sdy_check_level_count(sdy_collector_get_n_entries(collector), error) &&
         sdy_collector_report_progress(
             collector, (double) (peek(&reader, 0)->text.start - text) / length, error);
  }
  ok = ok && finish_reading(&reader, error);
  *format = reader.format;
  g_free(reader.first_fault);
  return ok;
}
