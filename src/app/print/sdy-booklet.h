/* The ponds to print, with their grades and answers. They are worked out on another thread.
 * Signal: "changed", as that work goes on and when it ends. */
#pragma once

#include "sdy-pond-set.h"
#include "sdy-sheet.h"

#define SDY_TYPE_BOOKLET (sdy_booklet_get_type())
G_DECLARE_FINAL_TYPE(SdyBooklet, sdy_booklet, SDY, BOOKLET, GObject)

typedef struct {
  SdySheetStyle style;
  gboolean answers;
  gboolean links;
  gboolean easiest_first;
} SdyBookletLayout;

/* Each gives up any earlier work. `pack` must not change afterwards. */
void sdy_booklet_load_pack(SdyBooklet *self, SdyPack *pack);
void sdy_booklet_make_set(SdyBooklet *self, const SdyPondSet *set);
void sdy_booklet_stop(SdyBooklet *self);

gboolean sdy_booklet_is_ready(SdyBooklet *self);
double sdy_booklet_get_progress(SdyBooklet *self);

/* These need it to be ready. */
SdyPack *sdy_booklet_get_pack(SdyBooklet *self);
SdySheet *sdy_booklet_lay_out(SdyBooklet *self, const SdyBookletLayout *layout);
/* Sentences on the ponds, answers and links that it must go without, or NULL. */
char *sdy_booklet_say_gaps(SdyBooklet *self, const SdyBookletLayout *layout);
