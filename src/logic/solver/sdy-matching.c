#include "sdy-matching.h"

/* A flow of ducks from the lines of one axis to their partners: patches, or the crossing lines. */
typedef struct {
  int axis;
  SdyUnitKind partner_kind;
  guint64 unfilled;               /* the partners that take more ducks */
  guint64 can_send[SDY_MAX_SIZE]; /* by line, the partners with which it has room left */
  guint32 senders[SDY_MAX_UNITS]; /* by partner, the lines that send it a duck */
  guint8 needs[SDY_MAX_UNITS];    /* by partner */
  guint8 room[SDY_MAX_SIZE][SDY_MAX_UNITS];
  guint8 sent[SDY_MAX_SIZE][SDY_MAX_UNITS];
} Flow;

static inline guint32
shared_squares(const Flow *flow, const SdySearchBoard *board, int line, int partner)
{
  return flow->partner_kind == SDY_UNIT_PATCH
             ? sdy_search_board_patch_line(board, partner, flow->axis, line)
             : board->open[flow->axis][line] & 1U << partner;
}

static void
connect_line(Flow *flow, const SdySearchBoard *board, int line)
{
  for (guint32 rest = board->open[flow->axis][line]; rest != 0;) {
    const int place = __builtin_ctz(rest);
    const int partner = flow->partner_kind == SDY_UNIT_PATCH
                            ? board->masks->patch_at[flow->axis][line][place]
                            : place;
    const guint32 shared = shared_squares(flow, board, line, partner);

    flow->room[line][partner] = sdy_bits_room(shared);
    flow->sent[line][partner] = 0;
    flow->can_send[line] |= sdy_bit(partner);
    rest &= ~shared;
  }
}

static inline void
send_duck(Flow *flow, int line, int partner)
{
  flow->senders[partner] |= 1U << line;
  if (++flow->sent[line][partner] == flow->room[line][partner])
    flow->can_send[line] &= ~sdy_bit(partner);
}

static inline void
take_back_duck(Flow *flow, int line, int partner)
{
  flow->can_send[line] |= sdy_bit(partner);
  if (--flow->sent[line][partner] == 0)
    flow->senders[partner] &= ~(1U << line);
}

/* Finds a partner for one more duck of a line, moving the ducks of unvisited lines to make way. */
static gboolean
augment(Flow *flow, int line, guint32 *visited)
{
  const guint64 direct = flow->can_send[line] & flow->unfilled;

  if (direct != 0) {
    const int partner = __builtin_ctzll(direct);

    send_duck(flow, line, partner);
    if (--flow->needs[partner] == 0)
      flow->unfilled &= ~sdy_bit(partner);
    return TRUE;
  }
  *visited |= 1U << line;
  SDY_FOR_EACH_BIT (partner, flow->can_send[line]) {
    for (guint32 others; (others = flow->senders[partner] & ~*visited) != 0;) {
      const int other = __builtin_ctz(others);

      if (augment(flow, other, visited)) {
        take_back_duck(flow, other, partner);
        send_duck(flow, line, partner);
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* For each line, the lines that it can displace a duck of, directly or through others. */
static void
find_reach(const Flow *flow, guint32 lines, guint32 reach[static 32])
{
  SDY_FOR_EACH_BIT (line, lines) {
    reach[line] = 1U << line;
    SDY_FOR_EACH_BIT (partner, flow->can_send[line])
      reach[line] |= flow->senders[partner];
  }
  SDY_FOR_EACH_BIT (via, lines) {
    const guint32 onward = reach[via];

    /* A fixed length and no branch let the compiler use vector instructions. */
    for (int line = 0; line < 32; line++)
      reach[line] |= onward & -((reach[line] >> via) & 1U);
  }
}

/* A line can take up a new partner only if the ducks that it displaces can go round in a cycle
 * and fill the gap that it leaves. */
static void
prune_by_cycles(const Flow *flow, SdySearchBoard *board)
{
  const guint32 lines = board->unfilled[flow->axis];
  guint32 reach[32] = { 0 };

  find_reach(flow, lines, reach);
  SDY_FOR_EACH_BIT (partner, board->unfilled[flow->partner_kind]) {
    guint32 displaced = 0;

    SDY_FOR_EACH_BIT (sender, flow->senders[partner])
      displaced |= reach[sender];
    SDY_FOR_EACH_BIT (line, lines & ~displaced)
      sdy_search_board_close(board, flow->axis, line, shared_squares(flow, board, line, partner));
  }
}

static gboolean
match(SdySearchBoard *board, int axis, SdyUnitKind partner_kind, SdyUnit *failed)
{
  Flow flow;

  flow.axis = axis;
  flow.partner_kind = partner_kind;
  flow.unfilled = board->unfilled[partner_kind];
  memset(flow.can_send, 0, sizeof flow.can_send);
  memset(flow.senders, 0, sizeof flow.senders);
  memcpy(flow.needs, board->needs[partner_kind], sizeof flow.needs);
  SDY_FOR_EACH_BIT (line, board->unfilled[axis]) {
    connect_line(&flow, board, line);
    for (int duck = 0; duck < board->needs[axis][line]; duck++) {
      if (!augment(&flow, line, &(guint32){ 0 })) {
        *failed = (SdyUnit){ axis, line };
        return FALSE;
      }
    }
  }
  prune_by_cycles(&flow, board);
  return TRUE;
}

gboolean
sdy_matching_prune(SdySearchBoard *board, SdyUnit *failed)
{
  /* Rows against columns seldom adds anything, so it runs only when the others are at a loss. */
  return match(board, SDY_UNIT_ROW, SDY_UNIT_PATCH, failed) &&
         match(board, SDY_UNIT_COLUMN, SDY_UNIT_PATCH, failed) &&
         (sdy_search_board_has_changed(board) ||
          match(board, SDY_UNIT_ROW, SDY_UNIT_COLUMN, failed));
}
