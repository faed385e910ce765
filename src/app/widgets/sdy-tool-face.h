/* What a tool's button shows: its icon, with its name beside it, under it or not at all, as the
 * width allows. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  SDY_NAME_BESIDE,
  SDY_NAME_UNDER,
  SDY_NAME_HIDDEN,
} SdyNameLayout;

#define SDY_TYPE_TOOL_FACE (sdy_tool_face_get_type())
G_DECLARE_FINAL_TYPE(SdyToolFace, sdy_tool_face, SDY, TOOL_FACE, GtkWidget)

GtkWidget *sdy_tool_face_new(GtkWidget *icon, const char *name);
/* How much more than its least width it needs for that. */
int sdy_tool_face_get_extra_width(SdyToolFace *self, SdyNameLayout layout);
/* For its container to call while it allocates. */
void sdy_tool_face_set_name_layout(SdyToolFace *self, SdyNameLayout layout);
