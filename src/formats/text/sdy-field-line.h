/* A line that labels a grid or states a fact about it, such as "[areas]", "stars 2" or "9 9 2". */
#pragma once

#include "sdy-stated.h"

typedef enum {
  SDY_FIELD_NONE, /* it is no such line */
  SDY_FIELD_FACT,
  SDY_FIELD_POND,    /* the pond follows */
  SDY_FIELD_ANSWER,  /* an answer or marks follow */
  SDY_FIELD_SECTION, /* lines of a key and a value follow */
  SDY_FIELD_END,
} SdyField;

/* Adds a fact to `stated`. */
SdyField sdy_field_line_read(SdySpan line, SdyStated *stated);
/* Within a section, a space is enough between any key and its value. */
void sdy_section_line_read(SdySpan line, SdyStated *stated);
/* The number on a line that has one below 100 and nothing else, or -1. */
int sdy_read_lone_number(SdySpan line);
/* Reads "9 9 2", "9 2", "9x9" and "10x2": the size once or twice, and perhaps the ducks. */
gboolean sdy_size_header_read(SdySpan text, SdyStated *stated);
