#include "sdy-matching.h"

#include "sdy-packing.h"

/* Some strips, each known by its first line, and some partners. */
typedef struct {
  guint32 strips;
  guint64 partners;
} Nodes;

/* A flow of ducks from strips to partners. */
typedef struct {
  SdyMatching *matching;
  guint32 pairs;                   /* the strips of two lines */
  guint64 unfilled;                /* the partners that take more ducks */
  guint32 open[SDY_MAX_SIZE];      /* by line, as they were when the flow was made */
  guint64 can_send[SDY_MAX_SIZE];  /* by strip, the partners with which it has room left */
  guint64 sends[SDY_MAX_SIZE];     /* by strip, the partners that it sends a duck */
  guint32 can_take[SDY_MAX_UNITS]; /* the same two, by partner */
  guint32 takes[SDY_MAX_UNITS];
  guint8 needs[SDY_MAX_UNITS]; /* by partner */
  guint8 room[SDY_MAX_SIZE][SDY_MAX_UNITS];
} Flow;

static inline int
partner_at(const SdyMatching *matching, const SdyPondMasks *masks, int line, int place)
{
  return matching->partner_kind == SDY_UNIT_PATCH ? masks->patch_at[matching->axis][line][place]
                                                  : place;
}

static inline guint32
partner_squares(const SdyMatching *matching, const SdyPondMasks *masks, int line, int partner)
{
  return matching->partner_kind == SDY_UNIT_PATCH
             ? masks->patch_squares[partner][matching->axis][line]
             : 1U << partner;
}

/* Joins a strip to its partners, and sends them as many of last time's ducks as still fit. Returns
 * the ducks that it has left. */
static inline int
connect_strip(Flow *flow, const SdySearchBoard *board, int strip)
{
  SdyMatching *matching = flow->matching;
  const SdyPondMasks *masks = board->masks;
  const guint8 *needs = board->needs[matching->axis];
  const int last = strip + sdy_bits_have(flow->pairs, strip);
  guint32 first = flow->open[strip];
  guint32 second = last > strip ? flow->open[last] : 0;
  int ducks = needs[strip] + (last > strip ? needs[last] : 0);
  guint64 can_send = 0;
  guint64 sends = 0;

  while ((first | second) != 0) {
    const int partner = partner_at(matching, masks, first != 0 ? strip : last,
                                   __builtin_ctz(first != 0 ? first : second));
    const guint32 in_first = first & partner_squares(matching, masks, strip, partner);
    const guint32 in_second = second & partner_squares(matching, masks, last, partner);
    const int room = sdy_bits_room(in_first | in_second);
    const int wanted = MIN(ducks, flow->needs[partner]);
    const int fitting = MIN(matching->sent[strip][partner], room);
    const int sent = MIN(wanted, fitting);

    first ^= in_first;
    second ^= in_second;
    ducks -= sent;
    matching->sent[strip][partner] = sent;
    flow->room[strip][partner] = room;
    flow->needs[partner] -= sent;
    flow->unfilled &= ~((guint64) (flow->needs[partner] == 0) << partner);
    flow->can_take[partner] |= (guint32) (sent < room) << strip;
    flow->takes[partner] |= (guint32) (sent > 0) << strip;
    can_send |= (guint64) (sent < room) << partner;
    sends |= (guint64) (sent > 0) << partner;
  }
  flow->can_send[strip] = can_send;
  flow->sends[strip] = sends;
  return ducks;
}

static inline void
send_duck(Flow *flow, int strip, int partner)
{
  const gboolean full = ++flow->matching->sent[strip][partner] == flow->room[strip][partner];

  flow->sends[strip] |= sdy_bit(partner);
  flow->takes[partner] |= 1U << strip;
  flow->can_send[strip] &= ~((guint64) full << partner);
  flow->can_take[partner] &= ~((guint32) full << strip);
}

static inline void
take_back_duck(Flow *flow, int strip, int partner)
{
  const gboolean empty = --flow->matching->sent[strip][partner] == 0;

  flow->can_send[strip] |= sdy_bit(partner);
  flow->can_take[partner] |= 1U << strip;
  flow->sends[strip] &= ~((guint64) empty << partner);
  flow->takes[partner] &= ~((guint32) empty << strip);
}

/* Finds a partner for one more duck of a strip, moving the ducks of unvisited strips to make way.
 */
