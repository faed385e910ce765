/* Counting a band of neighbouring lines when patches lie partly inside it and partly outside. */
#pragma once

#include "sdy-room.h"

typedef struct {
  SdyUnitSet lines;
  Bits squares;
  int need;
} Band;

/* The ducks that each patch can put in a band at most, or must at least. */
typedef struct {
  gboolean at_least;
  guint8 shares[SDY_MAX_SIZE];
  int total;
  guint32 split; /* the patches with open squares on both sides */
} Tally;

static Tally
tally_band(const Board *board, const Band *band, gboolean at_least)
{
  const Chart *chart = board->chart;
  Tally tally = { .at_least = at_least };

  for (int patch = 0; patch < chart->size; patch++) {
    const int unit = SDY_UNIT_PATCH * chart->size + patch;
    const Bits inside = bits_and(open_in(board, unit), band->squares);
    const Bits outside = bits_minus(open_in(board, unit), band->squares);
    int share = board->need[unit];

    if (!bits_any(inside))
      continue;
    if (bits_any(outside)) {
      share = at_least ? share - room_in(chart, outside, share) : room_in(chart, inside, share);
      tally.split |= 1U << patch;
    }
    tally.shares[patch] = share;
    tally.total += share;
  }
  return tally;
}

static Finding
finding_from_tally(const Board *board, SdyTechnique technique, const Band *band, const Tally *tally)
{
  Finding finding = {
    .technique = technique,
    .reason = { .subject = band->lines, .needed = band->need, .at_least = tally->at_least },
    .evidence = bits_and(board->open, band->squares),
  };

  memcpy(finding.reason.shares, tally->shares, sizeof tally->shares);
  return finding;
}

/* What the other patches cannot supply, this one must; what they must supply, this one cannot. */
static void
examine_share(Board *board, const Band *band, const Tally *tally, int patch)
{
  const int unit = SDY_UNIT_PATCH * board->chart->size + patch;
  const int rest = band->need - (tally->total - tally->shares[patch]);
  const int quota = tally->at_least ? board->need[unit] - rest : rest;

  if (quota <= 0)
    return;

  const Bits squares = open_in(board, unit);
  Finding finding = finding_from_tally(board, SDY_TECHNIQUE_OVERLAP, band, tally);
  finding.reason.other = only_unit(board->chart, unit);
  finding.reason.shares[patch] = 0;
  finding.reason.quota = quota;
  finding.reason.whole_quota = quota == board->need[unit];
  finding.evidence =
      tally->at_least ? bits_minus(squares, band->squares) : bits_and(squares, band->squares);
  if (finding.reason.whole_quota)
    report_settled(board, finding, NO_BITS, bits_minus(squares, finding.evidence));
  else
    press(board, &finding, quota);
}

static void
examine_band(Board *board, SdyUnitSet lines, Bits squares, gboolean at_least)
{
  const Band band = { lines, squares, need_of(board, lines) };
  const Tally tally = tally_band(board, &band, at_least);
  const int ducks_left = board->ducks_left;

  if (at_least ? tally.total > band.need : tally.total < band.need) {
    Finding finding = finding_from_tally(board, SDY_TECHNIQUE_IMBALANCE, &band, &tally);

    report(board, &finding);
    return;
  }
  FOR_EACH_MEMBER (patch, tally.split) {
    /* A new duck makes the tally stale. */
    if (board->ducks_left == ducks_left)
      examine_share(board, &band, &tally, patch);
  }
}

/* A band that starts or ends with a full line says no more than the band without it. */
static void
examine_bands_from(Board *board, SdyUnitKind kind, int first)
{
  const Chart *chart = board->chart;
  const gint8 *need = board->need + kind * chart->size;
  SdyUnitSet lines = { kind, 0 };
  Bits squares = NO_BITS;

  for (int last = first; last < chart->size && need[first] > 0 && !board->broken; last++) {
    lines.members |= 1U << last;
    squares = bits_or(squares, chart->units[kind * chart->size + last]);
    if (need[last] > 0) {
      examine_band(board, lines, squares, FALSE);
      examine_band(board, lines, squares, TRUE);
    }
  }
}

static void
try_overlap(Board *board)
{
  /* With one duck to a unit, counting has already found all that this would. */
  if (board->chart->ducks == 1)
    return;
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int first = 0; first < board->chart->size; first++)
      examine_bands_from(board, kind, first);
  }
}
