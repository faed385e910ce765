#include "sdy-sheet.h"

#include "sdy-cover.h"
#include "sdy-duck.h"
#include "sdy-pen.h"
#include "sdy-shape.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

/* Lengths are in points on A4; other paper is scaled to the same shorter side. */
#define A4_WIDTH 595.276
#define A4_HEIGHT 841.89
#define MARGIN 44.0
#define GAP 22.0
#define HEADING_HEIGHT 32.0
#define FOOTER_HEIGHT 14.0

enum {
  ANSWERS_PER_PAGE = 12,
};

struct SdySheet {
  char *title;
  SdySheetStyle style;
  gboolean has_links;
  GPtrArray *puzzles;
  GPtrArray *answers; /* the puzzles that have a solution */
};

typedef struct {
  SdyPuzzle *const *puzzles;
  int count;
} Puzzles;

gboolean
sdy_sheet_can_hold(int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

void
sdy_paper_get_size(SdyPaper paper, double *width, double *height)
{
  *width = paper == SDY_PAPER_LETTER ? 8.5 * 72 : A4_WIDTH;
  *height = paper == SDY_PAPER_LETTER ? 11 * 72 : A4_HEIGHT;
}

SdySheet *
sdy_sheet_new(const SdySheetStyle *style)
{
  g_return_val_if_fail(sdy_sheet_can_hold(style->per_page), NULL);

  SdySheet *self = g_new(SdySheet, 1);
  *self =
      (SdySheet){ g_utf8_make_valid(style->title != NULL ? style->title : "SoDuckYou", -1), *style,
                  FALSE, g_ptr_array_new_with_free_func((GDestroyNotify) sdy_puzzle_free),
                  g_ptr_array_new() };
  self->style.title = self->title;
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
sdy_sheet_add(SdySheet *self, const SdySheetPond *pond)
{
  SdyPuzzle *puzzle = sdy_puzzle_new(self->puzzles->len + 1, pond);

  g_ptr_array_add(self->puzzles, puzzle);
  if (pond->figure.solution != NULL)
    g_ptr_array_add(self->answers, puzzle);
  self->has_links = self->has_links || pond->link != NULL;
}

const char *
sdy_sheet_get_title(const SdySheet *self)
{
  return self->title;
}

static int
count_pages(const GPtrArray *puzzles, int per_page)
{
  return ((int) puzzles->len + per_page - 1) / per_page;
}

static int
get_first_answer_page(const SdySheet *self)
{
  return (self->style.cover ? 1 : 0) + count_pages(self->puzzles, self->style.per_page);
}

int
sdy_sheet_get_n_pages(const SdySheet *self)
{
  return get_first_answer_page(self) + count_pages(self->answers, ANSWERS_PER_PAGE);
}

static Puzzles
get_slice(const GPtrArray *list, int per_page, int page)
{
  return (Puzzles){ (SdyPuzzle *const *) list->pdata + page * per_page,
                    MIN(per_page, (int) list->len - page * per_page) };
}

/* The ducks to a unit on all of the ponds, or 0 when they differ. */
static int
common_ducks(Puzzles all)
{
  const int ducks = all.count > 0 ? sdy_pond_get_ducks(all.puzzles[0]->pond) : 1;

  for (int i = 1; i < all.count; i++) {
    if (sdy_pond_get_ducks(all.puzzles[i]->pond) != ducks)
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

/* Adds a sentence for split patches and one for holes, if any of the ponds has them. */
static void
say_oddities(Puzzles all, GString *text)
{
  gboolean split = FALSE;
  gboolean holes = FALSE;

  for (int i = 0; i < all.count; i++) {
    split = split || sdy_pond_has_split_patch(all.puzzles[i]->pond);
    holes = holes || sdy_pond_has_holes(all.puzzles[i]->pond);
  }
  if (split)
    g_string_append_printf(text, " %s", _("Areas with the same letter are one patch."));
  if (holes)
    g_string_append_printf(text, " %s", _("A lily pad is in no patch, and no duck may sit on it."));
}

static void
paint_rules(cairo_t *cr, Puzzles page, SdyBox *box)
{
  g_autofree char *aim = say_aim(common_ducks(page));
  g_autoptr(GString) patches = g_string_new(_("A patch is an area inside thick lines."));

  say_oddities(page, patches);
  const char *const rules[] = { aim, _("No two ducks may touch, not even at a corner."),
                                patches->str };
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    sdy_box_cut_top(box, sdy_page_show_text(cr, rules[i], (SdyTextStyle){ 10.5, .lines = 3 },
                                            (SdyBox){ box->x, box->y, box->width })
                                 .height +
                             1);
}

/* The grades are named only when each comes in one stretch, as in a booklet that climbs. */
static char *
say_contents(Puzzles all)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree char *count = g_strdup_printf(ngettext("%d pond", "%d ponds", all.count), all.count);
  g_autoptr(GString) grades = g_string_new(count);

  for (int i = 0; i < all.count; i++) {
    char *grade = all.puzzles[i]->grade;

    if (i > 0 && strcmp(grade, all.puzzles[i - 1]->grade) == 0)
      continue;
    if (*grade == '\0' || !g_hash_table_add(seen, grade))
      return g_steal_pointer(&count);
    g_string_append_printf(grades, " · %s", grade);
  }
  return g_string_free(g_steal_pointer(&grades), FALSE);
}

static void
paint_cover(const SdySheet *self, cairo_t *cr, SdyBox box)
{
  const Puzzles all = get_slice(self->puzzles, (int) self->puzzles->len, 0);
  const int ducks = common_ducks(all);
  g_autofree char *contents = say_contents(all);
  g_autoptr(GString) note = g_string_new(NULL);

  if (ducks == 0)
    g_string_append(
        note, _("Where a pond says “2 ducks” or more, each row, column and patch has that many."));
  else if (ducks > 1)
    g_string_append_printf(note,
                           ngettext("In this booklet, every row, column and patch has %d duck.",
                                    "In this booklet, every row, column and patch has %d ducks.",
                                    ducks),
                           ducks);
  say_oddities(all, note);
  sdy_paint_cover(
      cr, &(SdyCover){ self->title, contents, g_strchug(note->str), self->style.colour }, box);
}

static void
paint_heading(const SdySheet *self, cairo_t *cr, gboolean answers, SdyBox box)
{
  const double duck = 28;
  const SdyBox corner = { box.x + box.width - 170, box.y, 170 };
  const gboolean has_corner = answers || !self->style.cover;

  sdy_paint_duck(
      cr, (SdyDuck){ .plumage = self->style.colour ? SDY_PLUMAGE_YELLOW : SDY_PLUMAGE_BLACK },
      box.x - 2, box.y - 3, duck);
  sdy_box_cut_left(&box, duck + 3);
  sdy_page_show_text(cr, self->title, (SdyTextStyle){ 18, TRUE },
                     (SdyBox){ box.x, box.y, box.width - (has_corner ? corner.width + GAP : 0) });
  if (answers)
    /* Translators: heads the printed pages that show the solutions. */
    sdy_page_show_text(cr, _("Answers"), (SdyTextStyle){ 18, .alignment = PANGO_ALIGN_RIGHT },
                       corner);
  else if (has_corner)
    sdy_page_show_name_line(cr, 10, (SdyBox){ corner.x, corner.y + 8, corner.width });
}

/* The number of columns that gives the largest ponds, on upright or sideways paper. */
static int
choose_columns(SdyBox box, SdyPuzzleLook look, int places)
{
  double best_length = 0;
  int best = 1;

  for (int columns = 1; columns <= places; columns++) {
    const double length =
        sdy_puzzle_measure(look, sdy_box_get_cell(box, columns, places / columns, GAP, 0));

    if (places % columns == 0 && length > best_length) {
      best_length = length;
      best = columns;
    }
  }
  return best;
}

static void
paint_ponds(const SdySheet *self, cairo_t *cr, int page, SdyBox box)
{
  const SdyPuzzleLook look = { page >= get_first_answer_page(self), self->style.colour,
                               self->has_links };
  const int places = look.answers ? ANSWERS_PER_PAGE : self->style.per_page;
  const Puzzles content =
      look.answers ? get_slice(self->answers, places, page - get_first_answer_page(self))
                   : get_slice(self->puzzles, places, self->style.cover ? page - 1 : page);
  g_autofree char *footer =
      g_strdup_printf(_("Page %d of %d"), page + 1, sdy_sheet_get_n_pages(self));

  paint_heading(self, cr, look.answers, box);
  sdy_box_cut_top(&box, HEADING_HEIGHT);
  if (!look.answers && !self->style.cover)
    paint_rules(cr, content, &box);
  sdy_box_cut_top(&box, GAP / 2);

  const SdyBox ponds = { box.x, box.y, box.width, box.height - FOOTER_HEIGHT };
  const int columns = choose_columns(ponds, look, places);
  for (int i = 0; i < content.count; i++)
    sdy_puzzle_paint(content.puzzles[i], cr, look,
                     sdy_box_get_cell(ponds, columns, places / columns, GAP, i));
  sdy_page_show_text(cr, footer, (SdyTextStyle){ 8.5, .alignment = PANGO_ALIGN_CENTER },
                     (SdyBox){ box.x, box.y + box.height, box.width });
}

void
sdy_sheet_draw_page(const SdySheet *self, cairo_t *cr, int page, double width, double height)
{
  g_return_if_fail(page >= 0 && page < sdy_sheet_get_n_pages(self));

  const double scale = fmin(width, height) / A4_WIDTH;
  const SdyBox box = { MARGIN, MARGIN, width / scale - 2 * MARGIN, height / scale - 2 * MARGIN };

  cairo_save(cr);
  sdy_page_follow_language(cr, width);
  cairo_scale(cr, scale, scale);
  if (page == 0 && self->style.cover)
    paint_cover(self, cr, box);
  else
    paint_ponds(self, cr, page, box);
  cairo_restore(cr);
}

GBytes *
sdy_sheet_to_pdf(const SdySheet *self, SdyPaper paper)
{
  GByteArray *file = g_byte_array_new();
  double width, height;

  sdy_paper_get_size(paper, &width, &height);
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
