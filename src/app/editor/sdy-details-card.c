#include "sdy-details-card.h"

#include "sdy-form.h"
#include "sdy-ui.h"
#include "sdy-window.h"

#include <glib/gi18n.h>

struct _SdyDetailsCard {
  GtkBox parent_instance;
  SdyEditor *editor;
  gboolean updating;
  gboolean typing;
  GtkEditable *name;
  GtkAdjustment *size;
  GtkAdjustment *ducks;
  GtkSwitch *draft;
};

G_DEFINE_FINAL_TYPE(SdyDetailsCard, sdy_details_card, GTK_TYPE_BOX)

void
sdy_details_card_update(SdyDetailsCard *self, SdyEditor *editor)
{
  SdyLevel *level = sdy_editor_get_level(editor);
  const SdyPond *pond = sdy_editor_get_pond(editor);
  const int ducks = sdy_pond_get_ducks(pond);

  self->typing &= self->editor == editor;
  self->editor = editor;
  self->updating = TRUE;
  /* While it is being typed, a name may be blank or taken for a moment. */
  if (!self->typing && strcmp(gtk_editable_get_text(self->name), sdy_level_get_name(level)) != 0)
    gtk_editable_set_text(self->name, sdy_level_get_name(level));
  gtk_adjustment_set_value(self->size, sdy_pond_get_size(pond));
  gtk_adjustment_set_upper(self->ducks,
                           MAX(ducks, sdy_max_ducks_for_size(sdy_pond_get_size(pond))));
  gtk_adjustment_set_value(self->ducks, ducks);
  gtk_switch_set_active(self->draft, sdy_level_is_draft(level));
  self->updating = FALSE;
}

static void
on_name_changed(SdyDetailsCard *self)
{
  if (self->updating)
    return;

  self->typing = TRUE;
  sdy_editor_set_name(self->editor, gtk_editable_get_text(self->name));
}

static void
on_name_done(SdyDetailsCard *self)
{
  if (!self->typing)
    return;

  self->typing = FALSE;
  sdy_details_card_update(self, self->editor);
}

static void
on_name_entered(SdyDetailsCard *self)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-board", NULL);
}

static void
on_size_changed(SdyDetailsCard *self)
{
  if (!self->updating)
    sdy_editor_resize(self->editor, (int) gtk_adjustment_get_value(self->size));
}

static void
on_ducks_changed(SdyDetailsCard *self)
{
  const int most = sdy_max_ducks_for_size(sdy_pond_get_size(sdy_editor_get_pond(self->editor)));

  if (!self->updating)
    sdy_editor_set_ducks(self->editor, MIN(most, (int) gtk_adjustment_get_value(self->ducks)));
}

static void
publish(gpointer editor, const char *choice)
{
  sdy_editor_set_draft(editor, FALSE);
}

static void
on_draft_toggled(SdyDetailsCard *self)
{
  const gboolean draft = gtk_switch_get_active(self->draft);
  g_autofree char *reason = NULL;

  if (self->updating)
    return;

  const SdyPublishing publishing =
      draft ? SDY_PUBLISHING_READY : sdy_editor_check_publishing(self->editor, &reason);
  if (publishing == SDY_PUBLISHING_READY)
    sdy_editor_set_draft(self->editor, draft);
  else if (publishing == SDY_PUBLISHING_REFUSED)
    sdy_window_tell(sdy_window_of(self), _("Not Ready to Publish"), reason);
  else
    sdy_ask(self,
            &(SdyAlert){ _("Publish Anyway?"),
                         reason,
                         NULL,
                         { { "cancel", _("_Keep as Draft") }, { "publish", _("_Publish") } } },
            publish, g_object_ref(self->editor), g_object_unref);
  sdy_details_card_update(self, self->editor);
}

void
sdy_details_card_focus_name(SdyDetailsCard *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void
sdy_details_card_class_init(SdyDetailsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              SDY_UI_RESOURCE("editor/sdy-details-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, SdyDetailsCard, name);
  gtk_widget_class_bind_template_child(widget_class, SdyDetailsCard, size);
  gtk_widget_class_bind_template_child(widget_class, SdyDetailsCard, ducks);
  gtk_widget_class_bind_template_child(widget_class, SdyDetailsCard, draft);
  gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_name_done);
  gtk_widget_class_bind_template_callback(widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_ducks_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_draft_toggled);
}

static void
sdy_details_card_init(SdyDetailsCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
