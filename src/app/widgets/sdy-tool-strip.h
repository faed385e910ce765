/* A row of tools. They show their names in whatever way all of them have room for. */
#pragma once

#include "sdy-choice-button.h"

#define SDY_TYPE_TOOL_STRIP (sdy_tool_strip_get_type())
G_DECLARE_FINAL_TYPE(SdyToolStrip, sdy_tool_strip, SDY, TOOL_STRIP, GtkWidget)

/* Give it its children with sdy_add. `name` is for the screen reader. */
GtkWidget *sdy_tool_strip_new(const char *name);
/* A button of that type for it. `tip` is a tooltip that says more than the name. */
GtkWidget *sdy_tool_button_new(GType type, GtkWidget *icon, const char *name, const char *tip,
                               const char *detailed_action);
