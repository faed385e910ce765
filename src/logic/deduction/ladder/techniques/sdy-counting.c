#include "sdy-counting.h"

#include "sdy-finders.h"

/* The ducks still needed by the units of one kind, each assigned to a unit of another kind. */
typedef struct {
  guint32 meets[SDY_MAX_SIZE];      /* for each source, the targets that share an open square */
  guint32 sources_of[SDY_MAX_SIZE]; /* for each target, the sources with ducks assigned to it */
  gint8 spare[SDY_MAX_SIZE];        /* for each target, the ducks it can still take */
  guint32 with_spare;               /* the targets that can take any */
  guint32 seen_sources;
  guint32 seen_targets;
  guint8 ducks[SDY_MAX_SIZE][SDY_MAX_SIZE];
} Assignment;

void
examine_count(Board *board, SdyUnitSet inner, SdyUnitSet outer)
{
  const int size = size_of_count(inner, outer);
  const SdyTechnique technique = size == 1   ? SDY_TECHNIQUE_CONFINED
                                 : size == 2 ? SDY_TECHNIQUE_PAIR
                                             : SDY_TECHNIQUE_COUNTING;
  const Bits outer_squares = bits_and(board->open, squares_of(board->masks, outer));
  Inference inference = inference_about(board, technique, inner);

  inference.reason.other = outer;
  inference.reason.available = need_of(board, outer);
  if (!bits_within(inference.evidence, outer_squares))
    return;
  if (inference.reason.needed > inference.reason.available) {
    inference.technique = SDY_TECHNIQUE_OUTNUMBERED;
    report(board, &inference);
  } else if (inference.reason.needed == inference.reason.available) {
    report_settled(board, &inference, NO_BITS, bits_minus(outer_squares, inference.evidence));
  }
}

static inline void
assign(Assignment *assignment, int source, int target, int change)
{
  assignment->ducks[source][target] += change;
  if (assignment->ducks[source][target] > 0)
    assignment->sources_of[target] |= 1U << source;
  else
    assignment->sources_of[target] &= ~(1U << source);
}

/* Finds a target for one more duck of `source`, moving other ducks if it must. */
static gboolean
find_target(Assignment *assignment, int source)
{
  const guint32 with_room = assignment->meets[source] & assignment->with_spare;

  if (with_room != 0) {
    const int target = __builtin_ctz(with_room);

    if (--assignment->spare[target] == 0)
      assignment->with_spare &= ~(1U << target);
    assign(assignment, source, target, 1);
    return TRUE;
  }

  const guint32 targets = assignment->meets[source] & ~assignment->seen_targets;
  assignment->seen_sources |= 1U << source;
  assignment->seen_targets |= targets;
  FOR_EACH_MEMBER (target, targets) {
    FOR_EACH_MEMBER (other, assignment->sources_of[target]) {
      if (!(assignment->seen_sources >> other & 1) && find_target(assignment, other)) {
        assign(assignment, other, target, -1);
        assign(assignment, source, target, 1);
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Where a duck finds no target, the units that the search met are outnumbered. */
static gboolean
assign_all(Board *board, Assignment *assignment, SdyUnitKind inner, SdyUnitKind outer)
{
  const int size = board->masks->size;
  gboolean complete = TRUE;

  for (int target = 0; target < size; target++) {
    assignment->spare[target] = board->need[outer * size + target];
    assignment->with_spare |= (guint32) (assignment->spare[target] > 0) << target;
  }
  if (outer == SDY_UNIT_PATCH && bits_any(board->masks->unpainted)) {
    assignment->spare[board->masks->patches] = G_MAXINT8;
    assignment->with_spare |= 1U << board->masks->patches;
  }
  for (int source = 0; source < size && !board->contradicted; source++) {
    for (int duck = 0; duck < board->need[inner * size + source]; duck++) {
      assignment->seen_sources = assignment->seen_targets = 0;
      if (!find_target(assignment, source)) {
        if (assignment->seen_targets != 0)
          examine_count(board, (SdyUnitSet){ inner, assignment->seen_sources },
                        (SdyUnitSet){ outer, assignment->seen_targets });
        complete = FALSE;
        break;
      }
    }
  }
  return complete;
}

/* Grows `inner` to the smallest group whose ducks fill all the targets that it meets. */
static inline guint32
close_group(const Assignment *assignment, guint32 *inner, guint32 everything)
{
  guint32 outer = 0;

  for (guint32 fresh = *inner; fresh != 0 && *inner != everything;) {
    guint32 targets = 0;
    guint32 sources = 0;

    FOR_EACH_MEMBER (source, fresh)
      targets |= assignment->meets[source];
    FOR_EACH_MEMBER (target, targets & ~outer)
      sources |= assignment->sources_of[target];
    outer |= targets;
    fresh = sources & ~*inner;
    *inner |= sources;
  }
  return outer;
}

/* One assignment of all ducks shows every group at once, so no subsets are enumerated. */
static void
count_kinds(Board *board, SdyUnitKind inner_kind, SdyUnitKind outer_kind, int largest)
{
  const PondMasks *masks = board->masks;
  Assignment assignment = { 0 };
  guint32 sources = 0;
  guint32 groups[SDY_MAX_SIZE];

  FOR_EACH_BIT (square, board->open) {
    const guint8 *index = masks->index_of[square];

    assignment.meets[index[inner_kind]] |= 1U << index[outer_kind];
    sources |= 1U << index[inner_kind];
  }
  if (!assign_all(board, &assignment, inner_kind, outer_kind))
    return;

  FOR_EACH_MEMBER (
      source, sources & (inner_kind == SDY_UNIT_PATCH ? (1U << masks->patches) - 1 : sources)) {
    SdyUnitSet inner = { inner_kind, 1U << source };
    const SdyUnitSet outer = { outer_kind, close_group(&assignment, &inner.members, sources) };
    gboolean fresh = inner.members != sources;

    groups[source] = inner.members;
    FOR_EACH_MEMBER (earlier, fresh ? inner.members & ((1U << source) - 1) : 0)
      fresh = fresh && groups[earlier] != inner.members;
    if (fresh && size_of_count(inner, outer) <= largest)
      examine_count(board, inner, outer);
  }
}

/* When some units fill others, the remaining ones do so the other way round. That second view
 * matters only when the size of a group does, or when unpainted squares are among the remaining. */
static void
count_groups(Board *board, int largest)
{
  const gboolean both_ways =
      largest < board->masks->size || board->collected != NULL || bits_any(board->masks->unpainted);

  for (int inner = N_KINDS - 1; inner >= 0; inner--) {
    for (int outer = 0; outer < N_KINDS && !board->contradicted; outer++) {
      if (outer < inner || (outer > inner && both_ways))
        count_kinds(board, inner, outer, largest);
    }
  }
}

void
find_pair(Board *board)
{
  count_groups(board, 2);
}

void
find_counting(Board *board)
{
  count_groups(board, board->masks->size);
}
