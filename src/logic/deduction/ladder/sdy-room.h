/* The techniques that ask whether ducks fit in some squares without touching. */
#pragma once

#include "sdy-findings.h"

enum {
  SPARE_SEATS = 2, /* how many more than needed are worth finding, to clear suspects early */
};

/* Seats as many ducks on `squares` as fit without touching, but no more than `limit`.
 *
 * The neighbours of the first square all touch each other, except the one below and to its left.
 * So some best seating uses one of those two squares, and there is seldom a choice to make. */
static int
seat(const Chart *chart, Bits squares, int limit, Bits *seats)
{
  int count = 0;

  *seats = NO_BITS;
  for (; count < limit && bits_any(squares); count++) {
    const int first = bits_first(squares);
    const int rival = first + chart->size - 1;
    const Bits neighbours = bits_and(squares, near(chart, first));

    if (count + 1 < limit && chart->index_of[first][SDY_UNIT_COLUMN] > 0 &&
        bits_has(neighbours, rival) && !bits_within(neighbours, near(chart, rival))) {
      const int left = limit - count - 1;
      Bits rest;
      Bits rival_rest;
      const int more = seat(chart, bits_minus(squares, neighbours), left, &rest);
      const gboolean rival_wins =
          more < left &&
          seat(chart, bits_minus(squares, near(chart, rival)), more + 1, &rival_rest) > more;

      rest = rival_wins ? bits_with(rival_rest, rival) : bits_with(rest, first);
      *seats = bits_or(*seats, rest);
      return count + 1 + more + rival_wins;
    }
    *seats = bits_with(*seats, first);
    squares = bits_minus(squares, neighbours);
  }
  return count;
}

static inline int
room_in(const Chart *chart, Bits squares, int limit)
{
  Bits seats;

  return seat(chart, squares, limit, &seats);
}

/* The squares that every seating of `count` ducks uses, given one seating. */
static Bits
find_forced(const Chart *chart, Bits squares, int count, Bits suspects)
{
  Bits forced = NO_BITS;

  for (int square; (square = bits_pop(&suspects)) != NO_SQUARE;) {
    Bits seats;

    if (seat(chart, bits_without(squares, square), count, &seats) < count)
      forced = bits_with(forced, square);
    else
      suspects = bits_and(suspects, seats);
  }
  return forced;
}

/* The squares where a duck would unseat more than `spare` of `seats`. */
static inline Bits
threats_to(const Board *board, Bits seats, int spare)
{
  Bits more_than[SPARE_SEATS + 1] = { 0 };

  FOR_EACH_BIT (square, seats) {
    const Bits threats = bits_without(shadow_of(board, square), square);

    more_than[2] = bits_or(more_than[2], bits_and(more_than[1], threats));
    more_than[1] = bits_or(more_than[1], bits_and(more_than[0], threats));
    more_than[0] = bits_or(more_than[0], threats);
  }
  return more_than[spare];
}

/* The open squares where a duck would leave `squares` without room for `count`. Such a duck spoils
 * every seating, so each seating that is found clears most of the suspects. */
static Bits
find_crowders(const Board *board, Bits squares, int count, Bits seats, int spare)
{
  Bits suspects = bits_and(board->open, threats_to(board, seats, spare));
  Bits crowders = NO_BITS;

  for (int square; (square = bits_pop(&suspects)) != NO_SQUARE;) {
    const Bits own = bits_and(squares, bits_of(square));
    const int others = count - bits_any(own);

    if (seat(board->chart, bits_minus(squares, shadow_of(board, square)), others, &seats) < others)
      crowders = bits_with(crowders, square);
    else
      suspects = bits_and(suspects, threats_to(board, bits_or(seats, own), 0));
  }
  return crowders;
}

/* Reports what follows when the finding's evidence must hold `count` ducks. */
static void
press(Board *board, Finding *finding, int count)
{
  const Bits squares = finding->evidence;
  Bits seats;
  const int room = seat(board->chart, squares, count + SPARE_SEATS, &seats);

  if (room < count) {
    finding->technique = SDY_TECHNIQUE_NO_ROOM;
    finding->reason.available = room;
    report(board, finding);
    return;
  }

  const Bits forced = room == count ? find_forced(board->chart, squares, count, seats) : NO_BITS;
  const Bits crowders = find_crowders(board, squares, count, seats, room - count);
  if (bits_any(bits_or(forced, crowders)))
    report_settled(board, *finding, forced, crowders);
}

