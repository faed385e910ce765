/* The fields on one line of a table, as a spreadsheet saves them. */
#pragma once

#include "sdy-span.h"

enum {
  SDY_MAX_FIELDS = 64,
};

typedef struct {
  int count;
  SdySpan fields[SDY_MAX_FIELDS]; /* without their quotes */
} SdyFields;

/* The first of the usual separators that the line has outside quotes, or else a space. */
char sdy_find_separator(SdySpan line);
void sdy_fields_split(SdyFields *self, SdySpan line, char separator);
