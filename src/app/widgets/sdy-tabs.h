/* A row of tabs, of which one is chosen. Signal: "changed". */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_TABS (sdy_tabs_get_type())
G_DECLARE_FINAL_TYPE(SdyTabs, sdy_tabs, SDY, TABS, GtkBox)

/* The first that is added is chosen. */
void sdy_tabs_add(SdyTabs *self, const char *title, const char *icon);
int sdy_tabs_get_chosen(SdyTabs *self);
void sdy_tabs_choose(SdyTabs *self, int index);
void sdy_tabs_focus_chosen(SdyTabs *self);
/* As a bar along the bottom of a narrow window, they share its width and show their icons. */
void sdy_tabs_set_bar(SdyTabs *self, gboolean bar);

/* The tabs One Duck and Two Ducks. */
SdyTabs *sdy_duck_tabs_new(void);
