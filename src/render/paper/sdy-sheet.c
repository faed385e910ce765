#include "sdy-sheet.h"

#include "sdy-duck.h"
#include "sdy-figure.h"
#include "sdy-pen.h"
#include "sdy-shape.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

/* Lengths are in points on A4; other paper is scaled to the same shorter side. */
#define A4_WIDTH 595.276
#define A4_HEIGHT 841.89
#define MARGIN 44.0
#define GAP 22.0
#define HEADING_HEIGHT 32.0
#define LABEL_HEIGHT 30.0
#define FOOTER_HEIGHT 14.0
#define LARGEST_SQUARE 100.0

enum {
  FEWEST_ANSWERS_PER_PAGE = 4,
};

typedef struct {
  guint number;
  char *name;
  char *caption;
  SdyPond *pond;
  SdySquareSet solution;
} Puzzle;

struct SdySheet {
  char *title;
  int per_page;
  gboolean with_answers;
  GPtrArray *puzzles;
  GPtrArray *answers; /* the puzzles that have a solution */
};

typedef struct {
  gboolean answers;
  int places;
  Puzzle *const *puzzles;
  int count;
} Page;

typedef struct {
  double x, y, width, height;
} Box;

typedef struct {
  double size;
  gboolean bold;
  gboolean wraps;
  PangoAlignment alignment;
} Style;

gboolean
sdy_sheet_can_hold(int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

static void
free_puzzle(gpointer data)
{
  Puzzle *puzzle = data;

  g_free(puzzle->name);
  g_free(puzzle->caption);
  sdy_pond_unref(puzzle->pond);
  g_free(puzzle);
}

SdySheet *
sdy_sheet_new(const char *title, int per_page, gboolean with_answers)
{
  g_return_val_if_fail(sdy_sheet_can_hold(per_page), NULL);

  SdySheet *self = g_new(SdySheet, 1);
  *self =
      (SdySheet){ g_utf8_make_valid(title != NULL ? title : "SoDuckYou", -1), per_page,
                  with_answers, g_ptr_array_new_with_free_func(free_puzzle), g_ptr_array_new() };
  return self;
}

void
sdy_sheet_free(SdySheet *self)
{
  g_free(self->title);
  g_ptr_array_unref(self->answers);
  g_ptr_array_unref(self->puzzles);
  g_free(self);
}

void
sdy_sheet_add(SdySheet *self, const char *name, const char *caption, const SdyPond *pond,
              const SdySquareSet *solution)
{
  Puzzle *puzzle = g_new(Puzzle, 1);

  *puzzle = (Puzzle){ self->puzzles->len + 1, g_strdup(name),
                      g_strdup(caption != NULL ? caption : ""), sdy_pond_ref(pond) };
  g_ptr_array_add(self->puzzles, puzzle);
  if (solution != NULL && self->with_answers) {
    puzzle->solution = *solution;
    g_ptr_array_add(self->answers, puzzle);
  }
}

static int
answers_per_page(const SdySheet *self)
{
  return MAX(self->per_page, FEWEST_ANSWERS_PER_PAGE);
}

static int
count_pages(const GPtrArray *puzzles, int per_page)
{
  return ((int) puzzles->len + per_page - 1) / per_page;
}

int
sdy_sheet_get_n_pages(const SdySheet *self)
{
  return count_pages(self->puzzles, self->per_page) +
         count_pages(self->answers, answers_per_page(self));
}

static Page
get_page(const SdySheet *self, int index)
{
  const int puzzle_pages = count_pages(self->puzzles, self->per_page);
  const gboolean answers = index >= puzzle_pages;
  const GPtrArray *list = answers ? self->answers : self->puzzles;
  const int places = answers ? answers_per_page(self) : self->per_page;
  const int first = (answers ? index - puzzle_pages : index) * places;

  return (Page){ answers, places, (Puzzle *const *) list->pdata + first,
                 MIN(places, (int) list->len - first) };
}

/* Shows plain text at the top of the box, and returns the room that it took. */
static Box
show_text(cairo_t *cr, const char *text, Style style, Box box)
{
  PangoContext *context = pango_cairo_create_context(cr);
  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_from_string("Adwaita Sans,Cantarell,Sans");
  PangoRectangle extents;

  pango_context_set_round_glyph_positions(context, FALSE);
  pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
  pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, pango_units_from_double(box.width));
  pango_layout_set_alignment(layout, style.alignment);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, style.wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text, -1);
  /* Pango mirrors right-to-left text's alignment, which would part a name from its number. */
  if (!style.wraps && style.alignment != PANGO_ALIGN_CENTER &&
      pango_layout_get_direction(layout, 0) == PANGO_DIRECTION_RTL)
    pango_layout_set_alignment(layout, PANGO_ALIGN_RIGHT - style.alignment);
  pango_layout_get_extents(layout, NULL, &extents);

  /* By the baseline, which a fallback font for another script would otherwise move. */
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_move_to(cr, box.x,
                box.y + style.size - pango_units_to_double(pango_layout_get_baseline(layout)));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  pango_font_description_free(font);
  g_object_unref(layout);
  g_object_unref(context);
  return (Box){ box.x, box.y, pango_units_to_double(extents.width),
                pango_units_to_double(extents.height) };
}

