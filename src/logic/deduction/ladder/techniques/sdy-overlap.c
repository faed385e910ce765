#include "sdy-overlap.h"

#include "sdy-finders.h"
#include "sdy-room.h"

typedef struct {
  SdyUnitSet lines;
  Bits squares;
  int need;
} Band;

/* The ducks that each patch can put in a band at most, or must at least. */
typedef struct {
  gboolean at_least;
  guint8 of_patch[SDY_MAX_SIZE];
  int total;
  guint32 split; /* the patches with open squares on both sides */
} Shares;

static Shares
count_shares(const Board *board, const Band *band, gboolean at_least)
{
  const PondMasks *masks = board->masks;
  Shares shares = { .at_least = at_least };

  for (int patch = 0; patch < masks->size; patch++) {
    const int unit = SDY_UNIT_PATCH * masks->size + patch;
    const Bits inside = bits_and(open_in(board, unit), band->squares);
    const Bits outside = bits_minus(open_in(board, unit), band->squares);
    int share = board->need[unit];

    if (!bits_any(inside))
      continue;
    if (bits_any(outside)) {
      share = at_least ? share - room_in(masks, outside, share) : room_in(masks, inside, share);
      shares.split |= 1U << patch;
    }
    shares.of_patch[patch] = share;
    shares.total += share;
  }
  return shares;
}

static Inference
inference_from_shares(const Board *board, SdyTechnique technique, const Band *band,
                      const Shares *shares)
{
  Inference inference = {
    .technique = technique,
    .reason = { .subject = band->lines, .needed = band->need, .at_least = shares->at_least },
    .evidence = bits_and(board->open, band->squares),
  };

  memcpy(inference.reason.shares, shares->of_patch, sizeof shares->of_patch);
  return inference;
}

/* What the other patches cannot supply, this one must; what they must supply, this one cannot. */
static void
examine_share(Board *board, const Band *band, const Shares *shares, int patch)
{
  const int unit = SDY_UNIT_PATCH * board->masks->size + patch;
  const int rest = band->need - (shares->total - shares->of_patch[patch]);
  const int quota = shares->at_least ? board->need[unit] - rest : rest;

  if (quota <= 0)
    return;

  const Bits squares = open_in(board, unit);
  Inference inference = inference_from_shares(board, SDY_TECHNIQUE_OVERLAP, band, shares);
  inference.reason.other = only_unit(board->masks, unit);
  inference.reason.shares[patch] = 0;
  inference.reason.quota = quota;
  inference.reason.whole_quota = quota == board->need[unit];
  inference.evidence =
      shares->at_least ? bits_minus(squares, band->squares) : bits_and(squares, band->squares);
  if (inference.reason.whole_quota)
    report_settled(board, &inference, NO_BITS, bits_minus(squares, inference.evidence));
  else
    examine_room(board, &inference, quota);
}

static void
examine_band(Board *board, SdyUnitSet lines, Bits squares, gboolean at_least)
{
  /* Unpainted squares can make up for what the patches cannot supply. */
  if (!at_least && bits_meet(bits_and(squares, board->open), board->masks->unpainted))
    return;

  const Band band = { lines, squares, need_of(board, lines) };
  const Shares shares = count_shares(board, &band, at_least);
  const int ducks_left = board->ducks_left;

  if (at_least ? shares.total > band.need : shares.total < band.need) {
    Inference inference = inference_from_shares(board, SDY_TECHNIQUE_IMBALANCE, &band, &shares);

    report(board, &inference);
    return;
  }
  FOR_EACH_MEMBER (patch, shares.split) {
    /* A new duck puts the shares out of date. */
    if (board->ducks_left == ducks_left)
      examine_share(board, &band, &shares, patch);
  }
}

void
examine_overlap(Board *board, SdyUnitSet lines, gboolean at_least)
{
  examine_band(board, lines, squares_of(board->masks, lines), at_least);
}

/* A band that starts or ends with a full line says no more than the band without it. */
static void
examine_bands_from(Board *board, SdyUnitKind kind, int first)
{
  const PondMasks *masks = board->masks;
  const gint8 *need = board->need + kind * masks->size;
  SdyUnitSet lines = { kind, 0 };
  Bits squares = NO_BITS;

  for (int last = first; last < masks->size && need[first] > 0 && !board->contradicted; last++) {
    lines.members |= 1U << last;
    squares = bits_or(squares, masks->units[kind * masks->size + last]);
    if (need[last] > 0) {
      examine_band(board, lines, squares, FALSE);
      examine_band(board, lines, squares, TRUE);
    }
  }
}

void
find_overlap(Board *board)
{
  /* With one duck to a unit, counting has already found all that this would. */
  if (board->masks->ducks == 1)
    return;
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int first = 0; first < board->masks->size; first++)
      examine_bands_from(board, kind, first);
  }
}
