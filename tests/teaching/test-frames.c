#include "frames/sdy-chip-marks.h"
#include "sdy-numbering.h"
#include "sdy-room.h"
#include "sdy-solver.h"
#include "test-teaching.h"

static gboolean
is_within(SdySquareSet part, const SdySquareSet *whole)
{
  sdy_set_subtract(&part, whole);
  return sdy_set_is_empty(&part);
}

static SdySquareSet
get_drawn(const SdyFrame *frame)
{
  SdySquareSet drawn = frame->supposed_crosses;

  sdy_set_unite(&drawn, &frame->ducks);
  sdy_set_unite(&drawn, &frame->crosses);
  for (SdyShade shade = 0; shade < SDY_N_SHADES; shade++)
    sdy_set_unite(&drawn, &frame->shaded[shade]);
  for (guint i = 0; i < frame->outlines->len; i++)
    sdy_set_unite(&drawn, &g_array_index(frame->outlines, SdyFrameOutline, i).squares);
  for (guint i = 0; i < frame->supposed_ducks->len; i++)
    sdy_set_add(&drawn, g_array_index(frame->supposed_ducks, SdySquare, i));
  return drawn;
}

static void
assert_says_what_it_draws(const SdyFrame *frame)
{
  const SdySquareSet drawn = get_drawn(frame);
  g_auto(GStrv) words = g_strsplit(frame->text, " ", -1);
  guint said = 0;

  g_test_message("%s", frame->text);
  g_assert_cmpuint(g_strv_length(words), >, 0);
  g_assert_cmpuint(g_strv_length(words), <=, 25);
  g_assert_false(
      g_regex_match_simple("[<(]|(patch|patches) [A-Z]\\b|(row|column)s? \\d", frame->text, 0, 0));
  for (guint i = 0; i < frame->chips->len; i++) {
    const SdyChip *chip = &g_array_index(frame->chips, SdyChip, i);

    g_assert_true(said <= chip->start && chip->start < chip->end);
    g_assert_false(sdy_set_is_empty(&chip->squares));
    g_assert_true(is_within(chip->squares, &drawn));
    g_assert_true(is_within(chip->squares, &frame->spotlight));
    said = chip->end;
  }
  g_assert_cmpuint(said, <=, strlen(frame->text));
  g_assert_cmpint(strchr(frame->spoken, '[') != NULL, ==, frame->chips->len > 0);
  for (int i = 0; i < frame->count.n_terms; i++) {
    const SdyCountTerm *term = &frame->count.terms[i];
    int sum = 0;

    for (int part = 0; part < MIN(term->n_parts, SDY_MOST_PARTS); part++)
      sum += term->parts[part];
    g_assert_true(term->n_parts > SDY_MOST_PARTS ? sum < term->ducks : sum == term->ducks);
  }
}

static void
assert_counts_the_tally(const SdyFrame *last, const SdyTally *tally)
{
  g_assert_cmpint(last->count.n_terms, ==, 2);
  g_assert_cmpint(last->count.terms[0].ducks, ==, tally->needs.ducks);
  g_assert_cmpint(last->count.terms[1].ducks, ==, sdy_tally_get_room(tally));
  g_assert_cmpint(g_array_index(last->outlines, SdyFrameOutline, 0).role, ==, SDY_OUTLINE_NEEDS);
}

static void
test_every_step(void)
{
  const GPtrArray *steps = sdy_test_get_shown_steps();
  SdyTechniqueSet met = SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR);

  for (guint i = 0; i < steps->len; i++) {
    const SdyShownStep *shown = g_ptr_array_index(steps, i);
    const SdySquareSet none = { 0 };

    g_assert_cmpuint(shown->frames->len, >=, 2);
    for (guint j = 0; j < shown->frames->len; j++) {
      const SdyFrame *frame = g_ptr_array_index(shown->frames, j);
      const gboolean last = j + 1 == shown->frames->len;

      assert_says_what_it_draws(frame);
      g_assert_true(sdy_set_equal(&frame->ducks, last ? &shown->step->ducks : &none));
      g_assert_true(sdy_set_equal(&frame->crosses, last ? &shown->step->crosses : &none));
    }
    if (shown->step->tally != NULL)
      assert_counts_the_tally(shown->frames->pdata[shown->frames->len - 1], shown->step->tally);
    met |= SDY_TECHNIQUE_BIT(shown->step->technique);
  }
  g_assert_cmphex(met & SDY_TECHNIQUES_ALL, ==, SDY_TECHNIQUES_ALL);
  g_assert_cmphex(met >> SDY_TECHNIQUE_NO_ROOM, !=, 0);
}

static const SdyFrame *
frame_at(const SdyShownStep *shown, guint index)
{
  g_assert_cmpuint(index, <, shown->frames->len);
  return g_ptr_array_index(shown->frames, index);
}

static void
test_tight_fit_places_both_ducks(void)
{
  g_autoptr(SdyPond) pond = sdy_test_lesson_pond("tight-fit");
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();
  g_autoptr(SdyShownStep) shown = sdy_show_easiest_step(pond, empty, NULL);

  g_assert_cmpint(shown->step->technique, ==, SDY_TECHNIQUE_TIGHT_FIT);
  sdy_assert_set(shown->step->ducks, "1,0 1,2");
  g_assert_cmpstr(frame_at(shown, 0)->text, ==, "This patch still needs 2 ducks.");
  g_assert_cmpstr(frame_at(shown, 0)->spoken, ==, "This patch [patch D] still needs 2 ducks.");
  sdy_assert_set(g_array_index(frame_at(shown, 1)->outlines, SdyFrameOutline, 1).squares,
                 "1,1 1,2");
}

static void
test_mistake(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPosition) position = sdy_test_position("3,3");

  sdy_set_first_line_number(1);

  g_autoptr(SdyShownStep) shown = sdy_show_easiest_step(pond, position, NULL);
  sdy_set_first_line_number(0);
  g_assert_null(shown->step);
  assert_says_what_it_draws(frame_at(shown, 0));
  g_assert_cmpstr(frame_at(shown, 0)->spoken, ==, "No solution has this mark [(4, 4)].");
}

static void
test_reveal(void)
{
  g_autoptr(SdyPond) pond = sdy_test_striped_pond(6, 1);
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();
  g_autoptr(SdyShownStep) shown = sdy_show_easiest_step(pond, empty, NULL);

  g_assert_cmpint(shown->difficulty, ==, SDY_DIFFICULTY_BEYOND);
  assert_says_what_it_draws(frame_at(shown, 0));
  assert_says_what_it_draws(frame_at(shown, 1));
  g_assert_cmpint(sdy_set_count(&frame_at(shown, 1)->ducks), ==, 1);
}

static void
test_chip_marks_of_a_translation(void)
{
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(SdyChipMark));
  g_autofree char *text = sdy_strip_chip_marks("<2>Zoë</2> < <1>b</1></2> <1>c", marks);
  const SdyChipMark expected[] = { { 2, 0, 4 }, { 1, 7, 8 } };

  g_assert_cmpstr(text, ==, "Zoë < b c");
  g_assert_cmpmem(marks->data, marks->len * sizeof(SdyChipMark), expected, sizeof expected);
}

void
sdy_add_frame_tests(void)
{
  g_test_add_func("/frames/every-step", test_every_step);
  g_test_add_func("/frames/tight-fit-places-both-ducks", test_tight_fit_places_both_ducks);
  g_test_add_func("/frames/mistake", test_mistake);
  g_test_add_func("/frames/reveal", test_reveal);
  g_test_add_func("/frames/chip-marks-of-a-translation", test_chip_marks_of_a_translation);
}
