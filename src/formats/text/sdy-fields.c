#include "sdy-fields.h"

char
sdy_find_separator(SdySpan line)
{
  line = sdy_span_trim(line, " \t");
  for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
    gboolean quoted = FALSE;

    if (memchr(line.start, *separator, line.length) == NULL)
      continue;
    for (gsize i = 0; i < line.length; i++) {
      quoted = quoted != (line.start[i] == '"');
      if (!quoted && line.start[i] == *separator)
        return *separator;
    }
  }
  return ' ';
}

static void
add_field(SdyFields *self, SdySpan field, char separator)
{
  field = sdy_span_trim(field, " \t");
  if (separator == ' ' && field.length == 0)
    return;
  if (field.length >= 2 && strchr("\"'", *field.start) &&
      field.start[field.length - 1] == *field.start)
    field = (SdySpan){ field.start + 1, field.length - 2 };
  self->fields[self->count++] = field;
}

void
sdy_fields_split(SdyFields *self, SdySpan line, char separator)
{
  const char *end = line.start + line.length;
  gboolean quoted = FALSE;

  self->count = 0;
  for (const char *start = line.start, *p = start; p <= end && self->count < SDY_MAX_FIELDS; p++) {
    quoted = quoted != (p < end && *p == '"');
    if (p == end || (!quoted && *p == separator)) {
      add_field(self, (SdySpan){ start, p - start }, separator);
      start = p + 1;
    }
  }
}
