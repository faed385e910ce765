#include "sdy-facts.h"

#include "sdy-fitting.h"

enum {
  EFFORT_OF_NOTE = 20,
  EFFORT_OF_PIECE = 12, /* each beyond the first: a scattered note is hard to keep in mind */
  EFFORT_OF_COUNT = 4,  /* each beyond the first that a step adds up */
  MOST_DUCKS_IN_NOTE = 3,
  MOST_NOTES_FOR_MOVE = 8,
  MOST_NOTES_WITH_ONE_DUCK = 2, /* beyond that, a what-if is short and easier to follow */
  SQUARES_PER_DUCK = 4,         /* in a note of "at least", which may have one such share more */
  MOST_SQUARES_IN_AT_MOST = 14,
  NONE = -1,
};

/* A note that could be made, and why it holds. */
typedef struct {
  Bits squares;
  int ducks;
  Bound bound;
  Cost cost;
  SdyTechnique technique;
  Side needs;
  Side room;
  int written_as; /* its place in the notebook, or NONE */
} Draft;

/* An entry in the list of one square's facts. */
typedef struct {
  Bits squares;
  int ducks;
  int next;
} Link;

struct Facts {
  const Board *board;
  GArray *facts[2];
  GArray *proposed; /* Draft */
  GArray *accepted; /* Draft */
  /* To find a fact that says as much as another. An "at least" is listed under its first square,
   * and an "at most" under each of its squares. */
  GArray *links;
  int first_link[2][MAX_BITS];
};

static void
add_fact(Facts *facts, Bound bound, const Fact *fact)
{
  Fact added = *fact;

  if (bound == AT_LEAST)
    added.spare = room_in(facts->board->masks, fact->squares, fact->ducks + 4) - fact->ducks;
  g_array_append_val(facts->facts[bound], added);
  FOR_EACH_BIT (square, bound == AT_LEAST ? bits_of(bits_first(fact->squares)) : fact->squares) {
    const Link link = { fact->squares, fact->ducks, facts->first_link[bound][square] };

    facts->first_link[bound][square] = (int) facts->links->len;
    g_array_append_val(facts->links, link);
  }
}

static gboolean
is_known(const Facts *facts, Bound bound, Bits squares, int ducks)
{
  const Link *links = (const Link *) facts->links->data;

  FOR_EACH_BIT (square, bound == AT_LEAST ? squares : bits_of(bits_first(squares))) {
    for (int at = facts->first_link[bound][square]; at != NONE; at = links[at].next) {
      if (bound == AT_LEAST ? links[at].ducks >= ducks && bits_within(links[at].squares, squares)
                            : links[at].ducks <= ducks && bits_within(squares, links[at].squares))
        return TRUE;
    }
  }
  return FALSE;
}

static void
add_written_note(Facts *facts, int index)
{
  const Note rest = rest_of_note(facts->board, index);

  if (!bits_any(rest.squares))
    return;
  if (rest.least > 0 && !is_known(facts, AT_LEAST, rest.squares, rest.least))
    add_fact(facts, AT_LEAST, &(Fact){ rest.squares, rest.least, .side = side_of_note(index) });
  if (rest.most > 0 && rest.most <= MOST_DUCKS_IN_NOTE &&
      !is_known(facts, AT_MOST, rest.squares, rest.most) &&
      room_in(facts->board->masks, rest.squares, rest.most + 1) > rest.most)
    add_fact(facts, AT_MOST, &(Fact){ rest.squares, rest.most, .side = side_of_note(index) });
}

Facts *
facts_new(const Board *board)
{
  Facts *facts = g_new(Facts, 1);

  facts->board = board;
  facts->facts[AT_LEAST] = g_array_sized_new(FALSE, FALSE, sizeof(Fact), 256);
  facts->facts[AT_MOST] = g_array_sized_new(FALSE, FALSE, sizeof(Fact), 256);
  facts->proposed = g_array_sized_new(FALSE, FALSE, sizeof(Draft), 256);
  facts->accepted = g_array_sized_new(FALSE, FALSE, sizeof(Draft), 256);
  facts->links = g_array_sized_new(FALSE, FALSE, sizeof(Link), 1024);
  memset(facts->first_link, NONE, sizeof facts->first_link);
  for (int unit = 0; unit < board->masks->n_units; unit++) {
    const Fact fact = { open_in(board, unit), board->need[unit],
                        .side = side_of_unit(board->masks, unit) };

    if (fact.ducks > 0 && bits_any(fact.squares)) {
      add_fact(facts, AT_LEAST, &fact);
      add_fact(facts, AT_MOST, &fact);
    }
  }
  /* The later notes are mostly the sharper ones. */
  for (int note = board->notebook != NULL ? board->notebook->count : 0; note-- > 0;) {
    if (knows_note(board, note))
      add_written_note(facts, note);
  }
  return facts;
}

void
facts_free(Facts *facts)
{
  g_array_unref(facts->facts[AT_LEAST]);
  g_array_unref(facts->facts[AT_MOST]);
  g_array_unref(facts->proposed);
  g_array_unref(facts->accepted);
  g_array_unref(facts->links);
  g_free(facts);
}

