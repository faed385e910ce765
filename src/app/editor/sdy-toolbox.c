#include "sdy-toolbox.h"

#include "sdy-ui.h"

/* In the order of their buttons. */
typedef enum {
  TOOL_BRUSH,
  TOOL_FILL,
  TOOL_ERASER,
  TOOL_PICKER,
  TOOL_DUCK
} Tool;

struct _SdyToolbox {
  GtkBox parent_instance;
  SdyEditor *editor;
  SdySwatches *swatches;
  gboolean stroking;
  SdySquareSet stroked;
  char stroke_symbol;

  GtkWidget *tools;
  GtkToggleButton *lock_toggle;
};

G_DEFINE_FINAL_TYPE(SdyToolbox, sdy_toolbox, GTK_TYPE_BOX)

static Tool
get_tool(SdyToolbox *self)
{
  Tool tool = TOOL_BRUSH;

  for (GtkWidget *button = gtk_widget_get_first_child(self->tools); button != NULL;
       button = gtk_widget_get_next_sibling(button), tool++) {
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
      return tool;
  }
  return TOOL_BRUSH;
}

static void
set_tool(SdyToolbox *self, Tool tool)
{
  GtkWidget *button = gtk_widget_get_first_child(self->tools);

  for (Tool skipped = TOOL_BRUSH; skipped < tool; skipped++)
    button = gtk_widget_get_next_sibling(button);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
}

static void
on_swatch_chosen(SdyToolbox *self)
{
  if (get_tool(self) != TOOL_FILL)
    set_tool(self, TOOL_BRUSH);
}

static void
pick(SdyToolbox *self, char symbol)
{
  if (symbol != SDY_UNPAINTED)
    sdy_swatches_choose(self->swatches, symbol);
}

static void
extend_stroke(SdyToolbox *self, const SdySquareSet *squares)
{
  SdySquareSet fresh = *squares;

  sdy_set_subtract(&fresh, &self->stroked);
  self->stroked = *squares;
  SDY_FOR_EACH_IN_SET (square, &fresh)
    sdy_editor_add_to_stroke(self->editor, square, self->stroke_symbol);
}

static void
on_gesture(SdyToolbox *self, const SdyGesture *gesture)
{
  const Tool tool = gesture->secondary                        ? TOOL_ERASER
                    : (gesture->modifiers & GDK_CONTROL_MASK) ? TOOL_PICKER
                                                              : get_tool(self);
  const char symbol = sdy_swatches_get_symbol(self->swatches);

  if (gesture->phase >= SDY_GESTURE_BANK_HOVER)
    return;
  if (gesture->phase == SDY_GESTURE_PRESS) {
    self->stroking = tool == TOOL_BRUSH || tool == TOOL_ERASER;
    self->stroked = (SdySquareSet){ 0 };
    self->stroke_symbol = tool == TOOL_ERASER ? SDY_UNPAINTED : symbol;
  }
  if (self->stroking) {
    if (gesture->phase == SDY_GESTURE_PRESS || gesture->phase == SDY_GESTURE_DRAG)
      extend_stroke(self, &gesture->squares);
    else
      (gesture->phase == SDY_GESTURE_CANCEL ? sdy_editor_cancel_stroke
                                            : sdy_editor_end_stroke)(self->editor);
  } else if (gesture->phase == SDY_GESTURE_CLICK) {
    if (tool == TOOL_FILL)
      sdy_editor_fill(self->editor, gesture->start, symbol);
    else if (tool == TOOL_DUCK)
      sdy_editor_toggle_trial_duck(self->editor, gesture->start);
    else
      pick(self, sdy_pond_get_symbol(sdy_editor_get_pond(self->editor), gesture->start));
  }
}

static gboolean
on_key(SdyToolbox *self, const SdyGesture *key)
{
  const gunichar typed = gdk_keyval_to_unicode(key->keyval);

  if (key->keyval == GDK_KEY_Delete || key->keyval == GDK_KEY_BackSpace || typed == SDY_UNPAINTED) {
    sdy_editor_paint(self->editor, key->start, SDY_UNPAINTED);
    return TRUE;
  }
  if (typed >= 128 || !g_ascii_isalnum(typed))
    return FALSE;

  /* A small letter means the capital, unless the pond has a patch of that very letter. */
  char symbol = (char) typed;
  if (sdy_pond_find_patch(sdy_editor_get_pond(self->editor), symbol) < 0)
    symbol = g_ascii_toupper(symbol);
  sdy_editor_paint(self->editor, key->start, symbol);
  pick(self, symbol);
  return TRUE;
}

static void
on_lock_toggled(SdyToolbox *self)
{
  const char symbol = sdy_swatches_get_symbol(self->swatches);
  const gboolean locked = gtk_toggle_button_get_active(self->lock_toggle);

  if (locked != sdy_editor_is_locked(self->editor, symbol))
    sdy_editor_set_locked(self->editor, symbol, locked);
}

static void
toggle_lock(SdyToolbox *self)
{
  gtk_toggle_button_set_active(self->lock_toggle, !gtk_toggle_button_get_active(self->lock_toggle));
}

static void
choose_tool(SdyToolbox *self, const char *action)
{
  set_tool(self, action[strlen(action) - 1] - '1');
}

void
sdy_toolbox_attach(SdyToolbox *self, SdyBoard *board, SdySwatches *swatches)
{
  self->swatches = swatches;
  g_signal_connect_object(board, "gesture", G_CALLBACK(on_gesture), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "key", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(swatches, "chosen", G_CALLBACK(on_swatch_chosen), self,
                          G_CONNECT_SWAPPED);
}

void
sdy_toolbox_start(SdyToolbox *self, SdyEditor *editor)
{
  self->editor = editor;
  set_tool(self, TOOL_BRUSH);
  sdy_swatches_choose(self->swatches, 'A');
}

void
sdy_toolbox_update(SdyToolbox *self)
{
  const char symbol = sdy_swatches_get_symbol(self->swatches);

  gtk_toggle_button_set_active(self->lock_toggle, sdy_editor_is_locked(self->editor, symbol));
}

static void
sdy_toolbox_class_init(SdyToolboxClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("toolbox.tool-1", choose_tool),
    SDY_ACTION("toolbox.tool-2", choose_tool),
    SDY_ACTION("toolbox.tool-3", choose_tool),
    SDY_ACTION("toolbox.tool-4", choose_tool),
    SDY_ACTION("toolbox.tool-5", choose_tool),
    SDY_ACTION("toolbox.lock", toggle_lock),
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  sdy_install_actions(widget_class, actions);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("editor/sdy-toolbox.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyToolbox, tools);
  gtk_widget_class_bind_template_child(widget_class, SdyToolbox, lock_toggle);
  gtk_widget_class_bind_template_callback(widget_class, on_lock_toggled);
}

static void
sdy_toolbox_init(SdyToolbox *self)
{
  static const SdyShortcut shortcuts[] = {
    { "<Control>1", "toolbox.tool-1" },
    { "<Control>2", "toolbox.tool-2" },
    { "<Control>3", "toolbox.tool-3" },
    { "<Control>4", "toolbox.tool-4" },
    { "<Control>5", "toolbox.tool-5" },
    { "<Control>l", "toolbox.lock" },
    { NULL },
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  sdy_add_shortcuts(GTK_WIDGET(self), shortcuts);
}
