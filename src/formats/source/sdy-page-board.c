#include "sdy-page-board.h"

/* Each captures a square's value. The first has class="cell-color-3" and data-region="3". */
static const char *const patterns[] = {
  "<\\w++\\s[^<>]{0,400}?(?:colou?r|region|area|zone|group|patch)(?:-?id)?(?:[-_]|=[\"']?)?"
  "(\\d++|(?<=[\"'=_-])\\w\\b)[^<>]*+>",
  "<(?:td|div)\\s[^<>]{0,400}?(?:background(?:-color)?:|bgcolor=[\"']?)\\s*+([^;\"'<>]++)",
  "<td\\b[^<>]*+>\\s*+([^<>\\s]++)\\s*+<",
};

static gboolean
read_matches(const char *pattern, const char *text, SdyBlock *block)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int count = 0;

  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *value = g_match_info_fetch(match, 1);

    if (count == SDY_MAX_SQUARES || !g_utf8_validate(value, -1, NULL))
      return FALSE;
    block->values[count++] = sdy_cell_for_word(sdy_span_of(value));
  }
  block->size = sdy_size_for_squares(count);
  return block->size != 0 && sdy_block_is_pond(block);
}

gboolean
sdy_page_board_read(const char *text, SdyBlock *block)
{
  for (gsize i = 0; i < G_N_ELEMENTS(patterns) && strstr(text, "</") != NULL; i++) {
    if (read_matches(patterns[i], text, block))
      return TRUE;
  }
  return FALSE;
}
