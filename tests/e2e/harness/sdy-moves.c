#include "sdy-moves.h"

static int
to_number(const char *digits)
{
  return (int) g_ascii_strtoll(digits, NULL, 10);
}

static GStrv
name_squares(const char *squares, const char *ending)
{
  GStrv names = g_strsplit(squares, " ", -1);

  for (GStrv name = names; *name != NULL; name++) {
    g_auto(GStrv) numbers = g_strsplit(*name, ",", 2);

    g_free(*name);
    *name = g_strdup_printf("Row %d, column %d, %s", to_number(numbers[0]) + 1,
                            to_number(numbers[1]) + 1, ending);
  }
  return names;
}

void
sdy_open_level(const char *name)
{
  sdy_click(name);
  sdy_see_squares("0,0", "*");
}

void
sdy_open_puddle(void)
{
  sdy_tab_to("First Swim");
  sdy_press("Return");
  sdy_open_level("Puddle");
}

void
sdy_click_squares(const char *squares)
{
  g_auto(GStrv) names = name_squares(squares, "*");

  for (GStrv name = names; *name != NULL; name++)
    sdy_click(*name);
}

void
sdy_drag_squares(const char *squares)
{
  g_auto(GStrv) names = name_squares(squares, "*");

  for (GStrv name = names; name[0] != NULL && name[1] != NULL; name++)
    sdy_drag(name[0], name[1]);
}

void
sdy_see_squares(const char *squares, const char *ending)
{
  g_auto(GStrv) names = name_squares(squares, ending);

  for (GStrv name = names; *name != NULL; name++)
    sdy_see(*name);
}

char *
sdy_list_squares(const char *ending)
{
  g_autofree char *widgets = sdy_describe_window();
  g_autoptr(GRegex) square =
      g_regex_new("^Row (\\d+), column (\\d+), (.*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GString *list = g_string_new(NULL);

  for (g_regex_match(square, widgets, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);

    if (g_pattern_match_simple(ending, parts[3]))
      g_string_append_printf(list, "%s%d,%d", list->len > 0 ? " " : "", to_number(parts[1]) - 1,
                             to_number(parts[2]) - 1);
  }
  return g_string_free(list, FALSE);
}

void
sdy_assert_squares(const char *ending, const char *expected)
{
  g_autofree char *squares = sdy_list_squares(ending);

  g_assert_cmpstr(squares, ==, expected);
}

void
sdy_search_for(const char *name)
{
  sdy_press("ctrl+f");
  sdy_see("Unsolved");
  sdy_type(name);
  sdy_see_no("Dive In");
  sdy_see(name);
}

void
sdy_start_blank_level(void)
{
  sdy_press("ctrl+shift+n");
  sdy_see("Start From");
  sdy_press("Return");
  sdy_see_focus("Row 1, column 1, unpainted, empty");
  sdy_press("F2");
  sdy_tab_to("Size");
  sdy_press("ctrl+a 4 Return");
  sdy_see_no("Row 5, column 1, *");
  sdy_press("F2 Return");
  sdy_see_focus("Row 1, column 1, *");
}

void
sdy_type_puddle(void)
{
  sdy_type("abbcabbcabbdaddd");
}

void
sdy_name_level(const char *name)
{
  sdy_press("F2 ctrl+a");
  sdy_type(name);
  sdy_press("Return");
  sdy_see(name);
}

void
sdy_publish(void)
{
  sdy_click("Publish");
  sdy_see_no("Publish");
  sdy_see("saved · My Ponds");
}