static Finding
finding_about(const Board *board, SdyTechnique technique, SdyUnitSet subject)
{
  return (Finding){
    .technique = technique,
    .reason = { .subject = subject, .needed = need_of(board, subject) },
    .evidence = bits_and(board->open, squares_of(board->chart, subject)),
  };
}

/* Last square and tight fit: the ducks that a unit cannot do without. */
static inline void
examine_fit(Board *board, int unit)
{
  const int need = board->need[unit];
  const Bits squares = open_in(board, unit);

  if (need == 0 || (need == 1 && bits_any(bits_without(squares, bits_first(squares)))))
    return;

  Bits seats;
  const int room = seat(board->chart, squares, need + 1, &seats);
  const Bits forced = room == need ? find_forced(board->chart, squares, need, seats) : NO_BITS;
  if (room >= need && !bits_any(forced))
    return;

  const SdyTechnique technique = room < need                   ? SDY_TECHNIQUE_NO_ROOM
                                 : bits_within(squares, seats) ? SDY_TECHNIQUE_LAST_SQUARE
                                                               : SDY_TECHNIQUE_TIGHT_FIT;
  Finding finding = finding_about(board, technique, only_unit(board->chart, unit));
  finding.reason.available = room;
  if (room < need)
    report(board, &finding);
  else
    report_settled(board, finding, forced, NO_BITS);
}

static void
try_fit(Board *board)
{
  const Chart *chart = board->chart;
  const Bits stirred = begin_scan(board, SCAN_FIT);

  for (int unit = 0; unit < N_KINDS * chart->size && !board->broken; unit++) {
    if (bits_meet(chart->units[unit], stirred))
      examine_fit(board, unit);
  }
}

/* A unit's last duck is crowded out by the squares that threaten all of its open ones. */
static inline Bits
find_common_threats(const Board *board, Bits squares)
{
  Bits threats = bits_minus(board->open, squares);

  for (int square; bits_any(threats) && (square = bits_pop(&squares)) != NO_SQUARE;)
    threats = bits_and(threats, shadow_of(board, square));
  return threats;
}

static inline void
examine_crowding(Board *board, int unit)
{
  const int need = board->need[unit];
  const Bits squares = open_in(board, unit);
  Bits crowders = NO_BITS;
  Bits seats;

  if (need == 1 && bits_any(squares)) {
    crowders = find_common_threats(board, squares);
  } else if (need > 1) {
    const int spare = seat(board->chart, squares, need + SPARE_SEATS, &seats) - need;

    crowders = spare >= 0 ? find_crowders(board, squares, need, seats, spare) : NO_BITS;
  }

  if (bits_any(crowders))
    report_settled(board,
                   finding_about(board, SDY_TECHNIQUE_CROWDING, only_unit(board->chart, unit)),
                   NO_BITS, crowders);
}

static void
try_crowding(Board *board)
{
  const Bits stirred = begin_scan(board, SCAN_CROWDING);

  for (int unit = 0; unit < N_KINDS * board->chart->size; unit++) {
    if (bits_meet(board->chart->units[unit], stirred))
      examine_crowding(board, unit);
  }
}

static void
examine_squeeze(Board *board, SdyUnitSet lines)
{
  const int first = first_unit(board->chart, lines);

  if (board->need[first] > 0 && board->need[first + 1] > 0) {
    Finding finding = finding_about(board, SDY_TECHNIQUE_SQUEEZE, lines);

    press(board, &finding, finding.reason.needed);
  }
}

static void
try_squeeze(Board *board)
{
  const Bits stirred = begin_scan(board, SCAN_SQUEEZE);

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int line = 0; line + 1 < board->chart->size && !board->broken; line++) {
      const SdyUnitSet lines = { kind, 3U << line };

      if (bits_meet(squares_of(board->chart, lines), stirred))
        examine_squeeze(board, lines);
    }
  }
}
