#include "sdy-note.h"

#include "sdy-room.h"

/* The most ducks that the rows which the squares lie in, or else their columns, still take. */
static int
count_room_in_lines(const SdyPond *pond, const SdyPosition *position, const SdySquareSet *squares)
{
  int ducks[2][SDY_MAX_SIZE] = { 0 };
  int open[2][SDY_MAX_SIZE] = { 0 };
  int room[2] = { 0 };

  SDY_FOR_EACH_IN_SET (duck, sdy_position_get_duck_set(position)) {
    ducks[SDY_UNIT_ROW][duck.row]++;
    ducks[SDY_UNIT_COLUMN][duck.col]++;
  }
  SDY_FOR_EACH_IN_SET (square, squares) {
    open[SDY_UNIT_ROW][square.row]++;
    open[SDY_UNIT_COLUMN][square.col]++;
  }
  for (int kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int line = 0; line < sdy_pond_get_size(pond); line++)
      room[kind] += CLAMP(sdy_pond_get_ducks(pond) - ducks[kind][line], 0, open[kind][line]);
  }
  return MIN(room[SDY_UNIT_ROW], room[SDY_UNIT_COLUMN]);
}

SdyBadge
sdy_badge_for(int least, int most)
{
  SdyBadge badge;

  if (least == most)
    g_snprintf(badge.text, sizeof badge.text, "%d", least);
  else if (least > 0 && most != SDY_NO_LIMIT)
    g_snprintf(badge.text, sizeof badge.text, "%d–%d", least, most);
  else
    g_snprintf(badge.text, sizeof badge.text, "%s%d", least > 0 ? "≥" : "≤",
               least > 0 ? least : most);
  return badge;
}

void
sdy_badge_read(const char *text, int *least, int *most)
{
  char *end;
  const int number =
      (int) g_ascii_strtoll(g_ascii_isdigit(*text) ? text : g_utf8_next_char(text), &end, 10);

  *least = g_str_has_prefix(text, "≤") ? 0 : number;
  *most = g_str_has_prefix(text, "≥") ? SDY_NO_LIMIT : number;
  if (*end != '\0')
    *most = (int) g_ascii_strtoll(g_utf8_next_char(end), NULL, 10);
}

SdyNoteState
sdy_note_get_rest(const SdyCount *note, const SdyPond *pond, const SdyPosition *position,
                  const SdySquareSet *open, SdyCount *rest)
{
  *rest = sdy_count_get_rest(note, sdy_position_get_duck_set(position), open);

  const int room_in_lines = count_room_in_lines(pond, position, &rest->squares);
  if (rest->most < 0 || rest->least > room_in_lines ||
      !sdy_has_room_for(&rest->squares, rest->least)) {
    *rest = *note;
    return SDY_NOTE_BROKEN;
  }
  if (rest->least == 0 && !sdy_has_room_for(&rest->squares, rest->most + 1))
    return SDY_NOTE_MET;
  if (!sdy_has_room_for(&rest->squares, rest->least + 1))
    rest->most = rest->least;
  return SDY_NOTE_OPEN;
}
