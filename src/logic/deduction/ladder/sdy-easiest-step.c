#include "sdy-easiest-step.h"

#include "sdy-apply-techniques.h"
#include "sdy-inferences.h"
#include "sdy-make-step.h"
#include "sdy-proof.h"
#include "techniques/sdy-what-if.h"

/* Lengths are those of proof_length(). */
enum {
  SHORT_PROOF = 8,         /* not worth a search among the deep what-ifs */
  LONGEST_TOLD_PROOF = 20, /* that a pond has no solution */
  BONUS_FOR_DUCK = 3,      /* how much longer a what-if may be if a real duck follows from it */
  PROOF_WORK = 60000,      /* the inferences to replay before settling for the best proof so far */
};

typedef struct {
  Inference what_if;
  GArray *proof;
  int cost;
} Choice;

/* Whether the what-if gets the player going again, and not just on to the next what-if. */
static gboolean
leads_to_duck(Board board, const Inference *what_if)
{
  const int ducks_left = board.ducks_left;

  apply_inference(&board, what_if);
  apply_techniques(&board, without_pair(techniques_within(SDY_TECHNIQUE_DEEP_WHAT_IF)));
  return board.ducks_left < ducks_left;
}

static void
compare_what_ifs(const Board *board, SdyTechnique technique, Choice *best)
{
  g_autoptr(GArray) inferences = inferences_new();
  guint work = 0;

  collect_easiest(board, SDY_TECHNIQUE_BIT(technique), inferences);
  for (guint i = 0; i < inferences->len && work < PROOF_WORK; i++) {
    const Inference *what_if = inference_at(inferences, i);
    const Board start = suppose(board, bits_first(what_if->crosses));
    g_autoptr(GArray) proof = find_proof(start, techniques_within(technique));

    if (proof == NULL)
      continue;
    work += proof->len * proof->len;
    shorten_proof(&start, &proof);

    const int cost = proof_length(proof) - (leads_to_duck(*board, what_if) ? BONUS_FOR_DUCK : 0);
    if (cost < best->cost) {
      g_clear_pointer(&best->proof, g_array_unref);
      *best = (Choice){ *what_if, g_steal_pointer(&proof), cost };
    }
  }
}

/* Both kinds of what-if have the same grade, so a short deep one may stand in for a long chain. */
static SdyStep *
choose_what_if(const Board *board)
{
  Choice best = { .cost = G_MAXINT };

  compare_what_ifs(board, SDY_TECHNIQUE_WHAT_IF, &best);
  if (best.cost > SHORT_PROOF)
    compare_what_ifs(board, SDY_TECHNIQUE_DEEP_WHAT_IF, &best);
  if (best.proof == NULL)
    return NULL;

  const Board start = suppose(board, bits_first(best.what_if.crosses));
  g_autoptr(GArray) proof = best.proof;
  trim_proof(&start, &proof);
  return make_what_if_step(board, &best.what_if, proof);
}

SdyStep *
find_easiest_step(const Board *board, gboolean prefer_contradiction)
{
  const SdyTechniqueSet before_what_ifs = SDY_TECHNIQUES_UP_TO(SDY_TECHNIQUE_WHAT_IF - 1);
  g_autoptr(GArray) inferences = inferences_new();
  const Inference *found =
      prefer_contradiction ? find_contradiction(board, before_what_ifs, inferences) : NULL;

  if (found == NULL) {
    collect_easiest(board, before_what_ifs, inferences);
    found = easiest_inference(inferences, TRUE);
  }
  if (found == NULL)
    found = easiest_inference(inferences, FALSE);
  return found != NULL ? make_step(board, found) : choose_what_if(board);
}

SdyStep *
find_short_contradiction(const Board *board)
{
  g_autoptr(GArray) proof = find_proof(*board, techniques_within(SDY_TECHNIQUE_DEEP_WHAT_IF));

  if (proof == NULL)
    return NULL;
  shorten_proof(board, &proof);
  if (proof_length(proof) > LONGEST_TOLD_PROOF)
    return NULL;
  trim_proof(board, &proof);
  return make_no_solution_step(board, proof);
}
