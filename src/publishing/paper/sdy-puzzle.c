#include "sdy-puzzle.h"

#include "sdy-figure.h"
#include "sdy-pen.h"
#include "sdy-pond-set.h"
#include "sdy-sentences.h"

#include <glib/gi18n.h>
#include <math.h>

#define LABEL_HEIGHT 30.0
#define ANSWER_LABEL_HEIGHT 20.0
#define LINK_HEIGHT 21.0
#define LARGEST_SQUARE 100.0

enum {
  DEEP_BLUE = 0x0b6e8a,
  GREY = 0x4a4a4a,
};

static double
get_room_for_words(SdyPuzzleLook look)
{
  return look.answers ? ANSWER_LABEL_HEIGHT : LABEL_HEIGHT + (look.links ? LINK_HEIGHT : 0);
}

double
sdy_puzzle_measure(SdyPuzzleLook look, SdyBox cell)
{
  return fmin(cell.width, cell.height - get_room_for_words(look));
}

/* The number in white on a disc, which widens for a long one. Returns its width. */
static double
paint_number(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, double height, SdyBox box)
{
  g_autofree char *number = g_strdup_printf("%u", self->number);
  const double width = fmax(height, height * (0.25 + 0.38 * (double) strlen(number)));

  sdy_pen_rounded_box(cr, box.x, box.y, width, height, height / 2);
  sdy_pen_set_rgb(cr, look.colour ? DEEP_BLUE : 0, 1);
  cairo_fill(cr);
  sdy_page_show_text(cr, number,
                     (SdyTextStyle){ 0.52 * height, TRUE, 1, PANGO_ALIGN_CENTER, 0xffffff },
                     (SdyBox){ box.x - height, box.y, width + 2 * height, height });
  return width;
}

/* A pond with no name of its own is headed by its grade. */
static void
paint_label(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, SdyBox box)
{
  const gboolean named = !sdy_name_is_made_up(sdy_level_get_name(self->level));
  const char *name = named ? sdy_level_get_name(self->level) : "";
  g_autofree char *size = sdy_say_size_in_full(sdy_level_get_pond(self->level));
  g_autofree char *details =
      g_strjoin(" · ", size, named && *self->grade != '\0' ? self->grade : NULL, NULL);

  if (look.answers) {
    sdy_box_cut_left(&box, paint_number(self, cr, look, 17, box) + 4);
    sdy_box_cut_top(&box, 3);
    sdy_page_show_text(cr, name, (SdyTextStyle){ 8.5 }, box);
    return;
  }

  sdy_box_cut_left(&box, paint_number(self, cr, look, 23, box) + 7);
  sdy_box_cut_top(&box, -1.5);
  sdy_page_show_text(cr, named ? name : self->grade, (SdyTextStyle){ 11.5, TRUE }, box);
  sdy_box_cut_top(&box, 15);
  sdy_page_show_text(cr, details, (SdyTextStyle){ 8.5, .colour = GREY }, box);
}

/* The address is printed to be typed, unless it is too long for that. */
static void
paint_link(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, SdyBox box)
{
  const char *scheme_end = strstr(self->link, "://");
  const char *address = scheme_end != NULL ? scheme_end + strlen("://") : self->link;
  const SdyTextStyle style = { 6.5, FALSE, 2, PANGO_ALIGN_CENTER, look.colour ? DEEP_BLUE : GREY };
  g_autofree char *escaped = g_uri_escape_string(self->link, ":/?#&=+%", FALSE);
  g_autofree char *attributes = g_strdup_printf("uri='%s'", escaped);
  /* A line may break only after the last slash, so that no hyphen is added to the data. */
  const char *data = strrchr(address, '/');
  const gboolean fits = data != NULL &&
                        sdy_page_text_fits(cr, data, (SdyTextStyle){ style.size }, box.width) &&
                        sdy_page_text_fits(cr, address, style, box.width);

  cairo_tag_begin(cr, CAIRO_TAG_LINK, attributes);
  sdy_page_show_text(cr, fits ? address : _("Play this pond in a browser"), style, box);
  cairo_tag_end(cr, CAIRO_TAG_LINK);
}

void
sdy_puzzle_paint(const SdyPuzzle *self, cairo_t *cr, SdyPuzzleLook look, SdyBox cell)
{
  const SdyPond *pond = sdy_level_get_pond(self->level);
  const double room = sdy_puzzle_measure(look, cell);
  const double length = fmin(room, sdy_pond_get_size(pond) * LARGEST_SQUARE);
  /* Any height to spare goes mostly below, where a pupil can make notes. */
  SdyBox box = { cell.x + (cell.width - length) / 2,
                 cell.y + (cell.height - get_room_for_words(look) - room) / 4, length };

  paint_label(self, cr, look, box);
  sdy_box_cut_top(&box, look.answers ? ANSWER_LABEL_HEIGHT : LABEL_HEIGHT);
  cairo_save(cr);
  sdy_page_enter_box(cr, box);
  sdy_paint_figure(
      cr,
      &(SdyFigure){ pond, look.answers ? &self->solution : NULL,
                    look.colour ? &sdy_level_get_details(self->level)->colours : NULL },
      look.colour ? SDY_THEME_LIGHT : SDY_THEME_PAPER, length);
  cairo_restore(cr);
  if (!look.answers && self->link != NULL)
    paint_link(self, cr, look, (SdyBox){ cell.x, box.y + length + 4, cell.width });
}