static gboolean
augment(Flow *flow, int strip, guint32 *visited)
{
  const guint64 direct = flow->can_send[strip] & flow->unfilled;

  if (direct != 0) {
    const int partner = __builtin_ctzll(direct);

    send_duck(flow, strip, partner);
    if (--flow->needs[partner] == 0)
      flow->unfilled &= ~sdy_bit(partner);
    return TRUE;
  }
  *visited |= 1U << strip;
  SDY_FOR_EACH_BIT (partner, flow->can_send[strip]) {
    for (guint32 others; (others = flow->takes[partner] & ~*visited) != 0;) {
      const int other = __builtin_ctz(others);

      if (augment(flow, other, visited)) {
        take_back_duck(flow, other, partner);
        send_duck(flow, strip, partner);
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* The nodes of `within` that can be reached from its first strip. */
static inline Nodes
reach(Nodes within, const guint64 *to_partners, const guint32 *to_strips)
{
  Nodes left = within;

  for (guint32 fresh = within.strips & -within.strips; fresh != 0; fresh &= left.strips) {
    guint64 partners = 0;

    left.strips &= ~fresh;
    SDY_FOR_EACH_BIT (strip, fresh)
      partners |= to_partners[strip];
    fresh = 0;
    SDY_FOR_EACH_BIT (partner, partners & left.partners)
      fresh |= to_strips[partner];
    left.partners &= ~partners;
  }
  return (Nodes){ within.strips & ~left.strips, within.partners & ~left.partners };
}

/* The strip sends the partner the same in every flow: no duck, or all that fit. */
static inline void
fix_share(const Flow *flow, SdySearchBoard *board, int strip, int partner)
{
  const SdyMatching *matching = flow->matching;
  const guint32 first = flow->open[strip] & partner_squares(matching, board->masks, strip, partner);
  const guint32 second =
      sdy_bits_have(flow->pairs, strip)
          ? flow->open[strip + 1] & partner_squares(matching, board->masks, strip + 1, partner)
          : 0;

  if (matching->sent[strip][partner] > 0) {
    sdy_packing_fill(board, matching->axis, strip, first, second);
  } else {
    sdy_search_board_close(board, matching->axis, strip, first);
    sdy_search_board_close(board, matching->axis, strip + 1, second);
  }
}

/* One flow turns into another by moving ducks round cycles, so a share on no cycle is fixed. */
static void
fix_shares(const Flow *flow, SdySearchBoard *board, Nodes left)
{
  while (left.strips != 0) {
    const Nodes ahead = reach(left, flow->can_send, flow->takes);
    const Nodes on_cycles = reach(ahead, flow->sends, flow->can_take);

    SDY_FOR_EACH_BIT (strip, on_cycles.strips) {
      SDY_FOR_EACH_BIT (partner, (flow->can_send[strip] | flow->sends[strip]) & ~on_cycles.partners)
        fix_share(flow, board, strip, partner);
    }
    left.strips &= ~on_cycles.strips;
    left.partners &= ~on_cycles.partners;
  }
}

/* The first line of each pair, in every run of adjacent lines. */
static inline guint32
pair_up(guint32 lines, SdyStrips strips)
{
  if (strips == SDY_STRIPS_SINGLE)
    return 0;
  if (strips == SDY_STRIPS_PAIRED_FROM_SECOND)
    lines &= lines << 1;
  return sdy_bits_pack(lines) & lines >> 1;
}

gboolean
sdy_matching_prune(SdyMatching *matching, SdySearchBoard *board)
{
  const guint32 lines = board->unfilled[matching->axis];
  const guint32 pairs = pair_up(lines, matching->strips);
  const Nodes nodes = { lines & ~(pairs << 1), board->unfilled[matching->partner_kind] };
  int unsent[SDY_MAX_SIZE];
  guint32 unfinished = 0;
  Flow flow;

  flow.matching = matching;
  flow.pairs = pairs;
  flow.unfilled = nodes.partners;
  memcpy(flow.open, board->open[matching->axis], sizeof flow.open);
  memcpy(flow.needs, board->needs[matching->partner_kind], sizeof flow.needs);
  SDY_FOR_EACH_BIT (partner, nodes.partners)
    flow.can_take[partner] = flow.takes[partner] = 0;
  SDY_FOR_EACH_BIT (strip, nodes.strips) {
    unsent[strip] = connect_strip(&flow, board, strip);
    unfinished |= (guint32) (unsent[strip] > 0) << strip;
  }
  SDY_FOR_EACH_BIT (strip, unfinished) {
    for (int duck = 0; duck < unsent[strip]; duck++) {
      if (!augment(&flow, strip, &(guint32){ 0 }))
        return FALSE;
    }
  }
  fix_shares(&flow, board, nodes);
  return TRUE;
}