const GArray *
get_facts(const Facts *facts, Bound bound)
{
  return facts->facts[bound];
}

Cost
cost_of_step(const Fact *needs, const Fact *room)
{
  const int counts = size_of_side(&needs->side) + size_of_side(&room->side);

  return (
      Cost){ (gint16) (needs->cost.notes + room->cost.notes),
             (gint16) (needs->cost.effort + room->cost.effort + EFFORT_OF_COUNT * (counts - 1)) };
}

static int
count_pieces(const PondMasks *masks, Bits squares)
{
  int pieces = 0;

  for (Bits reached = NO_BITS; bits_any(squares);) {
    const Bits next = bits_and(squares, reached);
    const int square = bits_first(bits_any(next) ? next : squares);

    pieces += !bits_any(next);
    reached = bits_or(reached, around(masks, square));
    squares = bits_without(squares, square);
  }
  return pieces;
}

void
propose_note(Facts *facts, SdyTechnique technique, const Fact *needs, const Fact *room, Bound bound,
             Bits squares, int ducks)
{
  const Board *board = facts->board;
  const int most_notes = board->masks->ducks == 1 ? MOST_NOTES_WITH_ONE_DUCK : MOST_NOTES_FOR_MOVE;

  if (ducks < 1 || ducks > MOST_DUCKS_IN_NOTE ||
      needs->cost.notes + room->cost.notes >= most_notes ||
      !(board->techniques & SDY_TECHNIQUE_BIT(technique)))
    return;

  const int size = bits_count(squares);
  if (size == 0 ||
      size > (bound == AT_LEAST ? SQUARES_PER_DUCK * (ducks + 1) : MOST_SQUARES_IN_AT_MOST) ||
      is_known(facts, bound, squares, ducks) ||
      (bound == AT_MOST && room_in(board->masks, squares, ducks + 1) <= ducks))
    return;

  Cost cost = cost_of_step(needs, room);
  cost.notes++;
  cost.effort = (gint16) (cost.effort + EFFORT_OF_NOTE + size + 2 * ducks +
                          EFFORT_OF_PIECE * (count_pieces(board->masks, squares) - 1));

  const Draft draft = { squares, ducks, bound, cost, technique, needs->side, room->side, NONE };
  g_array_append_val(facts->proposed, draft);
}

static int
compare_keys(gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

int
accept_notes(Facts *facts, int most_at_least, int most_at_most)
{
  const guint before = facts->accepted->len;
  const guint count = facts->proposed->len;
  int left[] = { [AT_LEAST] = most_at_least, [AT_MOST] = most_at_most };
  g_autofree guint64 *keys = g_new(guint64, count + 1);

  /* Drafts are large, so their efforts and places are sorted instead. */
  for (guint i = 0; i < count; i++)
    keys[i] = (guint64) g_array_index(facts->proposed, Draft, i).cost.effort << 32 | i;
  qsort(keys, count, sizeof *keys, compare_keys);
  for (guint i = 0; i < count; i++) {
    const Draft *draft = &g_array_index(facts->proposed, Draft, (guint32) keys[i]);

    if (left[draft->bound] == 0 || is_known(facts, draft->bound, draft->squares, draft->ducks))
      continue;
    left[draft->bound]--;
    add_fact(facts, draft->bound,
             &(Fact){ draft->squares, draft->ducks, draft->cost,
                      side_of_note(NOTEBOOK_SIZE + (int) facts->accepted->len) });
    g_array_append_vals(facts->accepted, draft, 1);
  }
  g_array_set_size(facts->proposed, 0);
  return (int) (facts->accepted->len - before);
}

/* Gives the side's notes their places in the notebook. */
static gboolean
write_side(Facts *facts, Side *side, GArray *inferences)
{
  Notebook *notebook = facts->board->notebook;

  for (int i = 0; i < side->n_notes; i++) {
    if (side->notes[i] < NOTEBOOK_SIZE)
      continue;

    Draft *draft = &g_array_index(facts->accepted, Draft, side->notes[i] - NOTEBOOK_SIZE);
    if (draft->written_as == NONE) {
      Inference making = { draft->technique, SDY_FORM_NOTE, draft->needs, draft->room };

      if (!write_side(facts, &making.needs, inferences) ||
          !write_side(facts, &making.room, inferences) || notebook->count == NOTEBOOK_SIZE)
        return FALSE;
      making.note = draft->written_as = notebook->count++;
      notebook->notes[making.note] = draft->bound == AT_LEAST
                                         ? (Note){ draft->squares, draft->ducks, SDY_NO_LIMIT }
                                         : (Note){ draft->squares, 0, draft->ducks };
      g_array_append_val(inferences, making);
    }
    side->notes[i] = draft->written_as;
  }
  return TRUE;
}

gboolean
write_down(Facts *facts, Inference move, GArray *inferences)
{
  if (!write_side(facts, &move.needs, inferences) || !write_side(facts, &move.room, inferences))
    return FALSE;
  g_array_append_val(inferences, move);
  return TRUE;
}
