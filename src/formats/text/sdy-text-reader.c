#include "sdy-text-reader.h"

#include "sdy-letter-grid.h"
#include "sdy-lines.h"
#include "sdy-pond-checks.h"
#include "sdy-puzzlink.h"
#include "sdy-sbn.h"
#include "sdy-title.h"

#include <glib/gi18n.h>

enum {
  FEWEST_BROKEN_ROWS = 3, /* fewer are taken for prose */
};

typedef struct {
  SdyLines lines;
  SdyIntake *intake;
  SdyLine title; /* waiting for its pond, unless its kind is SDY_LINE_END */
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

  sdy_intake_skip(self->intake, name, message, NULL);
  if (self->first_fault == NULL)
    self->first_fault = g_steal_pointer(&message);
}

/* Completes an entry that has its pond and its name. */
static gboolean
settle_entry(SdyEntry *entry, SdyFormat format, int titled_ducks, GError **error)
{
  entry->draft = sdy_pond_count_unpainted(entry->pond) > 0;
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

/* Puts the waiting title on `pond`, or skips the entry with `*fault` when there is no pond. It
 * takes both. */
static void
deliver(Reader *self, guint line, SdyFormat format, SdyPond *pond, GError **fault)
{
  const gboolean titled = self->title.kind != SDY_LINE_END;
  g_auto(SdyEntry) entry = { titled ? sdy_title_dup_name(self->title.text) : NULL, pond };
  const int ducks = titled ? sdy_title_get_ducks(self->title.text) : -1;

  self->title.kind = SDY_LINE_END;
  if (pond != NULL && settle_entry(&entry, format, ducks, fault)) {
    self->format = self->n_ponds++ == 0 ? format : self->format;
    sdy_intake_add(self->intake, &entry);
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

    deliver(self, self->title.number, SDY_FORMAT_TEXT, NULL, &fault);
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

  while (sdy_check_level_count(sdy_intake_get_n_entries(self->intake), NULL)) {
    g_autofree char *link = sdy_next_link(&line.text);

    if (link == NULL)
      return;
    deliver(self, line.number, SDY_FORMAT_PUZZLINK, sdy_puzzlink_read(link, &fault), &fault);
  }
}

static gboolean
take_code(Reader *self)
{
  g_autofree char *code = sdy_dup_code(peek(self, 0)->text);
  GError *fault = NULL;

  if (code == NULL)
    return FALSE;
  deliver(self, sdy_lines_take(&self->lines).number, SDY_FORMAT_SBN, sdy_sbn_read(code, &fault),
          &fault);
  return TRUE;
}

static void
deliver_rows(Reader *self, guint line, const SdyRows *rows)
{
  GError *fault = NULL;

  if (self->title.kind != SDY_LINE_TITLE && sdy_rows_are_words(rows)) {
    drop_title(self);
    leave_out(self, line, rows->count);
    return;
  }

  deliver(self, line, SDY_FORMAT_TEXT, sdy_letter_grid_read_rows(rows, &fault), &fault);
}

static void
take_joined_rows(Reader *self)
{
  const SdyLine line = sdy_lines_take(&self->lines);
  SdyRows rows;

  sdy_rows_split(&rows, line.text);
  deliver_rows(self, line.number, &rows);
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

/* Whether a whole grid, and no row more, begins that many lines ahead. */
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
  if (run > width + 1) /* a spreadsheet's empty rows part its grids */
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
  deliver_rows(self, line, &rows);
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

/* Whether the line ahead is a title, because a grid follows it. One as wide as the grid is rather
 * a row too many when it has nothing but the grid's own symbols. */
static gboolean
is_title(Reader *self)
{
  const SdyLine *line = peek(self, 0);

  return is_grid(self, 1) &&
         (line->width != peek(self, 1)->width || peek(self, 1)->gap == SDY_GAP_BLANK ||
          has_other_symbols(line->text, peek(self, 1)->text, peek(self, line->width)->text));
}

/* Whether the line ahead is a whole pond. With 16 or 25 symbols it could also be a row of a big
 * grid, whole or broken. Then it needs few neighbours, or only such as have the same symbols. */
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
  deliver(self, line.number, SDY_FORMAT_TEXT, sdy_letter_grid_read_cells(&cells, &fault), &fault);
}

static gboolean
continues_broken_grid(Reader *self, int last_width)
{
  const SdyLine *line = peek(self, 0);

  return line->width > 0 && line->gap != SDY_GAP_BLANK &&
         ((line->width == last_width && line->width == peek(self, 1)->width) || !is_title(self));
}

/* Adjacent rows that make no grid: one entry with its cause, or else prose. */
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
    deliver_rows(self, second.number, &rest);
  } else {
    deliver_rows(self, first.number, &all);
  }
}

/* What makes no pond: a broken one of some kind, or a line that may turn out to be a title. */
static void
take_leftover(Reader *self)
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

/* A line of symbols or words, which only its neighbours can explain. */
static void
take_unclear(Reader *self)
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
    take_leftover(self);
}

/* A grid as we write it, N lines of N bytes under a duck count, is one even where a row of it
 * happens to be a valid code. */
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
  deliver_rows(self, first.number, &rows);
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
    take_unclear(self);
  }
}

static gboolean
conclude(Reader *self, GError **error)
{
  drop_title(self);
  if (self->n_ponds == 0 && self->first_fault != NULL)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID, "%s", self->first_fault);
  if (self->n_ponds == 0)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                           _("This is text, but not a pond: it has no letter grid, puzz.link "
                             "address, SBN code or level file in it."));
  if (self->n_left_out > 0)
    sdy_intake_warn(self->intake,
                    ngettext("%u line is no part of a pond and was left out: line %u.",
                             "%u lines are no part of a pond and were left out, from line %u on.",
                             self->n_left_out),
                    self->n_left_out, self->first_left_out);
  return sdy_check_level_count(sdy_intake_get_n_entries(self->intake), error);
}

gboolean
sdy_text_read(const char *text, SdyIntake *intake, SdyFormat *format, GError **error)
{
  const double length = (double) strlen(text);
  Reader reader = { .intake = intake };
  /* Reading 200,000 big ponds only to refuse the next would take seconds. */
  gboolean going = sdy_check_level_count(sdy_lines_count_plain_entries(text), error);

  sdy_lines_init(&reader.lines, text);
  while (going && peek(&reader, 0)->kind != SDY_LINE_END) {
    take_next(&reader);
    going =
        sdy_check_level_count(sdy_intake_get_n_entries(intake), error) &&
        sdy_intake_advance(intake, (double) (peek(&reader, 0)->text.start - text) / length, error);
  }
  going = going && conclude(&reader, error);
  *format = reader.format;
  g_free(reader.first_fault);
  return going;
}
