/* The running program as a screen reader sees it, through AT-SPI. Widgets come and go while they
 * are being read, so nothing here fails: one that has gone has no name, no children and no size. */
#pragma once

#include <gio/gio.h>

#include <atspi/atspi-constants.h>

typedef struct {
  int x, y, width, height;
} SdyRect;

/* A widget and what was in it when it was read. */
typedef struct {
  char *program; /* its name on the bus */
  char *path;
  AtspiRole role;
  char *name;
  GPtrArray *children;
} SdyWidget;

typedef enum {
  SDY_FIND_ANY,
  SDY_FIND_CONTROL, /* something to click or type in, and not greyed out */
  SDY_FIND_FOCUSED,
  SDY_FIND_CHECKED,
} SdyFind;

typedef struct {
  GString *announcements; /* a line each */
  guint focus_moves;
} SdyEvents;

void sdy_tree_init(void);
/* All that has arrived so far. */
SdyEvents *sdy_tree_get_events(void);
int sdy_tree_count_programs(void);

/* The window that was opened last, such as a dialog, or NULL when there is none. */
SdyWidget *sdy_tree_read_frame(void);
char *sdy_tree_read_title(void);
/* The window with all that is in it. */
SdyWidget *sdy_tree_read(void);
void sdy_widget_free(SdyWidget *widget);

/* The first widget in or under `top` whose name matches a pattern with * and ?, or NULL. */
const SdyWidget *sdy_widget_find(const SdyWidget *top, SdyFind kind, const char *pattern);
/* The names of all in or under `top`, a line each, with "(no name)" for a control that lacks one.
 */
char *sdy_widget_list_names(const SdyWidget *top);

/* These two ask again. Extents are relative to the widget's window. */
SdyRect sdy_widget_get_extents(const SdyWidget *widget);
char *sdy_widget_dup_description(const SdyWidget *widget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyWidget, sdy_widget_free)
