#include "sdy-plan.h"

#include "sdy-apply-techniques.h"
#include "sdy-expert-moves.h"
#include "sdy-make-step.h"
#include "sdy-proof.h"

#include <gio/gio.h>

enum {
  MOST_DUCKS_COMPARED = 6,
  SQUARES_SEARCHED = 500, /* the open squares times the searches of one plan */
  NOTES_OF_ROUND = 64,    /* the most that one search may write down */
};

typedef struct {
  const Board *start;
  const SdyStepQuery *query;
  Board board;
  GArray *proof;
  GPtrArray *what_ifs; /* the proofs that inferences point to */
  int searches_left;
  gboolean contradicted;
} Planner;

/* A search among notes or what-ifs takes a thousand times as long as the plain techniques, and more
 * on a larger pond. So a plan has only a few. */
static int
count_searches(const Board *board, const SdyStepQuery *query)
{
  const int searches = MAX(SQUARES_SEARCHED / MAX(bits_count(board->open), 1), 1);

  return query->square != NULL ? 2 * searches : searches;
}

static void
collect_round(Planner *planner, GArray *round)
{
  const Board *board = &planner->board;
  Inference contradiction;

  if (planner->query->prefer_contradiction &&
      find_contradiction(board, board->techniques, &contradiction)) {
    g_array_append_val(round, contradiction);
    return;
  }
  collect_easiest(board, board->techniques, round);
  if (round->len > 0 || planner->searches_left <= 0 ||
      board->notebook->count > NOTEBOOK_SIZE - NOTES_OF_ROUND)
    return;

  planner->searches_left--;
  if (board->techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_TALLY))
    choose_moves_with_notes(board, round);
  if (round->len == 0) {
    choose_what_if(board, round, planner->what_ifs);
    planner->searches_left--;
  }
}

/* Of the round's inferences that place a duck, ends the proof with the one that needs the fewest
 * steps. Returns its ducks, which are none if the round has no such inference. */
static Bits
end_with_duck(Planner *planner, const GArray *round)
{
  g_autoptr(GArray) best = NULL;
  Bits ducks = NO_BITS;
  int compared = 0;

  for (guint i = 0; i < round->len && compared < MOST_DUCKS_COMPARED; i++) {
    const Inference *last = inference_at(round, i);

    if (!bits_any(last->ducks))
      continue;

    g_autoptr(GArray) proof = g_array_copy(planner->proof);
    Board board = planner->board;

    for (guint j = 0; j < i; j++) {
      if (inference_at(round, j)->form == SDY_FORM_NOTE)
        extend_proof(&board, *inference_at(round, j), proof);
    }
    if (extend_proof(&board, *last, proof) || board.ducks_left == planner->board.ducks_left)
      continue;
    compared++;
    shorten_proof(planner->start, last->ducks, proof);
    if (best == NULL || proof_length(proof) < proof_length(best)) {
      g_clear_pointer(&best, g_array_unref);
      best = g_steal_pointer(&proof);
      ducks = last->ducks;
    }
  }
  if (best != NULL)
    g_array_append_vals(g_array_set_size(planner->proof, 0), best->data, best->len);
  return ducks;
}

/* Returns whether the proof grew. It stops once `target` is settled, unless that is empty. */
static gboolean
apply_round(Planner *planner, const GArray *round, Bits target)
{
  const guint length = planner->proof->len;

  for (guint i = 0; i < round->len && !planner->contradicted &&
                    (!bits_any(target) || bits_meet(target, planner->board.open));
       i++)
    planner->contradicted = extend_proof(&planner->board, *inference_at(round, i), planner->proof);
  return planner->proof->len > length;
}

/* Returns the squares that the proof is to be cut down to. */
static Bits
reason_on(Planner *planner)
{
  const SdyStepQuery *query = planner->query;
  const Bits target = query->square != NULL
                          ? bits_of(sdy_square_index(*query->square, planner->board.masks->size))
                          : NO_BITS;
  g_autoptr(GArray) round = inferences_new();

  if (query->directly)
    planner->board.wanted = target;
  do {
    collect_round(planner, g_array_set_size(round, 0));

    const Bits ducks = query->square == NULL ? end_with_duck(planner, round) : NO_BITS;
    if (bits_any(ducks))
      return ducks;
    if (!apply_round(planner, round, target))
      break;
    if (planner->contradicted)
      return NO_BITS;
    if (bits_any(target) && !bits_meet(target, planner->board.open))
      return target;
  } while (!query->directly && !g_cancellable_is_cancelled(planner->board.cancellable));

  /* The goal is out of sight, so all that was found leads towards it. */
  return bits_minus(planner->start->open, planner->board.open);
}

GPtrArray *
plan_steps(const Board *board, const SdyStepQuery *query)
{
  g_autoptr(GArray) proof = inferences_new();
  g_autoptr(GPtrArray) what_ifs = g_ptr_array_new_with_free_func((GDestroyNotify) g_array_unref);
  Planner planner = { board, query,    *board,
                      proof, what_ifs, .searches_left = count_searches(board, query) };

  planner.board.techniques = query->techniques;

  const Bits goal = reason_on(&planner);
  if (bits_any(goal) || planner.contradicted) {
    shorten_proof(board, goal, proof);
    trim_proof(board, goal, proof);
  } else {
    g_array_set_size(proof, 0);
  }
  return make_steps(*board, proof, query->square == NULL);
}
