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

/* What makes one tally harder to follow, or more rewarding, than another with as many units. */
enum {
  COST_PER_BLOCK = 2,
  COST_OF_SUPPOSING = 4,
  COST_OF_COUNTING_TWICE = 16,
  MOST_BONUS_FOR_SQUARES = 12, /* one for each square that it and the easier techniques settle */
};

typedef struct {
  Inference what_if;
  GArray *proof;
  int cost;
} Choice;

/* Where the player gets to with the inference and the quicker techniques. */
static Board
follow_up(Board board, const Inference *inference)
{
  apply_inference(&board, inference);
  apply_techniques(&board, without_pair(techniques_within(SDY_TECHNIQUE_DEEP_WHAT_IF)));
  return board;
}

static const Inference *
choose_tally(const Board *board, const GArray *tallies)
{
  const Inference *best = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < tallies->len; i++) {
    const Inference *tally = inference_at(tallies, i);
    int cost = COST_PER_BLOCK * tally->reason.needed + COST_OF_SUPPOSING * tally->tally.supposes +
               COST_OF_COUNTING_TWICE * tally->tally.counts_twice;

    if (cost - MOST_BONUS_FOR_SQUARES >= least)
      continue;

    const int settled = bits_count(bits_minus(board->open, follow_up(*board, tally).open));
    cost -= MIN(settled, MOST_BONUS_FOR_SQUARES);
    if (cost < least) {
      best = tally;
      least = cost;
    }
  }
  return best;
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
    g_autoptr(GArray) proof = find_proof(start, what_if->within);

    if (proof == NULL)
      continue;
    work += proof->len * proof->len;
    shorten_proof(&start, &proof);

    const gboolean leads_to_duck = follow_up(*board, what_if).ducks_left < board->ducks_left;
    const int cost = proof_length(proof) - (leads_to_duck ? BONUS_FOR_DUCK : 0);
    if (cost < best->cost) {
      g_clear_pointer(&best->proof, g_array_unref);
      *best = (Choice){ *what_if, g_steal_pointer(&proof), cost };
    }
  }
}

/* Both kinds of what-if have the same grade, so a short deep one may stand in for a long chain. */
static SdyStep *
choose_what_if(const Board *board, SdyTechniqueSet techniques)
{
  Choice best = { .cost = G_MAXINT };

  if (techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_WHAT_IF))
    compare_what_ifs(board, SDY_TECHNIQUE_WHAT_IF, &best);
  if (techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_DEEP_WHAT_IF) && best.cost > SHORT_PROOF)
    compare_what_ifs(board, SDY_TECHNIQUE_DEEP_WHAT_IF, &best);
  if (best.proof == NULL)
    return NULL;

  const Board start = suppose(board, bits_first(best.what_if.crosses));
  g_autoptr(GArray) proof = best.proof;
  trim_proof(&start, &proof);
  return make_what_if_step(board, &best.what_if, proof);
}

/* Adds the other ducks that the same squares force. In a pond with no solution they may clash, and
 * then the later ones are left out. */
static Inference
with_all_ducks(Board board, const GArray *inferences, Inference chosen)
{
  if (!bits_any(chosen.ducks))
    return chosen;

  apply_inference(&board, &chosen);
  for (guint i = 0; i < inferences->len; i++) {
    const Inference *other = inference_at(inferences, i);

    if (bits_meet(other->ducks, board.open) && other->technique == chosen.technique &&
        other->reason.needed == chosen.reason.needed &&
        other->reason.quota == chosen.reason.quota &&
        bits_within(other->evidence, chosen.evidence) &&
        bits_within(chosen.evidence, other->evidence)) {
      chosen.ducks = bits_or(chosen.ducks, other->ducks);
      apply_inference(&board, other);
    }
  }
  return chosen;
}

SdyStep *
find_easiest_step(const Board *board, SdyTechniqueSet techniques, gboolean prefer_contradiction)
{
  const SdyTechniqueSet before_tally = techniques & SDY_TECHNIQUES_UP_TO(SDY_TECHNIQUE_TALLY - 1);
  g_autoptr(GArray) inferences = inferences_new();
  const Inference *found =
      prefer_contradiction ? find_contradiction(board, before_tally, inferences) : NULL;

  if (found == NULL) {
    collect_easiest(board, before_tally, inferences);
    found = easiest_inference(inferences, TRUE);
  }
  if (found == NULL)
    found = easiest_inference(inferences, FALSE);
  if (found != NULL) {
    const Inference whole = with_all_ducks(*board, inferences, *found);

    return make_step(board, &whole);
  }

  collect_easiest(board, techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_TALLY), inferences);
  found = choose_tally(board, inferences);
  return found != NULL ? make_step(board, found) : choose_what_if(board, techniques);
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
