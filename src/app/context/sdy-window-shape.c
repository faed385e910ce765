#include "sdy-window-shape.h"

struct _SdyWindowShape {
  GObject parent_instance;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE(SdyWindowShape, sdy_window_shape, G_TYPE_OBJECT)

gboolean
sdy_window_shape_is_narrow(SdyWindowShape *self)
{
  return self->narrow;
}

void
sdy_window_shape_watch(SdyWindowShape *self, gpointer object, GCallback callback)
{
  g_signal_connect_object(self, "notify::narrow", callback, object, G_CONNECT_SWAPPED);
  ((void (*)(gpointer)) callback)(object);
}

void
sdy_window_shape_hide_when_narrow(SdyWindowShape *self, gpointer widget)
{
  g_object_bind_property(self, "narrow", widget, "visible",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static void
sdy_window_shape_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, SDY_WINDOW_SHAPE(object)->narrow);
}

static void
sdy_window_shape_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SDY_WINDOW_SHAPE(object)->narrow = g_value_get_boolean(value);
}

static void
sdy_window_shape_class_init(SdyWindowShapeClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = sdy_window_shape_get_property;
  G_OBJECT_CLASS(klass)->set_property = sdy_window_shape_set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), 1,
      g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void
sdy_window_shape_init(SdyWindowShape *self)
{
}
