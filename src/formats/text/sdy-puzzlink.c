#include "sdy-puzzlink.h"

#include "sdy-format-error.h"
#include "sdy-pond-checks.h"
#include "sdy-walls.h"

#include <glib/gi18n.h>

#define ALPHABET "0123456789abcdefghijklmnopqrstuv"

enum {
  WIDTH = 5,
};

enum {
  PART_KIND,
  PART_COLUMNS,
  PART_ROWS,
  PART_DUCKS,
  PART_DATA,
  N_PARTS,
};

/* The part of a link after the site's address, or NULL when the word is no such link. */
static const char *
find_query(const char *word)
{
  const char *mark = strchr(word, '?');
  const char *query = mark != NULL ? mark + 1 : word;

  if (g_ascii_strncasecmp(query, "starbattle", strlen("starbattle")) == 0 &&
      (g_ascii_strncasecmp(query + strlen("starbattle"), "_edit/", strlen("_edit/")) == 0 ||
       strspn(query + strlen("starbattle"), "/%") > 0))
    return query;
  if (mark != NULL && (strstr(word, "puzz.link/") != NULL || strstr(word, "pzv.jp/") != NULL))
    return query;
  return NULL;
}

gboolean
sdy_puzzlink_recognise(const char *word)
{
  return find_query(word) != NULL;
}

/* The square that has the nth wall below it, counted row by row. */
static SdySquare
lower_wall(int n, int size)
{
  return (SdySquare){ n / size, n % size };
}

static gint64
read_number(const char *text)
{
  gint64 number = -1;

  g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL);
  return number;
}

static gboolean
check_header(char **parts, GError **error)
{
  const char *kind = parts[PART_KIND] != NULL ? parts[PART_KIND] : "";

  if (strcmp(kind, "starbattle") != 0 && strcmp(kind, "starbattle_edit") != 0) {
    g_autofree char *shown = sdy_excerpt(kind, -1);

    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           _("The link is to another kind of puzzle, “%s”, not to “starbattle”."),
                           shown);
  }
  if (g_strv_length(parts) < N_PARTS || read_number(parts[PART_COLUMNS]) < 0 ||
      read_number(parts[PART_ROWS]) < 0)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           _("The link is too short: it needs columns, rows, ducks and data."));

  const int columns = (int) read_number(parts[PART_COLUMNS]);
  const int rows = (int) read_number(parts[PART_ROWS]);
  if (columns != rows)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           _("The grid is not square: it is %d wide and %d high."), columns, rows);
  return sdy_check_size(rows, error) && sdy_check_ducks(read_number(parts[PART_DUCKS]), error);
}

static gboolean
read_walls(const char *data, SdyWalls *walls, GError **error)
{
  const int count = walls->size * (walls->size - 1);
  const int half = (count + WIDTH - 1) / WIDTH;
  guint8 bits[SDY_MAX_WALL_BITS];

  if (!sdy_wall_bits_read(data, 2 * half, ALPHABET, WIDTH, bits, error) ||
      !sdy_wall_bits_check_end(data, 2 * half, error))
    return FALSE;

  for (int n = 0; n < count; n++) {
    if (bits[n])
      sdy_set_add(&walls->right, sdy_right_wall(n, walls->size));
    if (bits[half * WIDTH + n])
      sdy_set_add(&walls->below, lower_wall(n, walls->size));
  }
  return TRUE;
}

SdyPond *
sdy_puzzlink_read(const char *word, GError **error)
{
  g_autofree char *query = g_ascii_strdown(find_query(word), -1);

  /* Sites and mail programs add parameters of their own, and escape the slashes. */
  query[strcspn(query, "&#")] = '\0';
  g_autofree char *plain = g_uri_unescape_string(query, NULL);
  g_auto(GStrv) parts = g_strsplit(plain != NULL ? plain : query, "/", N_PARTS + 1);

  if (!check_header(parts, error))
    return NULL;

  SdyWalls walls = { .size = (int) read_number(parts[PART_ROWS]) };
  if (!read_walls(parts[PART_DATA], &walls, error))
    return NULL;
  return sdy_walls_to_pond(&walls, (int) read_number(parts[PART_DUCKS]), error);
}

char *
sdy_puzzlink_write(const SdyPond *pond, GError **error)
{
  guint8 right[SDY_MAX_WALL_BITS];
  guint8 below[SDY_MAX_WALL_BITS];
  SdyWalls walls;

  if (!sdy_walls_from_pond(&walls, pond, error))
    return NULL;

  const int count = walls.size * (walls.size - 1);
  for (int n = 0; n < count; n++) {
    right[n] = sdy_set_has(&walls.right, sdy_right_wall(n, walls.size));
    below[n] = sdy_set_has(&walls.below, lower_wall(n, walls.size));
  }

  GString *link = g_string_new("https://puzz.link/p?starbattle/");
  g_string_append_printf(link, "%d/%d/%d/", walls.size, walls.size, sdy_pond_get_ducks(pond));
  sdy_wall_bits_write(link, right, count, ALPHABET, WIDTH);
  sdy_wall_bits_write(link, below, count, ALPHABET, WIDTH);
  return g_string_free(link, FALSE);
}
