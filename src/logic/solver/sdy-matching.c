#include "sdy-matching.h"

/* A flow of ducks from the lines of one axis to their partners: patches, or the crossing lines. */
typedef struct {
  int axis;
  SdyUnitKind partner_kind;
  guint32 thirsty;                 /* the partners that take more ducks */
  guint32 can_send[SDY_MAX_UNITS]; /* by line, the partners with which it has room left */
  guint32 senders[SDY_MAX_UNITS];  /* by partner, the lines that send it a duck */
  guint8 wants[SDY_MAX_UNITS];     /* by partner */
  guint8 room[SDY_MAX_UNITS][SDY_MAX_UNITS];
  guint8 sent[SDY_MAX_UNITS][SDY_MAX_UNITS];
} Flow;

static inline guint32
shared_squares(const Flow *flow, const SdyField *field, int line, int partner)
{
  return flow->partner_kind == SDY_UNIT_PATCH
             ? sdy_field_patch_line(field, partner, flow->axis, line)
             : field->open[flow->axis][line] & 1U << partner;
}

static void
connect_line(Flow *flow, const SdyField *field, int line)
{
  for (guint32 rest = field->open[flow->axis][line]; rest != 0;) {
    const int place = __builtin_ctz(rest);
    const int partner = flow->partner_kind == SDY_UNIT_PATCH
                            ? field->terrain->patch_at[flow->axis][line][place]
                            : place;
    const guint32 shared = shared_squares(flow, field, line, partner);

    flow->room[line][partner] = sdy_bits_room(shared);
    flow->sent[line][partner] = 0;
    flow->can_send[line] |= 1U << partner;
    rest &= ~shared;
  }
}

static inline void
send_duck(Flow *flow, int line, int partner)
{
  flow->senders[partner] |= 1U << line;
  if (++flow->sent[line][partner] == flow->room[line][partner])
    flow->can_send[line] &= ~(1U << partner);
}

static inline void
recall_duck(Flow *flow, int line, int partner)
{
  flow->can_send[line] |= 1U << partner;
  if (--flow->sent[line][partner] == 0)
    flow->senders[partner] &= ~(1U << line);
}

/* Finds a partner for one more duck of a line, moving the ducks of unvisited lines to make way. */
static gboolean
augment(Flow *flow, int line, guint32 *visited)
{
  const guint32 direct = flow->can_send[line] & flow->thirsty;

  if (direct != 0) {
    const int partner = __builtin_ctz(direct);

    send_duck(flow, line, partner);
    if (--flow->wants[partner] == 0)
      flow->thirsty &= ~(1U << partner);
    return TRUE;
  }
  *visited |= 1U << line;
  SDY_FOR_EACH_BIT (partner, flow->can_send[line]) {
    for (guint32 rivals; (rivals = flow->senders[partner] & ~*visited) != 0;) {
      const int rival = __builtin_ctz(rivals);

      if (augment(flow, rival, visited)) {
        recall_duck(flow, rival, partner);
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
prune_by_cycles(const Flow *flow, SdyField *field)
{
  const guint32 lines = field->hungry[flow->axis];
  guint32 reach[32] = { 0 };

  find_reach(flow, lines, reach);
  SDY_FOR_EACH_BIT (partner, field->hungry[flow->partner_kind]) {
    guint32 displaced = 0;

    SDY_FOR_EACH_BIT (sender, flow->senders[partner])
      displaced |= reach[sender];
    SDY_FOR_EACH_BIT (line, lines & ~displaced)
      sdy_field_close(field, flow->axis, line, shared_squares(flow, field, line, partner));
  }
}

static gboolean
match(SdyField *field, int axis, SdyUnitKind partner_kind, SdyUnit *culprit)
{
  Flow flow;

  flow.axis = axis;
  flow.partner_kind = partner_kind;
  flow.thirsty = field->hungry[partner_kind];
  memset(flow.can_send, 0, sizeof flow.can_send);
  memset(flow.senders, 0, sizeof flow.senders);
  memcpy(flow.wants, field->needs[partner_kind], sizeof flow.wants);
  SDY_FOR_EACH_BIT (line, field->hungry[axis]) {
    connect_line(&flow, field, line);
    for (int duck = 0; duck < field->needs[axis][line]; duck++) {
      if (!augment(&flow, line, &(guint32){ 0 })) {
        *culprit = (SdyUnit){ axis, line };
        return FALSE;
      }
    }
  }
  prune_by_cycles(&flow, field);
  return TRUE;
}

gboolean
sdy_matching_prune(SdyField *field, SdyUnit *culprit)
{
  /* Rows against columns seldom adds anything, so it runs only when the others are at a loss. */
  return match(field, SDY_UNIT_ROW, SDY_UNIT_PATCH, culprit) &&
         match(field, SDY_UNIT_COLUMN, SDY_UNIT_PATCH, culprit) &&
         (sdy_field_has_changed(field) || match(field, SDY_UNIT_ROW, SDY_UNIT_COLUMN, culprit));
}
