/* The part of sdy-app-test.h that plays on the board, and listens. */
#include "sdy-app-test.h"

static GString *announcements;
static SdySound last_sound = SDY_N_SOUNDS;

void announce_stand_in(GtkWidget *widget, const char *text) __asm__("__wrap_sdy_announce");
void play_sound_stand_in(SdySounds *sounds, SdySound sound) __asm__("__wrap_sdy_sounds_play");
void prepare_sounds_stand_in(SdySounds *sounds) __asm__("__wrap_sdy_sounds_prepare");

void
announce_stand_in(GtkWidget *widget, const char *text)
{
  if (announcements == NULL)
    announcements = g_string_new("\n");
  g_string_append_printf(announcements, "%s\n", text);
}

void
play_sound_stand_in(SdySounds *sounds, SdySound sound)
{
  last_sound = sound;
}

void
prepare_sounds_stand_in(SdySounds *sounds)
{
}

SdySound
sdy_test_get_last_sound(void)
{
  return last_sound;
}

void
sdy_test_hear(const char *text)
{
  g_autofree char *line = g_strdup_printf("\n%s\n", text);

  g_assert_nonnull(announcements);
  if (strstr(announcements->str, line) == NULL)
    g_error("Never said: %s\nSaid:%s", text, announcements->str);
  g_string_assign(announcements, "\n");
}

static SdyBoard *
get_board(void)
{
  sdy_wait_until(sdy_test_find(SDY_TYPE_BOARD) != NULL);
  return SDY_BOARD(sdy_test_find(SDY_TYPE_BOARD));
}

const SdyScene *
sdy_test_scene(void)
{
  return sdy_board_get_scene(get_board());
}

SdySquareSet
sdy_test_find_signs(SdySign sign)
{
  const SdyScene *scene = sdy_test_scene();
  SdySquareSet squares = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(scene->pond)) {
    if (scene->marks[square.row][square.col].sign == sign)
      sdy_set_add(&squares, square);
  }
  return squares;
}

void
sdy_test_gesture(SdyGesture gesture)
{
  g_signal_emit_by_name(get_board(), "gesture", &gesture);
}

static SdySquare
read_square(const char *text)
{
  const SdySquareSet one = sdy_test_set(text);

  return sdy_set_first_from(&one, 0, 0);
}

void
sdy_test_click_on(const char *squares)
{
  g_auto(GStrv) each = g_strsplit(squares, " ", -1);

  for (guint i = 0; each[i] != NULL; i++) {
    sdy_test_gesture(
        (SdyGesture){ SDY_GESTURE_PRESS, read_square(each[i]), sdy_test_set(each[i]) });
    sdy_test_gesture(
        (SdyGesture){ SDY_GESTURE_CLICK, read_square(each[i]), sdy_test_set(each[i]) });
  }
}

void
sdy_test_drag_over(const char *squares)
{
  g_auto(GStrv) each = g_strsplit(squares, " ", -1);
  SdyGesture gesture = { SDY_GESTURE_PRESS, read_square(each[0]) };

  for (guint i = 0; each[i] != NULL; i++) {
    gesture.end = read_square(each[i]);
    sdy_set_add(&gesture.squares, gesture.end);
    sdy_test_gesture(gesture);
    gesture.phase = SDY_GESTURE_DRAG;
  }
  gesture.phase = SDY_GESTURE_DROP;
  sdy_test_gesture(gesture);
}

void
sdy_test_type(guint keyval, GdkModifierType modifiers)
{
  const SdyGesture key = { .start = sdy_board_get_cursor(get_board()),
                           .by_keys = TRUE,
                           .modifiers = modifiers,
                           .keyval = keyval };
  gboolean used = FALSE;

  g_signal_emit_by_name(get_board(), "key", &key, &used);
  g_assert_true(used);
}
