/* What the editor's three files share: painting, the level in its pack, and the machine's help. */
#pragma once

#include "sdy-editor.h"
#include "sdy-history.h"
#include "sdy-sketch.h"

struct _SdyEditor {
  GObject parent_instance;
  SdyHistory *history; /* of SdySketch */
  SdyAnalyzer *analyzer;
  char stroke_symbol; /* '\0' between strokes */
  SdyPosition *trial;

  SdyPack *pack;
  SdyLevel *level;
  char *wanted_name; /* the level's name without any number that the pack made it take */
  gboolean in_pack;
  gboolean writing;

  gboolean locked[128];  /* by SdySketch.first_letter */
  GCancellable *helping; /* NULL unless help is running */
  guint64 help_seed;
};

const SdySketch *sdy_editor_get_sketch(SdyEditor *self);
/* Takes `sketch` as one undo step. Call sdy_editor_end_stroke before making it. */
void sdy_editor_apply(SdyEditor *self, SdySketch *sketch);
/* Brings the analyzer and the trial ducks up to the present pond, and emits "changed". */
void sdy_editor_show_pond(SdyEditor *self);

void sdy_editor_attach(SdyEditor *self, SdyPack *pack, SdyLevel *level);
/* Writes the present pond into the pack. */
void sdy_editor_write_pond(SdyEditor *self);

/* Cancels without a signal. */
void sdy_editor_stop_help(SdyEditor *self);
