#include "sdy-record.h"

#include "sdy-level-fingerprint.h"

/* Far beyond any real clock or order, yet safe to add to. */
#define LARGEST_NUMBER (G_MAXINT64 / 4)

void
sdy_board_record_free(SdyBoardRecord *record)
{
  g_object_unref(record->board.level);
  sdy_position_unref(record->board.position);
  g_free(record);
}

void
sdy_loose_record_free(SdyLooseRecord *record)
{
  g_object_unref(record->level);
  g_free(record);
}

static GString *
start_record(const char *kind, SdyLevel *level)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s/%s?size=%d", kind, sdy_level_get_fingerprint(level),
                  sdy_pond_get_size(sdy_level_get_pond(level)));
  return text;
}

static void
write_number(GString *text, const char *field, gint64 value)
{
  g_string_append_printf(text, "&%s=%" G_GINT64_FORMAT, field, CLAMP(value, 0, LARGEST_NUMBER));
}

/* A square is two letters, its row and its column: "ab" is (0, 1). */
static void
write_square(GString *text, SdySquare square)
{
  g_string_append_c(text, (char) ('a' + square.row));
  g_string_append_c(text, (char) ('a' + square.col));
}

static void
write_set(GString *text, const char *field, const SdySquareSet *set)
{
  g_string_append_printf(text, "&%s=", field);
  SDY_FOR_EACH_IN_SET (square, set)
    write_square(text, square);
}

static void
write_level(GString *text, SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);

  g_string_append(text, "&name=");
  g_string_append_uri_escaped(text, sdy_level_get_name(level), NULL, FALSE);
  write_number(text, "per-unit", sdy_pond_get_ducks(pond));
  g_string_append_printf(text, "&grid=%s", sdy_pond_get_symbols(pond));
}

static void
write_date(GString *text, const GDate *day)
{
  g_string_append_printf(text, "%04d-%02d-%02d", g_date_get_year(day), g_date_get_month(day),
                         g_date_get_day(day));
}

char *
sdy_record_write_solve(SdyLevel *level, const SdySolve *solve)
{
  GString *text = start_record(SDY_RECORD_SOLVE, level);

  write_number(text, "time", solve->milliseconds);
  write_set(text, "ducks", &solve->ducks);
  write_number(text, "helped", solve->helped != FALSE);
  return g_string_free(text, FALSE);
}

char *
sdy_record_write_board(const SdyBoardRecord *record)
{
  const SdySavedBoard *board = &record->board;
  GString *text = start_record(SDY_RECORD_BOARD, board->level);

  write_number(text, "order", record->order);
  write_number(text, "time", board->milliseconds);
  write_number(text, "hints", board->hints);
  write_number(text, "helped", board->helped != FALSE);
  g_string_append(text, "&ducks=");
  for (int i = 0; i < sdy_position_get_n_ducks(board->position); i++)
    write_square(text, sdy_position_get_ducks(board->position)[i]);
  write_set(text, "crosses", sdy_position_get_crosses(board->position));
  write_level(text, board->level);
  return g_string_free(text, FALSE);
}

char *
sdy_record_write_loose(const SdyLooseRecord *record)
{
  GString *text = start_record(SDY_RECORD_LOOSE, record->level);

  write_number(text, "order", record->order);
  if (g_date_valid(&record->day)) {
    g_string_append(text, "&day=");
    write_date(text, &record->day);
  }
  write_level(text, record->level);
  return g_string_free(text, FALSE);
}

char *
sdy_record_write_day(const GDate *day)
{
  GString *text = g_string_new(SDY_RECORD_DAY "/");

  write_date(text, day);
  g_string_append_c(text, '?');
  return g_string_free(text, FALSE);
}

/* A record being read. A missing or bad field sets `damaged` and reads as a harmless value. */
typedef struct {
  char *id;
  GHashTable *fields;
  gboolean damaged;
} Reader;

