#include "sdy-puzzlink.h"

#include "sdy-format-error.h"
#include "sdy-pond-checks.h"
#include "sdy-pzpr.h"
#include "sdy-wall-sets.h"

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

/* The text after a kind that is ours, or NULL. */
static const char *
skip_kind(const char *text)
{
  if (g_ascii_strncasecmp(text, "starbattle", strlen("starbattle")) != 0)
    return NULL;
  text += strlen("starbattle");
  if (g_ascii_strncasecmp(text, "_edit", strlen("_edit")) == 0 ||
      g_ascii_strncasecmp(text, "_play", strlen("_play")) == 0)
    text += strlen("_edit");
  return text;
}

/* The text after "v:/" or "v:NAME/", which says that the puzzle has variant rules; or all of it. */
static const char *
skip_variant(const char *text)
{
  const char *slash = g_str_has_prefix(text, "v:") ? strchr(text, '/') : NULL;

  return slash != NULL ? slash + 1 : text;
}

/* The part of a link that holds the puzzle, or NULL when the word is no such link. */
static const char *
find_query(const char *word)
{
  const char *mark = strchr(word, '?');
  const char *query = mark != NULL ? mark + 1 : word;

  /* Settings such as "type=editor&" may come first. */
  while (query[strcspn(query, "=/%&")] == '=' && query[strcspn(query, "&/")] == '&')
    query = strchr(query, '&') + 1;

  const char *rest = skip_kind(skip_variant(query));
  if (rest != NULL && strspn(rest, "/%") > 0)
    return query;
  if (mark != NULL && (strstr(word, "puzz.link/") != NULL || strstr(word, "pzv.jp/") != NULL ||
                       sdy_pzpr_recognise(skip_variant(query))))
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

  if (g_strcmp0(skip_kind(kind), "") != 0) {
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
  return sdy_check_square(columns, rows, error) &&
         sdy_check_ducks(read_number(parts[PART_DUCKS]), error);
}

static gboolean
read_walls(const char *data, SdyWallSets *walls, GError **error)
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

static SdyPond *
read_path(char *path, GError **error)
{
  if (sdy_pzpr_recognise(path))
    return sdy_pzpr_read(g_strdelimit(path, "/", '\n'), error);

  g_auto(GStrv) parts = g_strsplit(path, "/", N_PARTS + 1);
  if (!check_header(parts, error))
    return NULL;

  SdyWallSets walls = { .size = (int) read_number(parts[PART_ROWS]) };
  if (!read_walls(parts[PART_DATA], &walls, error))
    return NULL;
  return sdy_wall_sets_to_pond(&walls, (int) read_number(parts[PART_DUCKS]), error);
}

/* The mark of a variant stands first, or after the kind. */
static gboolean
remove_variant(GString *path)
{
  const char *mark =
      g_str_has_prefix(path->str, "v:") ? path->str : path->str + strcspn(path->str, "/");

  mark += *mark == '/';

  const gssize length = skip_variant(mark) - mark;
  g_string_erase(path, mark - path->str, length);
  return length > 0;
}

SdyPond *
sdy_puzzlink_read(const char *word, SdyCollector *collector, GError **error)
{
  g_autofree char *query = g_ascii_strdown(find_query(word), -1);

  /* Sites and mail programs add parameters of their own, and escape the slashes. */
  query[strcspn(query, "&#")] = '\0';
  g_autofree char *plain = g_uri_unescape_string(query, NULL);
  g_autoptr(GString) path =
      g_string_new(plain != NULL && g_utf8_validate(plain, -1, NULL) ? plain : query);
  const gboolean is_variant = remove_variant(path);
  SdyPond *pond = read_path(path->str, error);

  if (pond != NULL && is_variant)
    sdy_collector_warn(
        collector,
        _("A puzz.link puzzle is marked as a variant. Its own rules are not in the link, so it is read with the usual ones."));
  return pond;
}

char *
sdy_puzzlink_write(const SdyPond *pond, GError **error)
{
  guint8 right[SDY_MAX_WALL_BITS];
  guint8 below[SDY_MAX_WALL_BITS];
  SdyWallSets walls;

  if (!sdy_wall_sets_from_pond(&walls, pond, error) || !sdy_wall_sets_check_no_holes(&walls, error))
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
