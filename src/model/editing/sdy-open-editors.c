#include "sdy-open-editors.h"

struct SdyOpenEditors {
  GPtrArray *editors;
};

SdyOpenEditors *
sdy_open_editors_new(void)
{
  SdyOpenEditors *self = g_new(SdyOpenEditors, 1);

  self->editors = g_ptr_array_new_with_free_func(g_object_unref);
  return self;
}

void
sdy_open_editors_free(SdyOpenEditors *self)
{
  g_ptr_array_unref(self->editors);
  g_free(self);
}

SdyEditor *
sdy_open_editors_get(SdyOpenEditors *self, SdyPack *pack, SdyLevel *level)
{
  SdyEditor *found = NULL;

  for (guint i = self->editors->len; i-- > 0;) {
    SdyEditor *editor = self->editors->pdata[i];

    if (sdy_editor_get_level(editor) == level)
      found = editor;
    else if (!sdy_editor_can_undo(editor) && !sdy_editor_can_redo(editor))
      g_ptr_array_remove_index(self->editors, i);
  }
  if (found != NULL) {
    sdy_editor_set_pack(found, pack);
    return found;
  }
  g_ptr_array_add(self->editors, sdy_editor_new(pack, level));
  return self->editors->pdata[self->editors->len - 1];
}
