/* What a person does: looks for things by name, and uses the real pointer and keyboard.
 *
 * Names are patterns with * and ?, looked for in the topmost window. Each function waits for what
 * it needs, and fails the test if that never comes. */
#pragma once

#include "sdy-app.h"

void sdy_see(const char *name);
void sdy_see_no(const char *name);
void sdy_see_focus(const char *name);
void sdy_see_no_focus(const char *name);
void sdy_see_unchecked(const char *name);
/* What a screen reader says after a control's name. */
void sdy_see_description(const char *name, const char *description);
char *sdy_read_description(const char *name);
/* Looks once, without waiting. */
gboolean sdy_is_shown(const char *name);
/* The whole name of what matches. */
char *sdy_read(const char *name);
void sdy_hear(const char *announcement);
void sdy_assert_controls_named(void);
/* All the names in the window, but for the clock. */
char *sdy_describe_window(void);
void sdy_see_change(const char *before);

void sdy_click(const char *name);
void sdy_click_secondary(const char *name);
/* The button stays down for long enough that a menu could open under it. */
void sdy_hold_button(int button, const char *name);
void sdy_release_button(int button);
void sdy_scroll_over(const char *name);
/* Presses on one control and jumps to another, as in the fastest drag. */
void sdy_start_drag(const char *from, const char *to);
void sdy_end_drag(void);
void sdy_drag(const char *from, const char *to);

/* Between two points of the topmost window, given as shares of its width and height. Unless it is
 * NULL, `key` is pressed on the way. */
void sdy_drag_across(int button, double from_x, double from_y, double to_x, double to_y,
                     const char *key);
/* Key names as xdotool has them, such as "ctrl+z Right space". */
void sdy_press(const char *keys);
/* Clicks a menu's button, and presses the keys once the menu is open. */
void sdy_press_in_menu(const char *name, const char *keys);
void sdy_type(const char *text);
/* Presses Tab until the focus is there. */
void sdy_tab_to(const char *name);
void sdy_quit(void);