static void
cut_top(Box *box, double height)
{
  box->y += height;
  box->height -= height;
}

static void
cut_left(Box *box, double width)
{
  box->x += width;
  box->width -= width;
}

static void
paint_name_line(cairo_t *cr, Box box)
{
  /* Translators: on a printed page, before the line where a pupil writes their name. */
  const Box label = show_text(cr, _("Name:"), (Style){ 10 }, box);

  cairo_set_line_width(cr, 0.5);
  sdy_pen_line(cr, box.x + label.width + 5, box.y + 11, box.x + box.width, box.y + 11);
  cairo_stroke(cr);
}

static void
paint_heading(cairo_t *cr, const SdySheet *self, const Page *page, Box box)
{
  const double duck = 28;
  const Box corner = { box.x + box.width - 170, box.y + 8, 170 };

  sdy_paint_duck(cr, (SdyDuck){ .plumage = SDY_PLUMAGE_BLACK }, box.x - 2, box.y - 3, duck);
  cut_left(&box, duck + 3);
  box.width -= corner.width + GAP;
  show_text(cr, self->title, (Style){ 18, TRUE }, box);
  if (page->answers)
    /* Translators: heads the printed pages that show the solutions. */
    show_text(cr, _("Answers"), (Style){ 18, .alignment = PANGO_ALIGN_RIGHT },
              (Box){ corner.x, box.y, corner.width });
  else
    paint_name_line(cr, corner);
}

/* The ducks to a unit on all of the page's ponds, or 0 when they differ. */
static int
common_ducks(const Page *page)
{
  const int ducks = sdy_pond_get_ducks(page->puzzles[0]->pond);

  for (int i = 1; i < page->count; i++) {
    if (sdy_pond_get_ducks(page->puzzles[i]->pond) != ducks)
      return 0;
  }
  return ducks;
}

static char *
say_aim(int ducks)
{
  if (ducks == 0)
    return g_strdup(
        _("Draw one duck in every row, column and patch, or as many as it says above the pond."));
  return g_strdup_printf(
      ngettext("Draw ducks so that every row, every column and every patch has exactly %d duck.",
               "Draw ducks so that every row, every column and every patch has exactly %d ducks.",
               ducks),
      ducks);
}

static const char *
say_patches(const Page *page)
{
  for (int i = 0; i < page->count; i++) {
    if (sdy_pond_has_split_patch(page->puzzles[i]->pond))
      return _("A patch is an area inside thick lines. Areas with the same letter are one patch.");
  }
  return _("A patch is an area inside thick lines.");
}

/* NULL when the page has no holes. */
static const char *
say_holes(const Page *page)
{
  for (int i = 0; i < page->count; i++) {
    if (sdy_pond_has_holes(page->puzzles[i]->pond))
      return _("A lily pad is in no patch, and no duck may sit on it.");
  }
  return NULL;
}

static void
paint_rules(cairo_t *cr, const Page *page, Box *box)
{
  g_autofree char *aim = say_aim(common_ducks(page));
  const char *const rules[] = { aim, _("No two ducks may touch, not even at a corner."),
                                say_patches(page), say_holes(page) };

  for (gsize i = 0; i < G_N_ELEMENTS(rules) && rules[i] != NULL; i++)
    cut_top(box, show_text(cr, rules[i], (Style){ 10.5, .wraps = TRUE }, *box).height + 1);
}

