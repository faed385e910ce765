/* An editor on a published level named "Mine", the only one in its pack. */
#pragma once

#include "sdy-editor-commands.h"
#include "sdy-test.h"

typedef struct {
  SdyPack *pack;
  SdyEditor *editor;
  GString *said; /* the sentences of "notice" and "repair-failed", a line each */
  int changes;
} SdyTestEditor;

void sdy_test_editor_open(SdyTestEditor *test, const char *rows);
/* Checks that the editor and the pack finalize. */
void sdy_test_editor_close(SdyTestEditor *test);

/* Rows joined by "/". The text lasts until the program ends. */
const char *sdy_test_rows(const SdyPond *pond);
const char *sdy_test_editor_rows(const SdyTestEditor *test);
const SdyAnalysis *sdy_test_editor_wait_for_verdict(const SdyTestEditor *test);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyTestEditor, sdy_test_editor_close)
