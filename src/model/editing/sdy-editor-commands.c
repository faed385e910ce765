#include "sdy-editor-commands.h"

#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

static gboolean
is_inside(SdyEditor *self, SdySquare square)
{
  return sdy_square_is_inside(square, sdy_pond_get_size(sdy_editor_get_pond(self)));
}

void
sdy_editor_add_to_stroke(SdyEditor *self, SdySquare square, char symbol)
{
  SdySquareSet squares = { 0 };

  g_return_if_fail(sdy_symbol_is_valid(symbol));
  if (!is_inside(self, square) || sdy_pond_get_symbol(sdy_editor_get_pond(self), square) == symbol)
    return;
  sdy_set_add(&squares, square);
  sdy_editor_preview(self, sdy_design_with_paint(sdy_editor_get_design(self), &squares, symbol));
}

void
sdy_editor_paint(SdyEditor *self, SdySquare square, char symbol)
{
  sdy_editor_end_stroke(self);
  sdy_editor_add_to_stroke(self, square, symbol);
  sdy_editor_end_stroke(self);
}

void
sdy_editor_fill(SdyEditor *self, SdySquare square, char symbol)
{
  g_return_if_fail(sdy_symbol_is_valid(symbol));

  const SdyDesign *design = sdy_editor_begin_change(self);
  if (!is_inside(self, square))
    return;

  const SdySquareSet piece = sdy_pond_get_piece(sdy_design_get_pond(design), square);
  sdy_editor_apply(self, sdy_design_with_paint(design, &piece, symbol));
}

void
sdy_editor_transform(SdyEditor *self, SdySymmetry symmetry)
{
  sdy_editor_apply(self, sdy_design_transform(sdy_editor_begin_change(self), symmetry));
}

void
sdy_editor_reletter(SdyEditor *self)
{
  sdy_editor_apply(self, sdy_design_reletter(sdy_editor_begin_change(self)));
}

void
sdy_editor_clear(SdyEditor *self)
{
  const SdyPond *pond = sdy_editor_get_pond(self);
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(sdy_pond_get_size(pond), sdy_pond_get_ducks(pond));
  g_autoptr(SdyLevel) level = sdy_level_new("", blank, TRUE, NULL);

  sdy_editor_replace_pond(self, level);
}

void
sdy_editor_replace_pond(SdyEditor *self, SdyLevel *other)
{
  sdy_editor_apply(self, sdy_design_with_pond_of(sdy_editor_begin_change(self), other));
}

gboolean
sdy_editor_is_locked(SdyEditor *self, char symbol)
{
  return sdy_design_is_locked(sdy_editor_get_design(self), symbol);
}

void
sdy_editor_set_locked(SdyEditor *self, char symbol, gboolean locked)
{
  if (g_ascii_isalnum(symbol))
    sdy_editor_apply(self, sdy_design_with_lock(sdy_editor_begin_change(self), symbol, locked));
}

const SdyPosition *
sdy_editor_get_trial(SdyEditor *self)
{
  return sdy_editor_get_design(self)->trial;
}

void
sdy_editor_toggle_trial_duck(SdyEditor *self, SdySquare square)
{
  const SdyDesign *design = sdy_editor_begin_change(self);

  if (!is_inside(self, square))
    return;

  const gboolean there = sdy_position_get_mark(design->trial, square) == SDY_MARK_DUCK;
  g_autoptr(SdyPosition) trial = sdy_position_with_mark(design->trial, square, there ? SDY_MARK_NONE : SDY_MARK_DUCK);
  sdy_editor_apply(self, sdy_design_with_trial(design, trial));
}

void
sdy_editor_clear_trial(SdyEditor *self)
{
  g_autoptr(SdyPosition) none = sdy_position_new_empty();

  sdy_editor_apply(self, sdy_design_with_trial(sdy_editor_begin_change(self), none));
}

const SdySquareSet *
sdy_editor_get_helped_squares(SdyEditor *self)
{
  return &sdy_editor_get_design(self)->helped;
}

static const char *
say_refusal(const SdyPond *pond)
{
  if (sdy_pond_count_unpainted(pond) > 0)
    return _("Paint every square before publishing this level.");
  return _("Give the pond as many patches as it has rows before publishing this level.");
}

static const char *
say_flaw(const SdyAnalysis *analysis)
{
  if (analysis->stage == SDY_ANALYSIS_SOLVING)
    return _("The search for this pond’s solutions has not finished yet.");
  return analysis->verdict != SDY_VERDICT_ONE ? sdy_say_verdict_sentence(analysis->verdict) : NULL;
}

SdyPublishing
sdy_editor_check_publishing(SdyEditor *self, char **reason)
{
  const SdyPond *pond = sdy_editor_get_pond(self);
  const gboolean finished = sdy_pond_is_finished(pond);
  const char *why =
      finished ? say_flaw(sdy_analyzer_get_analysis(sdy_editor_get_analyzer(self))) : say_refusal(pond);

  if (reason != NULL)
    *reason = g_strdup(why);
  if (!finished)
    return SDY_PUBLISHING_REFUSED;
  return why != NULL ? SDY_PUBLISHING_FLAWED : SDY_PUBLISHING_READY;
}

gboolean
sdy_editor_set_draft(SdyEditor *self, gboolean draft)
{
  const SdyDesign *design = sdy_editor_begin_change(self);

  if (!draft == !sdy_level_is_draft(design->level))
    return TRUE;
  if (!draft && sdy_editor_check_publishing(self, NULL) == SDY_PUBLISHING_REFUSED)
    return FALSE;
  sdy_editor_apply(self, sdy_design_with_draft(design, draft));
  return TRUE;
}