static void
reader_clear(Reader *reader)
{
  g_free(reader->id);
  g_clear_pointer(&reader->fields, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static gboolean
reader_open(Reader *reader, const char *text, const char *kind)
{
  if (!g_str_has_prefix(text, kind) || text[strlen(kind)] != '/')
    return FALSE;

  const char *id = text + strlen(kind) + 1;
  const char *end = strchr(id, '?');
  if (end == NULL)
    return FALSE;

  reader->id = g_strndup(id, end - id);
  reader->fields = g_uri_parse_params(end + 1, -1, "&", G_URI_PARAMS_NONE, NULL);
  return reader->fields != NULL;
}

static const char *
read_text(Reader *reader, const char *field)
{
  const char *value = g_hash_table_lookup(reader->fields, field);

  reader->damaged |= value == NULL || !g_utf8_validate(value, -1, NULL);
  return reader->damaged ? "" : value;
}

static gint64
read_number(Reader *reader, const char *field, gint64 least, gint64 most)
{
  gint64 value = least;

  if (!g_ascii_string_to_signed(read_text(reader, field), 10, least, most, &value, NULL))
    reader->damaged = TRUE;
  return value;
}

static int
read_size(Reader *reader)
{
  return (int) read_number(reader, "size", SDY_MIN_SIZE, SDY_MAX_SIZE);
}

/* Fills `in_order` too, unless it is NULL. */
static SdySquareSet
read_squares(Reader *reader, const char *field, SdySquare *in_order)
{
  const int size = read_size(reader);
  SdySquareSet set = { 0 };

  for (const char *pair = read_text(reader, field); *pair != '\0'; pair += 2) {
    const SdySquare square = { pair[0] - 'a', pair[1] - 'a' };

    if (!sdy_square_is_inside(square, size) || sdy_set_has(&set, square)) {
      reader->damaged = TRUE;
      break;
    }
    sdy_set_add(&set, square);
    if (in_order != NULL)
      *in_order++ = square;
  }
  return set;
}

static SdyLevel *
read_level(Reader *reader)
{
  const int size = read_size(reader);
  const int ducks = (int) read_number(reader, "per-unit", 1, SDY_MAX_DUCKS);
  const char *grid = read_text(reader, "grid");
  g_autofree char *name = sdy_name_without_controls(read_text(reader, "name"));
  int length = 0;

  while (sdy_symbol_is_valid(grid[length]))
    length++;
  if (reader->damaged || length != size * size)
    return NULL;

  g_autoptr(SdyPond) pond = sdy_pond_new(size, ducks, grid);
  g_autoptr(SdyLevel) level = sdy_level_new(name, pond, FALSE, NULL);
  return g_str_equal(sdy_level_get_fingerprint(level), reader->id) ? g_steal_pointer(&level) : NULL;
}

static gboolean
parse_date(const char *text, GDate *day)
{
  g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
  g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(midnight, NULL);

  g_date_clear(day, 1);
  if (time != NULL)
    g_date_set_dmy(day, g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                   g_date_time_get_year(time));
  return time != NULL;
}

SdySolve *
sdy_record_read_solve(const char *text, char **fingerprint)
{
  g_auto(Reader) reader = { 0 };
  SdySolve solve;

  if (!reader_open(&reader, text, SDY_RECORD_SOLVE))
    return NULL;

  solve.milliseconds = read_number(&reader, "time", 0, LARGEST_NUMBER);
  solve.helped = read_number(&reader, "helped", 0, 1) == 1;
  solve.ducks = read_squares(&reader, "ducks", NULL);
  if (reader.damaged)
    return NULL;

  *fingerprint = g_steal_pointer(&reader.id);
  return g_memdup2(&solve, sizeof solve);
}

SdyBoardRecord *
sdy_record_read_board(const char *text)
{
  g_auto(Reader) reader = { 0 };
  SdySquare in_order[SDY_MAX_SQUARES];
  SdyBoardRecord record;

  if (!reader_open(&reader, text, SDY_RECORD_BOARD))
    return NULL;

  const SdySquareSet ducks = read_squares(&reader, "ducks", in_order);
  const SdySquareSet crosses = read_squares(&reader, "crosses", NULL);
  record.order = read_number(&reader, "order", 0, LARGEST_NUMBER);
  record.board.milliseconds = read_number(&reader, "time", 0, LARGEST_NUMBER);
  record.board.hints = (guint) read_number(&reader, "hints", 0, G_MAXUINT);
  record.board.helped = read_number(&reader, "helped", 0, 1) == 1;
  record.board.level = read_level(&reader);
  if (record.board.level == NULL)
    return NULL;

  record.board.position = sdy_position_new(in_order, sdy_set_count(&ducks), &crosses);
  return g_memdup2(&record, sizeof record);
}

SdyLooseRecord *
sdy_record_read_loose(const char *text)
{
  g_auto(Reader) reader = { 0 };
  SdyLooseRecord record;

  if (!reader_open(&reader, text, SDY_RECORD_LOOSE))
    return NULL;

  const char *day = g_hash_table_lookup(reader.fields, "day");
  parse_date(day != NULL ? day : "", &record.day);
  record.order = read_number(&reader, "order", 0, LARGEST_NUMBER);
  record.level = read_level(&reader);
  return record.level != NULL ? g_memdup2(&record, sizeof record) : NULL;
}

gboolean
sdy_record_read_day(const char *text, GDate *day)
{
  g_auto(Reader) reader = { 0 };

  return reader_open(&reader, text, SDY_RECORD_DAY) && parse_date(reader.id, day);
}
