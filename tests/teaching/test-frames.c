#include "frames/sdy-chip-marks.h"
#include "sdy-deduce.h"
#include "sdy-numbering.h"
#include "sdy-room.h"
#include "sdy-solver.h"
#include "test-teaching.h"

static SdySquareSet
get_drawn(const SdyFrame *frame)
{
  SdySquareSet drawn = frame->supposed_crosses;

  sdy_set_unite(&drawn, &frame->ducks);
  sdy_set_unite(&drawn, &frame->crosses);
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
    g_assert_true(sdy_set_is_within(&chip->squares, &drawn));
    g_assert_true(sdy_set_is_within(&chip->squares, &frame->spotlight));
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

/* The first frame gives no square away, and the last has all that the step settles. */
static void
assert_tells_the_step(const SdyShownStep *shown)
{
  const SdyFrame *first = shown->frames->pdata[0];
  const SdyFrame *last = shown->frames->pdata[shown->frames->len - 1];
  const SdyStep *step = shown->move;

  g_assert_cmpuint(shown->frames->len, >=, 2);
  g_assert_true(sdy_set_is_empty(&first->ducks) && sdy_set_is_empty(&first->crosses));
  g_assert_true(sdy_set_equal(&last->ducks, &step->ducks) &&
                sdy_set_equal(&last->crosses, &step->crosses));
  if (!sdy_technique_is_contradiction(step->technique))
    g_assert_true(first->supposed_ducks->len == 0 && sdy_set_is_empty(&first->supposed_crosses));
  if (step->form == SDY_FORM_NOTE) {
    const SdyFrameOutline *note =
        &g_array_index(last->outlines, SdyFrameOutline, last->outlines->len - 1);

    g_assert_cmpint(note->role, ==, SDY_OUTLINE_NEW_NOTE);
    g_assert_true(sdy_set_equal(&note->squares, &step->part.squares));
  }
}

/* A note must say more than any one unit does. */
static void
assert_note_is_news(const SdyShownStep *shown)
{
  const SdySquareSet open = sdy_open_squares(shown->pond, shown->position);
  const SdyCount *note = &shown->move->part;

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int index = 0; index < sdy_pond_count_units(shown->pond, kind); index++) {
      const SdyCount count = sdy_pond_get_count(shown->pond, (SdyUnit){ kind, index });
      const SdyCount unit =
          sdy_count_get_rest(&count, sdy_position_get_duck_set(shown->position), &open);

      g_assert_false(
          note->least > 0
              ? unit.least >= note->least && sdy_set_is_within(&unit.squares, &note->squares)
              : unit.most <= note->most && sdy_set_is_within(&note->squares, &unit.squares));
    }
  }
}

/* Using up the room says nothing about the squares that need the ducks, or those beside them. */
static void
assert_room_explains_its_crosses(const SdyShownStep *shown)
{
  const SdySquareSet room = sdy_units_get_squares(shown->pond, shown->move->room.units);
  const SdySquareSet spare = sdy_set_without(&room, &shown->move->evidence);

  for (guint i = 0; i < shown->frames->len; i++) {
    const SdyFrame *frame = shown->frames->pdata[i];

    if (strstr(frame->text, "uses up the room") != NULL)
      g_assert_true(sdy_set_is_within(&frame->crosses, &spare));
  }
}

static void
test_every_step(void)
{
  const GPtrArray *steps = sdy_test_get_shown_steps();
  SdyTechniqueSet met = 0;

  for (guint i = 0; i < steps->len; i++) {
    const SdyShownStep *shown = g_ptr_array_index(steps, i);

    for (guint j = 0; j < shown->frames->len; j++)
      assert_says_what_it_draws(g_ptr_array_index(shown->frames, j));
    assert_tells_the_step(shown);
    if (shown->move->form == SDY_FORM_NOTE)
      assert_note_is_news(shown);
    if (shown->move->technique == SDY_TECHNIQUE_TALLY)
      assert_room_explains_its_crosses(shown);
    met |= SDY_TECHNIQUE_BIT(shown->technique);
  }
  g_assert_cmphex(met & SDY_TECHNIQUES_ALL, ==, SDY_TECHNIQUES_ALL);
  g_assert_cmphex(met >> SDY_TECHNIQUE_NO_ROOM, !=, 0);
}

static GPtrArray *
frames_of_hint(const SdyPond *pond, const char *ducks)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, ducks, SDY_MARK_DUCK);

  g_autoptr(SdyHint) hint = sdy_find_hint(pond, history, TRUE, NULL);
  return sdy_frames_for_hint(pond, sdy_test_history_last(history), hint);
}

static const SdyFrame *
frame_at(const GPtrArray *frames, guint index)
{
  g_assert_cmpuint(index, <, frames->len);
  assert_says_what_it_draws(frames->pdata[index]);
  return frames->pdata[index];
}

static void
test_tight_fit_places_both_ducks(void)
{
  g_autoptr(SdyPond) pond = sdy_test_lesson_pond("tight-fit");
  g_autoptr(GPtrArray) frames = frames_of_hint(pond, "");

  g_assert_cmpstr(
      frame_at(frames, 0)->spoken, ==,
      "This patch [patch D] still needs 2 ducks. Notice how few ways they fit without touching.");
  sdy_assert_set(g_array_index(frame_at(frames, 1)->outlines, SdyFrameOutline, 1).squares,
                 "1,1 1,2");
  sdy_assert_set(frame_at(frames, 2)->ducks, "1,0 1,2");
}

static void
test_no_patches_on_open_water(void)
{
  g_autoptr(SdyPond) pond =
      sdy_test_pond("~~~~~~~/~~~~~#~/~###~~~/#####~~/~###~~~/~~~#~#~/~~~~~#~", 1);
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);

  g_assert_cmpuint(explanation->steps->len, >, 2);
  for (guint i = 0; i < explanation->steps->len; i++) {
    g_autofree char *text =
        sdy_say_step(pond, explanation->positions->pdata[i], explanation->steps->pdata[i]);

    g_assert_null(strstr(text, "patch"));
  }
}

static void
test_mistake(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);

  sdy_set_first_line_number(1);

  g_autoptr(GPtrArray) frames = frames_of_hint(pond, "3,3");
  sdy_set_first_line_number(0);
  g_assert_cmpstr(frame_at(frames, 0)->spoken, ==,
                  "This mark [(4, 4)] is wrong. See where it leads.");
  g_assert_cmpstr(frame_at(frames, 1)->spoken, ==,
                  "This patch [patch C] still needs 1 duck. But now no square there is open.");
  g_assert_cmpstr(frame_at(frames, 2)->text, ==, "That is a dead end, so this duck cannot stay.");
}

static void
test_reveal(void)
{
  g_autoptr(SdyPond) pond = sdy_test_striped_pond(6, 1);
  g_autoptr(GPtrArray) frames = frames_of_hint(pond, "");

  g_assert_true(g_str_has_prefix(frame_at(frames, 0)->text, "No technique finds a next step"));
  g_assert_cmpint(sdy_set_count(&frame_at(frames, 1)->ducks), ==, 1);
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
  g_test_add_func("/frames/no-patches-on-open-water", test_no_patches_on_open_water);
  g_test_add_func("/frames/mistake", test_mistake);
  g_test_add_func("/frames/reveal", test_reveal);
  g_test_add_func("/frames/chip-marks-of-a-translation", test_chip_marks_of_a_translation);
}
