#include "sdy-editor-private.h"

G_DEFINE_FINAL_TYPE(SdyEditor, sdy_editor, G_TYPE_OBJECT)

static void
sdy_editor_finalize(GObject *object)
{
  SdyEditor *self = SDY_EDITOR(object);

  sdy_editor_stop_help(self);
  sdy_history_free(self->history);
  sdy_position_unref(self->trial);
  g_object_unref(self->analyzer);
  g_object_unref(self->pack);
  g_object_unref(self->level);
  g_free(self->wanted_name);
  G_OBJECT_CLASS(sdy_editor_parent_class)->finalize(object);
}

static void
sdy_editor_class_init(SdyEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_editor_finalize;
  g_signal_new("changed", SDY_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("level-changed", SDY_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("notice", SDY_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("helped", SDY_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_INT, G_TYPE_STRING);
}

static void
sdy_editor_init(SdyEditor *self)
{
  self->analyzer = sdy_analyzer_new(SDY_BUDGET_NORMAL);
  self->trial = sdy_position_new_empty();
}

SdyEditor *
sdy_editor_new(SdyPack *pack, SdyLevel *level)
{
  SdyEditor *self = g_object_new(SDY_TYPE_EDITOR, NULL);
  const SdyPond *pond = sdy_level_get_pond(level);

  self->history = sdy_history_new(sdy_sketch_new(pond), sdy_sketch_equal, sdy_sketch_free);
  sdy_editor_attach(self, pack, level);
  sdy_analyzer_set_pond(self->analyzer, pond);
  return self;
}

const SdySketch *
sdy_editor_get_sketch(SdyEditor *self)
{
  return sdy_history_get(self->history);
}

const SdyPond *
sdy_editor_get_pond(SdyEditor *self)
{
  return sdy_editor_get_sketch(self)->pond;
}

SdyAnalyzer *
sdy_editor_get_analyzer(SdyEditor *self)
{
  return self->analyzer;
}

static int
get_size(SdyEditor *self)
{
  return sdy_pond_get_size(sdy_editor_get_pond(self));
}

static void
take_trial(SdyEditor *self, SdyPosition *trial)
{
  sdy_position_unref(self->trial);
  self->trial = trial;
}

/* Those that lie outside the pond are dropped. */
static void
move_trial_ducks(SdyEditor *self, SdySymmetry symmetry)
{
  const SdySquare *ducks = sdy_position_get_ducks(self->trial);
  SdySquare moved[SDY_MAX_SQUARES];
  int count = 0;

  for (int i = 0; i < sdy_position_get_n_ducks(self->trial); i++) {
    if (sdy_square_is_inside(ducks[i], get_size(self)))
      moved[count++] = sdy_square_transform(ducks[i], get_size(self), symmetry);
  }
  if (symmetry != SDY_SYMMETRY_IDENTITY || count < sdy_position_get_n_ducks(self->trial))
    take_trial(self, sdy_position_new(moved, count, NULL));
}

void
sdy_editor_show_pond(SdyEditor *self)
{
  sdy_editor_stop_help(self);
  move_trial_ducks(self, SDY_SYMMETRY_IDENTITY);
  sdy_analyzer_set_pond(self->analyzer, sdy_editor_get_pond(self));
  g_signal_emit_by_name(self, "changed");
}

static void
finish_change(SdyEditor *self, SdySymmetry symmetry)
{
  move_trial_ducks(self, symmetry);
  /* First, so that whoever hears of the new level does not read the old verdict. */
  sdy_analyzer_set_pond(self->analyzer, sdy_editor_get_pond(self));
  sdy_editor_write_pond(self);
  sdy_editor_show_pond(self);
}

void
sdy_editor_apply(SdyEditor *self, SdySketch *sketch)
{
  if (sdy_history_push(self->history, sketch))
    finish_change(self, sketch->symmetry);
}

void
sdy_editor_begin_stroke(SdyEditor *self, char symbol)
{
  g_return_if_fail(sdy_symbol_is_valid(symbol));

  sdy_editor_end_stroke(self);
  self->stroke_symbol = symbol;
}

void
sdy_editor_add_to_stroke(SdyEditor *self, SdySquare square)
{
  SdySquareSet squares = { 0 };

  if (self->stroke_symbol == '\0' || !sdy_square_is_inside(square, get_size(self)) ||
      sdy_pond_get_symbol(sdy_editor_get_pond(self), square) == self->stroke_symbol)
    return;

  sdy_set_add(&squares, square);
  sdy_history_preview(self->history, sdy_sketch_with_paint(sdy_editor_get_sketch(self), &squares,
                                                           self->stroke_symbol));
  sdy_editor_show_pond(self);
}

void
sdy_editor_end_stroke(SdyEditor *self)
{
  self->stroke_symbol = '\0';
  if (sdy_history_commit(self->history))
    finish_change(self, SDY_SYMMETRY_IDENTITY);
}

void
sdy_editor_cancel_stroke(SdyEditor *self)
{
  self->stroke_symbol = '\0';
  if (sdy_history_is_previewing(self->history)) {
    sdy_history_cancel(self->history);
    sdy_editor_show_pond(self);
  }
}

/* The sketch that a command starts from. */
static const SdySketch *
begin_command(SdyEditor *self)
{
  sdy_editor_end_stroke(self);
  return sdy_editor_get_sketch(self);
}

void
sdy_editor_paint(SdyEditor *self, SdySquare square, char symbol)
{
  g_return_if_fail(sdy_symbol_is_valid(symbol));

  const SdySketch *sketch = begin_command(self);
  SdySquareSet squares = { 0 };

  if (sdy_square_is_inside(square, get_size(self)))
    sdy_set_add(&squares, square);
  sdy_editor_apply(self, sdy_sketch_with_paint(sketch, &squares, symbol));
}

void
sdy_editor_fill(SdyEditor *self, SdySquare square, char symbol)
{
  g_return_if_fail(sdy_symbol_is_valid(symbol));

  const SdySketch *sketch = begin_command(self);
  if (!sdy_square_is_inside(square, get_size(self)))
    return;

  const SdySquareSet piece = sdy_pond_get_piece(sketch->pond, square);
  sdy_editor_apply(self, sdy_sketch_with_paint(sketch, &piece, symbol));
}

void
sdy_editor_transform(SdyEditor *self, SdySymmetry symmetry)
{
  sdy_editor_apply(self, sdy_sketch_transform(begin_command(self), symmetry));
}

void
sdy_editor_reletter(SdyEditor *self)
{
  sdy_editor_apply(self, sdy_sketch_reletter(begin_command(self)));
}

void
sdy_editor_clear(SdyEditor *self)
{
  g_autoptr(SdyPond) blank =
      sdy_pond_new_blank(get_size(self), sdy_pond_get_ducks(sdy_editor_get_pond(self)));

  sdy_editor_replace_pond(self, blank);
}

void
sdy_editor_resize(SdyEditor *self, int size)
{
  g_return_if_fail(size >= SDY_MIN_SIZE && size <= SDY_MAX_SIZE);

  if (size != get_size(self))
    sdy_editor_apply(self, sdy_sketch_resize(begin_command(self), size));
}

void
sdy_editor_set_ducks(SdyEditor *self, int ducks)
{
  /* A level from a file may ask for more than fit, and showing that must not change it. */
  if (ducks == sdy_pond_get_ducks(sdy_editor_get_pond(self)))
    return;

  const int fitting = CLAMP(ducks, 1, sdy_max_ducks_for_size(get_size(self)));
  sdy_editor_apply(self, sdy_sketch_with_ducks(begin_command(self), fitting));
}

void
sdy_editor_replace_pond(SdyEditor *self, const SdyPond *pond)
{
  sdy_editor_apply(self, sdy_sketch_start_over(begin_command(self), pond));
}

gboolean
sdy_editor_can_undo(SdyEditor *self)
{
  return sdy_history_can_undo(self->history);
}

gboolean
sdy_editor_can_redo(SdyEditor *self)
{
  return sdy_history_can_redo(self->history);
}

static SdySymmetry
invert(SdySymmetry symmetry)
{
  if (symmetry == SDY_SYMMETRY_TURN_RIGHT)
    return SDY_SYMMETRY_TURN_LEFT;
  return symmetry == SDY_SYMMETRY_TURN_LEFT ? SDY_SYMMETRY_TURN_RIGHT : symmetry;
}

void
sdy_editor_undo(SdyEditor *self)
{
  const SdySymmetry symmetry = begin_command(self)->symmetry;

  if (sdy_history_undo(self->history))
    finish_change(self, invert(symmetry));
}

void
sdy_editor_redo(SdyEditor *self)
{
  sdy_editor_end_stroke(self);
  if (sdy_history_redo(self->history))
    finish_change(self, sdy_editor_get_sketch(self)->symmetry);
}

const SdyPosition *
sdy_editor_get_trial(SdyEditor *self)
{
  return self->trial;
}

void
sdy_editor_toggle_trial_duck(SdyEditor *self, SdySquare square)
{
  if (!sdy_square_is_inside(square, get_size(self)))
    return;

  const gboolean there = sdy_position_get_mark(self->trial, square) == SDY_MARK_DUCK;
  take_trial(self,
             sdy_position_with_mark(self->trial, square, there ? SDY_MARK_NONE : SDY_MARK_DUCK));
  g_signal_emit_by_name(self, "changed");
}

void
sdy_editor_clear_trial(SdyEditor *self)
{
  take_trial(self, sdy_position_new_empty());
  g_signal_emit_by_name(self, "changed");
}
