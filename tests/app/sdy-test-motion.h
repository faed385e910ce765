/* Watches the boards' animations. The linker sends their calls to sdy_motion_advance here. */
#pragma once

#include <glib.h>

typedef struct {
  int frames;      /* that have been animated so far */
  gboolean moving; /* after the last of those */
} SdyTestMotion;

extern SdyTestMotion sdy_test_motion;
