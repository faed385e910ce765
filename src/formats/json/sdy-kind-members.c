#include "sdy-kind-members.h"

#include "sdy-json-scanner.h"

/* From best to worst. */
typedef enum {
  MEMBER_FITS,
  MEMBER_MISFITS,
  MEMBER_HAS_OTHER_SHAPE,
} Fit;

/* Reads 2, 2.0 and "2". A number that no pond has room for becomes SDY_MAX_SIZE. */
static gboolean
read_whole_number(SdySpan value, int *number)
{
  const SdySpan digits = sdy_span_trim(value, "\" ");
  char *end = NULL;
  const double read = g_ascii_strtod(digits.start, &end);
  const gboolean is_small = read >= 0 && read < SDY_MAX_SIZE;

  *number = is_small ? (int) read : SDY_MAX_SIZE;
  return digits.length > 0 && end == digits.start + digits.length &&
         strspn(digits.start, "-.0123456789") >= digits.length && (*number == read || !is_small);
}

static gboolean
read_square(SdySpan pair, SdySquare *square)
{
  SdySpan item;

  return *pair.start == '[' && sdy_json_next(&pair, &item) &&
         read_whole_number(item, &square->row) && sdy_json_next(&pair, &item) &&
         read_whole_number(item, &square->col) && !sdy_json_next(&pair, &item);
}

static Fit
read_squares(const SdyPond *pond, SdySpan list, SdySquareSet *squares)
{
  Fit fit = MEMBER_FITS;
  SdySpan pair;

  if (list.length == 0 || *list.start == 'n') /* missing, or null */
    return MEMBER_FITS;
  if (*list.start != '[')
    return MEMBER_HAS_OTHER_SHAPE;
  while (sdy_json_next(&list, &pair)) {
    SdySquare square;

    if (!read_square(pair, &square))
      return MEMBER_HAS_OTHER_SHAPE;
    if (sdy_square_is_inside(square, sdy_pond_get_size(pond)) &&
        sdy_pond_get_symbol(pond, square) != SDY_HOLE)
      sdy_set_add(squares, square);
    else
      fit = MEMBER_MISFITS;
  }
  return fit;
}

static Fit
read_givens(const SdyPond *pond, SdySpan object, SdyGivens *givens)
{
  if (*object.start != '{')
    return MEMBER_HAS_OTHER_SHAPE;

  const Fit ducks = read_squares(pond, sdy_json_find_member(object, "ducks"), &givens->ducks);
  const Fit crosses = read_squares(pond, sdy_json_find_member(object, "crosses"), &givens->crosses);
  const SdySquareSet both = sdy_set_both(&givens->ducks, &givens->crosses);
  const Fit lists = MAX(ducks, crosses);

  return lists == MEMBER_FITS && !sdy_set_is_empty(&both) ? MEMBER_MISFITS : lists;
}

static Fit
read_patch_ducks(const SdyPond *pond, SdySpan value, int *ducks)
{
  if (!read_whole_number(value, ducks))
    return MEMBER_HAS_OTHER_SHAPE;
  return *ducks >= 1 && *ducks <= sdy_pond_get_ducks(pond) ? MEMBER_FITS : MEMBER_MISFITS;
}

SdyPond *
sdy_pond_with_kind_members(const SdyPond *pond, const char *extras, const char **misfit)
{
  const SdySpan members = sdy_span_of(extras);
  SdyGivens givens = { 0 };
  int ducks = 0;
  const Fit given = read_givens(pond, sdy_json_find_member(members, "given"), &givens);
  const Fit patches = read_patch_ducks(pond, sdy_json_find_member(members, "patch_ducks"), &ducks);

  if (misfit != NULL && (given == MEMBER_MISFITS || patches == MEMBER_MISFITS))
    *misfit = given == MEMBER_MISFITS ? "given" : "patch_ducks";
  if (given != MEMBER_FITS && patches != MEMBER_FITS && !sdy_pond_has_givens(pond) &&
      !sdy_pond_has_small_patches(pond))
    return sdy_pond_ref(pond);

  g_autoptr(SdyPond) counted =
      sdy_pond_with_patch_ducks(pond, patches == MEMBER_FITS ? ducks : sdy_pond_get_ducks(pond));
  return sdy_pond_with_givens(counted, given == MEMBER_FITS ? &givens : NULL);
}

static void
append_squares(GString *out, const char *before, const char *name, const SdySquareSet *squares)
{
  const char *comma = "";

  if (sdy_set_is_empty(squares))
    return;
  g_string_append_printf(out, "%s\"%s\": [", before, name);
  SDY_FOR_EACH_IN_SET (square, squares) {
    g_string_append_printf(out, "%s[%d, %d]", comma, square.row, square.col);
    comma = ", ";
  }
  g_string_append_c(out, ']');
}

void
sdy_json_append_givens(GString *out, const SdyPond *pond)
{
  const SdyGivens *givens = sdy_pond_get_givens(pond);

  if (!sdy_pond_has_givens(pond))
    return;
  append_squares(out, "{", "ducks", &givens->ducks);
  append_squares(out, sdy_set_is_empty(&givens->ducks) ? "{" : ", ", "crosses", &givens->crosses);
  g_string_append_c(out, '}');
}
