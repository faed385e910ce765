#include "sdy-counting.h"

#include "sdy-argument.h"
#include "sdy-finders.h"

enum {
  MOST_OF_KIND = SDY_MAX_PATCHES + 1
};

#define BIT(index) (G_GUINT64_CONSTANT(1) << (index))

/* The ducks still needed by the units of one kind, each assigned to a unit of another kind. */
typedef struct {
  int n_targets;
  guint64 with_spare; /* the targets that can take any more */
  guint64 seen_sources;
  guint64 seen_targets;
  guint64 meets[MOST_OF_KIND];      /* for each source, the targets that share an open square */
  guint64 sources_of[MOST_OF_KIND]; /* for each target, the sources with ducks assigned to it */
  gint8 spare[MOST_OF_KIND];        /* for each target, the ducks it can still take */
  guint8 ducks[MOST_OF_KIND * (SDY_MAX_SIZE + 1)]; /* by source and then target */
} Assignment;

void
examine_count(Board *board, const Side *needs, const Side *room)
{
  const Sum inner = sum_needs(board, needs);
  const Sum outer = sum_room(board, room);
  Inference inference = { counting_technique(needs, room), SDY_FORM_COUNT, *needs, *room };

  if (!bits_within(inner.squares, outer.squares))
    return;
  if (inner.ducks > outer.ducks) {
    inference.technique = SDY_TECHNIQUE_OUTNUMBERED;
    report(board, &inference);
  } else if (inner.ducks == outer.ducks) {
    report_settled(board, &inference, NO_BITS, bits_minus(outer.squares, inner.squares));
  }
}

/* It has room for the most patches, and clearing all of that would take longer than the count. */
static inline void
assignment_init(Assignment *assignment, int n_sources, int n_targets)
{
  assignment->n_targets = n_targets;
  assignment->with_spare = 0;
  memset(assignment->meets, 0, sizeof(guint64) * n_sources);
  memset(assignment->sources_of, 0, sizeof(guint64) * n_targets);
  memset(assignment->ducks, 0, (gsize) n_sources * n_targets);
}

static inline void
assign(Assignment *assignment, int source, int target, int change)
{
  if ((assignment->ducks[source * assignment->n_targets + target] += change) > 0)
    assignment->sources_of[target] |= BIT(source);
  else
    assignment->sources_of[target] &= ~BIT(source);
}

/* Finds a target for one more duck of `source`, moving other ducks if it must. */
static gboolean
find_target(Assignment *assignment, int source)
{
  const guint64 with_room = assignment->meets[source] & assignment->with_spare;

  if (with_room != 0) {
    const int target = __builtin_ctzll(with_room);

    if (--assignment->spare[target] == 0)
      assignment->with_spare &= ~BIT(target);
    assign(assignment, source, target, 1);
    return TRUE;
  }

  const guint64 targets = assignment->meets[source] & ~assignment->seen_targets;
  assignment->seen_sources |= BIT(source);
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

  for (int target = 0; target < assignment->n_targets; target++) {
    const gboolean is_unit = target < units_of_kind(board->masks, outer);

    /* The squares in no patch take any number. */
    assignment->spare[target] = (gint8) (is_unit ? board->need[outer * size + target] : G_MAXINT8);
    assignment->with_spare |= (guint64) (assignment->spare[target] > 0) << target;
  }
  for (int source = 0; source < units_of_kind(board->masks, inner) && !board->contradicted;
       source++) {
    for (int duck = 0; duck < board->need[inner * size + source]; duck++) {
      assignment->seen_sources = assignment->seen_targets = 0;
      if (!find_target(assignment, source)) {
        if (assignment->seen_targets != 0)
          examine_count(board, &(Side){ some_units(inner, assignment->seen_sources) },
                        &(Side){ some_units(outer, assignment->seen_targets) });
        complete = FALSE;
        break;
      }
    }
  }
  return complete;
}

/* Grows `inner` to the smallest group whose ducks fill all the targets that it meets. */
static inline guint64
close_group(const Assignment *assignment, guint64 *inner, guint64 everything)
{
  guint64 outer = 0;

  for (guint64 fresh = *inner; fresh != 0 && *inner != everything;) {
    guint64 targets = 0;
    guint64 sources = 0;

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
  const int extra = bits_any(masks->without_patch);
  Assignment assignment;
  guint64 sources = 0;
  guint64 groups[MOST_OF_KIND];

  assignment_init(&assignment,
                  units_of_kind(masks, inner_kind) + (inner_kind == SDY_UNIT_PATCH ? extra : 0),
                  units_of_kind(masks, outer_kind) + (outer_kind == SDY_UNIT_PATCH ? extra : 0));
  FOR_EACH_BIT (square, board->open) {
    const guint8 *index = masks->index_of[square];

    assignment.meets[index[inner_kind]] |= BIT(index[outer_kind]);
    sources |= BIT(index[inner_kind]);
  }
  if (!assign_all(board, &assignment, inner_kind, outer_kind))
    return;

  FOR_EACH_MEMBER (source, sources & (BIT(units_of_kind(masks, inner_kind)) - 1)) {
    guint64 inner = BIT(source);
    const guint64 outer = close_group(&assignment, &inner, sources);
    gboolean fresh = inner != sources;

    groups[source] = inner;
    FOR_EACH_MEMBER (earlier, fresh ? inner & (BIT(source) - 1) : 0)
      fresh = fresh && groups[earlier] != inner;
    if (fresh && MAX(count_in_word(inner), count_in_word(outer)) <= largest)
      examine_count(board, &(Side){ some_units(inner_kind, inner) },
                    &(Side){ some_units(outer_kind, outer) });
  }
}

/* When some units fill others, the remaining ones do so the other way round. That second view
 * matters only when the size of a group does, or when squares in no patch are among the remaining.
 */
static void
count_groups(Board *board, int largest)
{
  const gboolean both_ways =
      largest < MOST_OF_KIND || board->collected != NULL || bits_any(board->masks->without_patch);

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
  count_groups(board, MOST_OF_KIND);
}
