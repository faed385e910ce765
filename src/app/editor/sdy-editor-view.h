/* The page on which a level is designed. */
#pragma once

#include "sdy-context.h"
#include "sdy-editor-commands.h"

#include <adwaita.h>

#define SDY_TYPE_EDITOR_VIEW (sdy_editor_view_get_type())
G_DECLARE_FINAL_TYPE(SdyEditorView, sdy_editor_view, SDY, EDITOR_VIEW, AdwBin)

SdyEditorView *sdy_editor_view_new(const SdyContext *context);
/* Coming back to a level keeps its history. */
void sdy_editor_view_edit(SdyEditorView *self, SdyPack *pack, SdyLevel *level);
SdyEditor *sdy_editor_view_get_editor(SdyEditorView *self);
