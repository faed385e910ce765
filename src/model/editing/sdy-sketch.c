#include "sdy-sketch.h"

SdySketch *
sdy_sketch_new(const SdyPond *pond)
{
  SdySketch *sketch = g_new0(SdySketch, 1);

  sketch->pond = sdy_pond_ref(pond);
  sketch->wanted_ducks = sdy_pond_get_ducks(pond);
  for (gsize letter = 0; letter < sizeof sketch->first_letter; letter++)
    sketch->first_letter[letter] = (char) letter;
  return sketch;
}

void
sdy_sketch_free(gpointer sketch)
{
  SdySketch *self = sketch;

  sdy_set_pond(&self->pond, NULL);
  sdy_set_pond(&self->margin, NULL);
  g_free(self);
}

gboolean
sdy_sketch_equal(gconstpointer a, gconstpointer b)
{
  return sdy_pond_equal(((const SdySketch *) a)->pond, ((const SdySketch *) b)->pond);
}

SdySketch *
sdy_sketch_start_over(const SdySketch *sketch, const SdyPond *pond)
{
  SdySketch *next = g_new0(SdySketch, 1);

  next->pond = sdy_pond_ref(pond);
  next->wanted_ducks = sdy_pond_get_ducks(pond);
  memcpy(next->first_letter, sketch->first_letter, sizeof next->first_letter);
  return next;
}

SdySketch *
sdy_sketch_with_pond(const SdySketch *sketch, const SdyPond *pond)
{
  SdySketch *next = sdy_sketch_start_over(sketch, pond);

  next->wanted_ducks = sketch->wanted_ducks;
  sdy_set_pond(&next->margin, sketch->margin);
  return next;
}

SdySketch *
sdy_sketch_with_paint(const SdySketch *sketch, const SdySquareSet *squares, char symbol)
{
  g_autoptr(SdyPond) pond = sdy_pond_with_paint(sketch->pond, squares, symbol);

  return sdy_sketch_with_pond(sketch, pond);
}

SdySketch *
sdy_sketch_with_help(const SdySketch *sketch, const SdyPond *pond)
{
  SdySketch *next = sdy_sketch_with_pond(sketch, pond);

  next->helped = sdy_pond_get_differences(sketch->pond, pond);
  return next;
}

SdySketch *
sdy_sketch_with_ducks(const SdySketch *sketch, int ducks)
{
  g_autoptr(SdyPond) pond = sdy_pond_with_ducks(sketch->pond, ducks);
  SdySketch *next = sdy_sketch_with_pond(sketch, pond);

  next->wanted_ducks = ducks;
  return next;
}

/* The pond laid over its margin, at the largest size that it has had or `least`. */
static SdyPond *
with_margin(const SdySketch *sketch, int least)
{
  const SdyPond *under = sketch->margin != NULL ? sketch->margin : sketch->pond;
  const int size = MAX(sdy_pond_get_size(under), least);
  g_autoptr(SdyPond) grown = sdy_pond_resize(under, size);
  char symbols[SDY_MAX_SQUARES + 1];

  g_strlcpy(symbols, sdy_pond_get_symbols(grown), sizeof symbols);
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(sketch->pond))
    symbols[sdy_square_index(square, size)] = sdy_pond_get_symbol(sketch->pond, square);
  return sdy_pond_new(size, sketch->wanted_ducks, symbols);
}

SdySketch *
sdy_sketch_resize(const SdySketch *sketch, int size)
{
  g_autoptr(SdyPond) whole = with_margin(sketch, size);
  g_autoptr(SdyPond) cut = sdy_pond_resize(whole, size);
  g_autoptr(SdyPond) pond =
      sdy_pond_with_ducks(cut, MIN(sketch->wanted_ducks, sdy_max_ducks_for_size(size)));
  SdySketch *next = sdy_sketch_with_pond(sketch, pond);

  sdy_set_pond(&next->margin, size < sdy_pond_get_size(whole) ? whole : NULL);
  return next;
}

SdySketch *
sdy_sketch_transform(const SdySketch *sketch, SdySymmetry symmetry)
{
  g_autoptr(SdyPond) pond = sdy_pond_transform(sketch->pond, symmetry);
  SdySketch *next = sdy_sketch_with_pond(sketch, pond);

  next->symmetry = symmetry;
  return next;
}

static SdyPond *
substitute(const SdyPond *pond, const char new_letter[128])
{
  char symbols[SDY_MAX_SQUARES + 1];

  g_strlcpy(symbols, sdy_pond_get_symbols(pond), sizeof symbols);
  for (char *symbol = symbols; *symbol != '\0'; symbol++)
    *symbol = new_letter[(guchar) *symbol];
  return sdy_pond_new(sdy_pond_get_size(pond), sdy_pond_get_ducks(pond), symbols);
}

/* Letters that are not in view are renamed too, so that no hidden patch merges with another. */
static void
choose_new_letters(const SdyPond *pond, char new_letter[128])
{
  int used = 0;

  new_letter[SDY_UNPAINTED] = SDY_UNPAINTED;
  for (const char *symbol = sdy_pond_get_symbols(pond); *symbol != '\0'; symbol++) {
    if (new_letter[(guchar) *symbol] == '\0')
      new_letter[(guchar) *symbol] = sdy_symbol_for_index(used++);
  }
  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    if (new_letter[(guchar) sdy_symbol_for_index(i)] == '\0')
      new_letter[(guchar) sdy_symbol_for_index(i)] = sdy_symbol_for_index(used++);
  }
}

SdySketch *
sdy_sketch_reletter(const SdySketch *sketch)
{
  char new_letter[128] = { 0 };

  choose_new_letters(sketch->pond, new_letter);

  g_autoptr(SdyPond) pond = substitute(sketch->pond, new_letter);
  g_autoptr(SdyPond) margin =
      sketch->margin != NULL ? substitute(sketch->margin, new_letter) : NULL;
  SdySketch *next = sdy_sketch_with_pond(sketch, pond);

  sdy_set_pond(&next->margin, margin);
  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    const guchar letter = (guchar) sdy_symbol_for_index(i);

    next->first_letter[(guchar) new_letter[letter]] = sketch->first_letter[letter];
  }
  return next;
}
