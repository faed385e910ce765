#include "sdy-remark-list.h"

#include "sdy-ui.h"

#include <glib/gi18n.h>

/* Hundreds of touching ducks make thousands of lines, so those open a page at a time. */
enum {
  PAGE = 100
};

struct _SdyRemarkList {
  GtkBox parent_instance;
  GArray *remarks;
  GPtrArray *lines; /* buttons, reused as the remarks change */
  GtkWidget *more;
  guint limit;
  char *chosen;
};

G_DEFINE_FINAL_TYPE(SdyRemarkList, sdy_remark_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void update(SdyRemarkList *self);

static void
on_line_clicked(SdyRemarkList *self, GtkButton *line)
{
  const char *text = gtk_label_get_label(GTK_LABEL(gtk_button_get_child(line)));
  g_autofree char *before = self->chosen;

  self->chosen = g_strcmp0(before, text) != 0 ? g_strdup(text) : NULL;
  update(self);
  g_signal_emit(self, chosen_signal, 0);
}

static void
on_more_clicked(SdyRemarkList *self)
{
  self->limit = self->remarks->len > self->limit ? self->limit + PAGE : SDY_REPORT_SHOWN;
  update(self);
}

static GtkWidget *
line_new(SdyRemarkList *self, GCallback clicked)
{
  GtkWidget *line = g_object_new(GTK_TYPE_BUTTON, "child", sdy_paragraph_new("", NULL), "has-frame",
                                 FALSE, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class(line, "remark");
  g_signal_connect_swapped(line, "clicked", clicked, self);
  return line;
}

static void
set_line(GtkWidget *line, const char *text)
{
  GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(line)));

  gtk_widget_set_visible(line, text != NULL);
  if (text != NULL && strcmp(text, gtk_label_get_label(label)) != 0) {
    sdy_set_sentence(label, text);
    sdy_set_accessible_name(line, text);
  }
}

static void
update(SdyRemarkList *self)
{
  const guint total = self->remarks->len;
  const guint shown = MIN(total, self->limit);
  g_autofree char *more = total > shown
                              ? sdy_say_more(total - shown)
                              : g_strdup(shown > SDY_REPORT_SHOWN ? _("Show fewer") : NULL);

  while (self->lines->len < shown) {
    g_ptr_array_add(self->lines, line_new(self, G_CALLBACK(on_line_clicked)));
    gtk_widget_insert_before(self->lines->pdata[self->lines->len - 1], GTK_WIDGET(self),
                             self->more);
  }
  for (guint i = 0; i < self->lines->len; i++) {
    const SdyRemark *remark =
        i < shown ? &g_array_index(self->remarks, SdyRemark, i) : &(SdyRemark){ 0 };

    set_line(self->lines->pdata[i], remark->text);
    sdy_set_css_class(self->lines->pdata[i], "urgent", remark->urgent);
    sdy_set_css_class(self->lines->pdata[i], "chosen",
                      self->chosen != NULL && g_strcmp0(remark->text, self->chosen) == 0);
  }
  set_line(self->more, more);
}

void
sdy_remark_list_set(SdyRemarkList *self, GArray *remarks)
{
  g_array_ref(remarks);
  g_array_unref(self->remarks);
  self->remarks = remarks;
  if (sdy_remark_list_get_place(self) == NULL)
    g_clear_pointer(&self->chosen, g_free);
  update(self);
}

void
sdy_remark_list_clear_choice(SdyRemarkList *self)
{
  g_clear_pointer(&self->chosen, g_free);
  update(self);
}

const SdySquareSet *
sdy_remark_list_get_place(SdyRemarkList *self)
{
  for (guint i = 0; self->chosen != NULL && i < self->remarks->len; i++) {
    const SdyRemark *remark = &g_array_index(self->remarks, SdyRemark, i);

    if (strcmp(remark->text, self->chosen) == 0)
      return &remark->place;
  }
  return NULL;
}

static void
sdy_remark_list_finalize(GObject *object)
{
  SdyRemarkList *self = SDY_REMARK_LIST(object);

  g_array_unref(self->remarks);
  g_ptr_array_unref(self->lines);
  g_free(self->chosen);
  G_OBJECT_CLASS(sdy_remark_list_parent_class)->finalize(object);
}

static void
sdy_remark_list_class_init(SdyRemarkListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_remark_list_finalize;
  chosen_signal = g_signal_new("chosen", SDY_TYPE_REMARK_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
sdy_remark_list_init(SdyRemarkList *self)
{
  self->remarks = sdy_remarks_new();
  self->lines = g_ptr_array_new();
  self->limit = SDY_REPORT_SHOWN;
  self->more = line_new(self, G_CALLBACK(on_more_clicked));
  gtk_widget_add_css_class(self->more, "more");
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), self->more);
  update(self);
}
