#include "sdy-sbn.h"

#include "sdy-format-error.h"
#include "sdy-pond-checks.h"
#include "sdy-wall-sets.h"

#include <glib/gi18n.h>

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

enum {
  WIDTH = 6,
  HEADER_LENGTH = 4,
  SMALLEST = 5,
  LARGEST = 25,
  HISTORY_MARK = '~', /* a player's moves follow it */
};

static int
size_of(const char *word)
{
  const char *digit = memchr(alphabet + SMALLEST, word[0], LARGEST - SMALLEST + 1);

  return digit != NULL ? (int) (digit - alphabet) : 0;
}

gboolean
sdy_sbn_recognise(const char *word)
{
  return size_of(word) != 0 && word[1] == word[0] && g_ascii_isdigit(word[2]) &&
         (word[3] == 'W' || word[3] == 'e');
}

/* The square that has the nth wall below it, counted column by column. */
static SdySquare
lower_wall(int n, int size)
{
  return (SdySquare){ n % (size - 1), n / (size - 1) };
}

static int
padding_for(int count)
{
  return (WIDTH - 2 * count % WIDTH) % WIDTH;
}

static int
data_length(int size)
{
  return (2 * size * (size - 1) + WIDTH - 1) / WIDTH;
}

gboolean
sdy_sbn_is_valid(const char *word)
{
  const gsize length = HEADER_LENGTH + data_length(size_of(word));

  return sdy_check_ducks(g_ascii_digit_value(word[2]), NULL) && strspn(word, alphabet) >= length &&
         (word[3] == 'e' || word[length] == '\0' || word[length] == HISTORY_MARK);
}

SdyPond *
sdy_sbn_read(const char *word, GError **error)
{
  SdyWallSets walls = { .size = size_of(word) };
  const int ducks = g_ascii_digit_value(word[2]);
  const int count = walls.size * (walls.size - 1);
  const int padding = padding_for(count);
  const int length = data_length(walls.size);
  const char *data = word + HEADER_LENGTH;
  guint8 bits[SDY_MAX_WALL_BITS];

  if (!sdy_check_ducks(ducks, error) ||
      !sdy_wall_bits_read(data, length, alphabet, WIDTH, bits, error))
    return NULL;
  if (word[3] == 'W' && data[length] != HISTORY_MARK &&
      !sdy_wall_bits_check_end(data, length, error))
    return NULL;

  for (int n = 0; n < count; n++) {
    if (bits[padding + n])
      sdy_set_add(&walls.right, sdy_right_wall(n, walls.size));
    if (bits[padding + count + n])
      sdy_set_add(&walls.below, lower_wall(n, walls.size));
  }
  return sdy_wall_sets_to_pond(&walls, ducks, error);
}

char *
sdy_sbn_write(const SdyPond *pond, GError **error)
{
  const int size = sdy_pond_get_size(pond);
  const int count = size * (size - 1);
  const int padding = padding_for(count);
  guint8 bits[SDY_MAX_WALL_BITS] = { 0 };
  SdyWallSets walls;

  if (size < SMALLEST || size > LARGEST) {
    sdy_format_fail(error, SDY_FORMAT_ERROR_CANNOT_CARRY,
                    _("SBN has no code for a %d × %d pond: its sizes are %d to %d. "
                      "Use the letter grid instead."),
                    size, size, SMALLEST, LARGEST);
    return NULL;
  }
  if (!sdy_wall_sets_from_pond(&walls, pond, error) || !sdy_wall_sets_check_no_holes(&walls, error))
    return NULL;

  for (int n = 0; n < count; n++) {
    bits[padding + n] = sdy_set_has(&walls.right, sdy_right_wall(n, size));
    bits[padding + count + n] = sdy_set_has(&walls.below, lower_wall(n, size));
  }

  GString *code = g_string_new(NULL);
  g_string_printf(code, "%c%c%dW", alphabet[size], alphabet[size], sdy_pond_get_ducks(pond));
  sdy_wall_bits_write(code, bits, padding + 2 * count, alphabet, WIDTH);
  return g_string_free(code, FALSE);
}
