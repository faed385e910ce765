/* Turns a supposition that is known to fail into a short trail of findings that shows why. */
#pragma once

#include "sdy-climb.h"

static inline GArray *
findings_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Finding));
}

static inline const Finding *
finding_at(const GArray *findings, guint index)
{
  return &g_array_index(findings, Finding, index);
}

/* A copy of the board that lists what is found on it, and stays as it is. */
static Board
observe(const Board *board, GArray *findings)
{
  Board observer = *board;

  observer.findings = findings;

  g_array_set_size(findings, 0);
  return observer;
}

static void
collect(const Board *board, Rung rung, GArray *findings)
{
  Board observer = observe(board, findings);

  rungs[rung].try(&observer);
}

/* How hard a finding is to see, compared with others. */
static int
effort_of(const Finding *finding)
{
  const SdyReason *reason = &finding->reason;
  const int units = count_size(reason->subject, reason->other);
  const int gain = bits_any(finding->ducks) ? 12 : MIN(bits_count(finding->crosses), 8);

  return (int) finding->technique * 10000 + units * 100 + reason->needed * 6 +
         MIN(bits_count(finding->evidence), 30) * 2 - gain -
         (reason->subject.kind == SDY_UNIT_PATCH) - reason->whole_quota * 150;
}

/* The easiest of the contradictions or of the other findings; NULL when there is none. */
static const Finding *
easiest(const GArray *findings, gboolean contradiction)
{
  const Finding *best = NULL;

  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = finding_at(findings, i);

    if (sdy_technique_is_contradiction(finding->technique) == contradiction &&
        (best == NULL || effort_of(finding) < effort_of(best)))
      best = finding;
  }
  return best;
}

static const Finding *
find_contradiction(const Board *board, Rung top, GArray *findings)
{
  const Finding *found = NULL;

  for (Rung rung = RUNG_FIT; rung <= top && found == NULL; rung++) {
    if (rung != RUNG_CROWDING && rung != RUNG_PAIR) {
      collect(board, rung, findings);
      found = easiest(findings, TRUE);
    }
  }
  return found;
}

/* Looks again at the units of an earlier finding, on a board where it may no longer hold. */
static const Finding *
find_again(const Board *board, const Finding *earlier, GArray *findings)
{
  const SdyReason *reason = &earlier->reason;
  Board observer = observe(board, findings);

  if (reason->other.members != 0)
    examine_count(&observer, reason->subject, reason->other);
  else if (__builtin_popcount(reason->subject.members) == 2)
    examine_squeeze(&observer, reason->subject);
  else if (earlier->technique == SDY_TECHNIQUE_CROWDING)
    examine_crowding(&observer, first_unit(board->chart, reason->subject));
  else
    examine_fit(&observer, first_unit(board->chart, reason->subject));

  for (guint i = 0; i < findings->len; i++) {
    Finding *finding = &g_array_index(findings, Finding, i);

    finding->trimmed = earlier->trimmed;
    if (earlier->trimmed)
      finding->crosses = bits_and(finding->crosses, earlier->crosses);
    if (sdy_technique_is_contradiction(finding->technique) ||
        bits_meet(finding->ducks, earlier->ducks) || bits_meet(finding->crosses, earlier->crosses))
      return finding;
  }
  return NULL;
}

/* Applies those of `findings` that still hold, but for the one at `skip`, and adds them to `trail`.
 * Returns whether they ended in a contradiction. */
static gboolean
replay(Board *board, const GArray *findings, guint skip, GArray *trail)
{
  g_autoptr(GArray) scratch = findings_new();

  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = i == skip ? NULL : find_again(board, finding_at(findings, i), scratch);

    if (finding == NULL)
      continue;
    g_array_append_vals(trail, finding, 1);
    if (sdy_technique_is_contradiction(finding->technique))
      return TRUE;
    apply(board, finding);
  }
  return FALSE;
}

/* Works in waves, so that the nearest dead end is the one found. NULL if there is none. */
static GArray *
follow(Board board, Rung top)
{
  g_autoptr(GArray) trail = findings_new();
  g_autoptr(GArray) wave = findings_new();

  while (!g_cancellable_is_cancelled(board.cancellable)) {
    const Finding *end = find_contradiction(&board, top, wave);

    if (end != NULL)
      return g_array_append_vals(g_steal_pointer(&trail), end, 1);

    g_array_set_size(wave, 0);
    for (Rung rung = RUNG_FIT; rung <= top && wave->len == 0; rung++)
      collect(&board, rung, wave);
    if (wave->len == 0)
      break;
    if (replay(&board, wave, G_MAXUINT, trail))
      return g_steal_pointer(&trail);
  }
  return NULL;
}

/* Replaces `trail` by its replay, if that still reaches a dead end. */
static gboolean
retrace(Board board, GArray **trail, guint skip)
{
  g_autoptr(GArray) replayed = findings_new();

  if (g_cancellable_is_cancelled(board.cancellable) || !replay(&board, *trail, skip, replayed))
    return FALSE;
  g_array_unref(*trail);
  *trail = g_steal_pointer(&replayed);
  return TRUE;
}

/* Drops every finding that the dead end can be reached without. */
static void
shorten(const Board *start, GArray **trail)
{
  for (guint skip = (*trail)->len - 1; skip-- > 0;) {
    if (retrace(*start, trail, skip))
      skip = MIN(skip, (*trail)->len - 1);
  }
}

/* Drops the crosses that play no part, from the findings whose sentences list them. */
static void
trim(const Board *start, GArray **trail)
{
  for (guint i = 0; i < (*trail)->len; i++) {
    if (finding_at(*trail, i)->reason.other.members != 0)
      continue;
    FOR_EACH_BIT (square, finding_at(*trail, i)->crosses) {
      if (i >= (*trail)->len)
        return;

      Finding *finding = &g_array_index(*trail, Finding, i);
      const Bits crosses = finding->crosses;
      finding->trimmed = TRUE;
      finding->crosses = bits_without(crosses, square);
      if (!retrace(*start, trail, G_MAXUINT))
        finding->crosses = crosses;
    }
  }
}

/* How much there is to read. A forced duck takes one short sentence, and the rest take more. */
static int
length_of(const GArray *trail)
{
  int length = 0;

  for (guint i = 0; i < trail->len; i++) {
    const Finding *finding = finding_at(trail, i);
    const int units = count_size(finding->reason.subject, finding->reason.other);

    length += (bits_any(finding->crosses) ? 3 : 1) + units;
  }
  return length;
}