static void
paint_puzzle(cairo_t *cr, const Puzzle *puzzle, gboolean answer, Box place)
{
  const double room = fmin(place.width, place.height - LABEL_HEIGHT);
  const double length = fmin(room, sdy_pond_get_size(puzzle->pond) * LARGEST_SQUARE);
  /* Any height to spare goes mostly below, where a pupil can make notes. */
  Box label = { place.x + (place.width - length) / 2,
                place.y + (place.height - LABEL_HEIGHT - room) / 4, length };
  g_autofree char *number = g_strdup_printf("%u.", puzzle->number);

  cairo_save(cr);
  cairo_translate(cr, label.x, label.y + LABEL_HEIGHT);
  sdy_paint_figure(cr, &(SdyFigure){ puzzle->pond, answer ? &puzzle->solution : NULL },
                   SDY_THEME_PAPER, length);
  cairo_restore(cr);

  cut_left(&label, show_text(cr, number, (Style){ 11.5, TRUE }, label).width + 5);
  show_text(cr, puzzle->name, (Style){ 11.5, TRUE }, label);
  cut_top(&label, 15);
  show_text(cr, puzzle->caption, (Style){ 9 }, label);
}

static Box
get_place(Box box, int places, int columns, int index)
{
  const int rows = places / columns;
  const int row = index / columns;
  const double width = (box.width - (columns - 1) * GAP) / columns;
  const double height = (box.height - (rows - 1) * GAP) / rows;

  return (Box){ box.x + (index % columns) * (width + GAP), box.y + row * (height + GAP), width,
                height };
}

/* The number of columns that gives the largest ponds, on upright or sideways paper. */
static int
choose_columns(Box box, int places)
{
  double best_length = 0;
  int best = 1;

  for (int columns = 1; columns <= places; columns++) {
    const Box place = get_place(box, places, columns, 0);
    const double length = fmin(place.width, place.height - LABEL_HEIGHT);

    if (places % columns == 0 && length > best_length) {
      best_length = length;
      best = columns;
    }
  }
  return best;
}

static void
paint_footer(cairo_t *cr, int index, int count, Box box)
{
  g_autofree char *text = g_strdup_printf(_("Page %d of %d"), index + 1, count);

  cut_top(&box, box.height);
  show_text(cr, text, (Style){ 8.5, .alignment = PANGO_ALIGN_CENTER }, box);
}

void
sdy_sheet_draw_page(const SdySheet *self, cairo_t *cr, int page, double width, double height)
{
  g_return_if_fail(page >= 0 && page < sdy_sheet_get_n_pages(self));

  const Page content = get_page(self, page);
  const double scale = fmin(width, height) / A4_WIDTH;
  Box box = { MARGIN, MARGIN, width / scale - 2 * MARGIN, height / scale - 2 * MARGIN };

  cairo_save(cr);
  cairo_scale(cr, scale, scale);
  paint_heading(cr, self, &content, box);
  cut_top(&box, HEADING_HEIGHT);
  if (!content.answers)
    paint_rules(cr, &content, &box);
  cut_top(&box, GAP / 2);

  const Box ponds = { box.x, box.y, box.width, box.height - FOOTER_HEIGHT };
  const int columns = choose_columns(ponds, content.places);
  for (int i = 0; i < content.count; i++)
    paint_puzzle(cr, content.puzzles[i], content.answers,
                 get_place(ponds, content.places, columns, i));
  paint_footer(cr, page, sdy_sheet_get_n_pages(self), box);
  cairo_restore(cr);
}

GBytes *
sdy_sheet_to_pdf(const SdySheet *self, SdyPaper paper)
{
  const double width = paper == SDY_PAPER_LETTER ? 8.5 * 72 : A4_WIDTH;
  const double height = paper == SDY_PAPER_LETTER ? 11 * 72 : A4_HEIGHT;
  GByteArray *file = g_byte_array_new();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(sdy_append_to_bytes, file, width, height);
  cairo_t *cr = cairo_create(surface);

  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "SoDuckYou");
  for (int page = 0; page < sdy_sheet_get_n_pages(self); page++) {
    sdy_sheet_draw_page(self, cr, page, width, height);
    cairo_show_page(cr);
  }
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(file);
}
