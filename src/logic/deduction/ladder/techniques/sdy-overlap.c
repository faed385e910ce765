/* Overlap: counting a band of neighbouring lines that patches lie partly inside. */
#include "sdy-bands.h"
#include "sdy-finders.h"
#include "sdy-fitting.h"

/* With least shares the patches need ducks and the band is the room. With greatest shares it is the
 * other way round. */
static Inference
count_of(const Band *band, guint64 patches, gboolean at_least)
{
  const Side lines = { band->lines };
  const Side others = { some_units(SDY_UNIT_PATCH, patches) };

  return (Inference){ SDY_TECHNIQUE_OVERLAP, SDY_FORM_COUNT, at_least ? others : lines,
                      at_least ? lines : others };
}

/* What the other patches cannot supply, this one must; what they must supply, this one cannot. */
static void
examine_share(Board *board, const Band *band, const Shares *shares, gboolean at_least, int patch)
{
  const int unit = SDY_UNIT_PATCH * board->masks->size + patch;
  const int rest = band->need - (shares->total - shares->of_patch[patch]);
  const int quota = at_least ? board->need[unit] - rest : rest;

  if (quota <= 0)
    return;

  const guint64 own = G_GUINT64_CONSTANT(1) << patch;
  const gboolean is_whole = quota == board->need[unit];
  const Bits squares = board->masks->units[unit];
  const Bits part =
      at_least ? bits_minus(squares, band->squares) : bits_and(squares, band->squares);
  Inference inference = count_of(
      band, is_whole != at_least ? shares->counted | own : shares->counted & ~own, at_least);

  if (is_whole) {
    report_settled(board, &inference, NO_BITS, bits_minus(open_in(board, unit), part));
  } else {
    inference.form = SDY_FORM_PART_FIT;
    inference.part = part;
    examine_room(board, &inference, bits_and(part, board->open), quota);
  }
}

static void
examine_shares(Board *board, const Band *band, gboolean at_least)
{
  const Shares *shares = at_least ? &band->least : &band->most;
  const int spare = at_least ? band->need - shares->total : shares->total - band->need;
  const int ducks_left = board->ducks_left;

  if (spare < 0) {
    Inference inference = count_of(band, shares->counted, at_least);

    inference.technique = SDY_TECHNIQUE_IMBALANCE;
    report(board, &inference);
    return;
  }
  FOR_EACH_MEMBER (patch, spare < board->masks->ducks ? band->split : 0) {
    /* A new duck puts the shares out of date. */
    if (board->ducks_left == ducks_left)
      examine_share(board, band, shares, at_least, patch);
  }
}

static gboolean
examine_band(const Band *band, gpointer data)
{
  Board *board = data;
  const int ducks_left = board->ducks_left;

  /* Squares in no patch can make up for what the patches cannot supply. */
  if (!bits_meet(bits_and(band->squares, board->open), board->masks->without_patch))
    examine_shares(board, band, FALSE);
  if (board->ducks_left == ducks_left)
    examine_shares(board, band, TRUE);
  return board->ducks_left == ducks_left && !board->contradicted;
}

void
find_overlap(Board *board)
{
  /* With one duck to a line, counting has already found all that this would. */
  if (board->masks->ducks > 1)
    for_each_band(board, examine_band, board);
}
