/* Adding a sentence to a frame: its plain text, its chips, and what a screen reader hears. */
#include "sdy-chip-marks.h"
#include "sdy-place-names.h"
#include "sdy-story.h"

#include <glib/gi18n.h>

static char *
spell_out(const SdyPond *pond, const SdyMention *mention)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const SdySquareSet of_units = sdy_units_get_squares(pond, mention->units);
  const SdySquareSet others = sdy_set_without(&mention->squares, &of_units);

  if (!sdy_set_is_empty(&of_units))
    g_ptr_array_add(names, sdy_name_units(pond, mention->units));
  if (!sdy_set_is_empty(&others))
    g_ptr_array_add(names, sdy_list_squares(&others));
  return sdy_join_list(names);
}

/* Returns where in `text` the sentence starts. */
static guint
append_sentence(char **text, const char *sentence)
{
  g_autofree char *before = *text;

  *text = sdy_join_sentences(before, sentence);
  return g_strrstr(*text, sentence) - *text;
}

void
sdy_story_say(SdyStory *story, const SdyMention *first, const SdyMention *second,
              const char *format, ...)
{
  const SdyMention *const mentions[SDY_MOST_CHIPS_IN_SENTENCE] = { first, second };
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(SdyChipMark));
  g_autoptr(GString) spoken = g_string_new(NULL);
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *marked = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *plain = sdy_strip_chip_marks(marked, marks);
  const guint offset = append_sentence(&story->frame->text, plain);
  guint said = 0;

  for (guint i = 0; i < marks->len; i++) {
    const SdyChipMark *mark = &g_array_index(marks, SdyChipMark, i);
    const SdyMention *mention =
        mark->number <= SDY_MOST_CHIPS_IN_SENTENCE ? mentions[mark->number - 1] : NULL;

    if (mention == NULL || sdy_set_is_empty(&mention->squares))
      continue;

    const SdyChip chip = { offset + mark->start, offset + mark->end, mention->kind,
                           mention->kind == SDY_CHIP_PATCH
                               ? __builtin_ctzll(mention->units.of_kind[SDY_UNIT_PATCH])
                               : 0,
                           mention->squares };
    g_autofree char *words = g_strndup(plain + mark->start, mark->end - mark->start);
    g_autofree char *place = spell_out(story->pond, mention);

    g_array_append_val(story->frame->chips, chip);
    g_string_append_len(spoken, plain + said, mark->start - said);
    /* Translators: for a screen reader; words of a hint, then the place that they stand for, as in
     * “these rows [rows 2 and 3]”. */
    g_string_append_printf(spoken, C_("chip", "%s [%s]"), words, place);
    said = mark->end;
  }
  g_string_append(spoken, plain + said);
  append_sentence(&story->frame->spoken, spoken->str);
}
