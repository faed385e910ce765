/* A stretch of a longer text, which is not copied and has no terminator of its own. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
  const char *start;
  gsize length;
} SdySpan;
