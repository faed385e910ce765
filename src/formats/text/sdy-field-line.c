#include "sdy-field-line.h"

#define PADDING " \t,;\""

enum {
  MAX_FIELD_BYTES = 1024,
  MAX_HEADER_NUMBERS = 3,
};

int
sdy_read_lone_number(SdySpan line)
{
  const SdySpan number = sdy_span_trim(line, PADDING);
  const gsize digits = MIN(strspn(number.start, "0123456789"), number.length);

  return digits <= 2 ? sdy_read_count(number) : -1;
}

gboolean
sdy_size_header_read(SdySpan text, SdyStated *stated)
{
  const char *end = text.start + text.length;
  int numbers[MAX_HEADER_NUMBERS] = { 0 };
  int count = 0;

  for (const char *p = text.start; p < end;) {
    const char *start = p;

    while (p < end && (g_ascii_isdigit(*p) || *p == '.'))
      p++;
    if (p > start && count < MAX_HEADER_NUMBERS)
      numbers[count++] = sdy_read_count((SdySpan){ start, p - start });
    else if (p == start && (strchr(PADDING "xX\n", *p) != NULL || g_utf8_get_char(p) == 0xd7))
      p = g_utf8_next_char(p);
    else
      return FALSE;
  }

  const int size = numbers[0];
  const int ducks = numbers[1] == size ? numbers[2] : numbers[1];
  if (count < 2 || size < SDY_MIN_SIZE || size > SDY_MAX_SIZE || ducks < 0 ||
      ducks > sdy_max_ducks_for_size(size) || (count == MAX_HEADER_NUMBERS && numbers[1] != size))
    return FALSE;
  stated->size = size;
  stated->ducks = ducks != 0 ? ducks : stated->ducks;
  return TRUE;
}

static SdyField
read_label(SdySpan line)
{
  static const char *const answers[] = { "solution", "solutions", "answer", "answers", NULL };
  static const char *const ponds[] = { "regions", "areas", NULL };
  static const char *const marked_answers[] = { "marks", "moves", "solved", NULL };
  static const char *const marked_ponds[] = { "grid",   "board",   "puzzle", "problem", "layout",
                                              "colors", "colours", "rooms",  NULL };
  const SdySpan word = sdy_span_trim(line, " []:#=-*");
  const gboolean marked =
      memchr(line.start, '[', line.length) || memchr(line.start, ':', line.length);

  if (sdy_span_is_any(word, answers) || (marked && sdy_span_is_any(word, marked_answers)))
    return SDY_FIELD_ANSWER;
  if (sdy_span_is_any(word, ponds) || (marked && sdy_span_is_any(word, marked_ponds)))
    return SDY_FIELD_POND;
  if (sdy_span_is(word, "begin") || (marked && sdy_span_is(word, "setup")))
    return SDY_FIELD_SECTION;
  return sdy_span_is(word, "end") ? SDY_FIELD_END : SDY_FIELD_NONE;
}

static SdySpan
split(SdySpan line, gsize key_end, SdySpan *value)
{
  *value = sdy_span_trim((SdySpan){ line.start + key_end, line.length - key_end }, PADDING ":=");
  return (SdySpan){ line.start, key_end };
}

SdyField
sdy_field_line_read(SdySpan line, SdyStated *stated)
{
  SdySpan value;
  gsize key_end = 0;

  if (line.length > MAX_FIELD_BYTES)
    return SDY_FIELD_NONE;
  line = sdy_span_trim(line, PADDING);
  if (sdy_size_header_read(line, stated))
    return SDY_FIELD_FACT;

  while (key_end < line.length &&
         (g_ascii_isalpha(line.start[key_end]) || line.start[key_end] == ' ' ||
          strchr(PADDING "_#/%", line.start[key_end])))
    key_end++;
  if (key_end == 0 || key_end == line.length ||
      (g_ascii_isalpha(line.start[key_end - 1]) && g_ascii_isdigit(line.start[key_end])))
    return read_label(line);

  const SdySpan name = split(line, key_end, &value);
  const gboolean assigned = strchr(":=", line.start[key_end]) != NULL;
  const SdyKey key =
      assigned || g_ascii_isdigit(line.start[key_end]) ? sdy_key_classify(name) : SDY_KEY_NONE;
  const gboolean counted = (key == SDY_KEY_DUCKS || key == SDY_KEY_STARS || key == SDY_KEY_SIZE) &&
                           key_end > strlen("n ") &&
                           strchr(PADDING, line.start[key_end - 1]) != NULL;

  if (key == SDY_KEY_SIZE && (assigned || counted) && sdy_size_header_read(value, stated))
    return SDY_FIELD_FACT;
  /* The grid itself may follow any other key, and digits may be a row of it. */
  if ((assigned || counted) && (key != SDY_KEY_SIZE || value.length <= 2) &&
      sdy_stated_set(stated, key, value))
    return SDY_FIELD_FACT;
  return read_label(line);
}

void
sdy_section_line_read(SdySpan line, SdyStated *stated)
{
  SdySpan value;
  const SdySpan key = split(line, MIN(strcspn(line.start, PADDING "\n"), line.length), &value);

  if (!sdy_span_is(key, "puzzle"))
    sdy_stated_set(stated, sdy_key_classify(key), value);
  else if (!sdy_genre_is_ours(value))
    stated->genre = value;
}
