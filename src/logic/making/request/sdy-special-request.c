#include "sdy-special-request.h"

#include "sdy-assessment.h"
#include "sdy-water-request.h"

enum {
  MOST_TRIES = 12, /* for a pond whose solution keeps off the given crosses */
};

static SdyCandidate *
new_refusal(SdyObstacle obstacle)
{
  return g_memdup2(&(SdyCandidate){ obstacle }, sizeof(SdyCandidate));
}

static gboolean
has_other_grade(const SdyRequest *request, const SdyCandidate *candidate)
{
  return request->difficulty != SDY_DIFFICULTY_NONE && candidate->difficulty != request->difficulty;
}

/* The request's own pond, if it needs no change. */
static SdyCandidate *
keep_if_sound(const SdyRequest *request, GCancellable *cancellable)
{
  const SdyAnswer answer = sdy_find_answer(request->pond, SDY_BUDGET_NORMAL, cancellable);

  if (!request->fewest_changes || request->symmetry != SDY_SYMMETRY_IDENTITY ||
      answer.verdict != SDY_VERDICT_ONE || !sdy_set_is_within(&request->ducks, &answer.ducks))
    return NULL;
  return g_memdup2(&(SdyCandidate){ .pond = sdy_pond_ref(request->pond),
                                    .solution = answer.ducks,
                                    .colours = request->colours },
                   sizeof(SdyCandidate));
}

/* The ducks to build around: a whole solution if the pond has one, or else the givens and the
 * request's own. */
static SdySquareSet
choose_ducks(const SdyRequest *request, GCancellable *cancellable)
{
  SdySquareSet ducks = request->ducks;

  sdy_set_unite(&ducks, &sdy_pond_get_givens(request->pond)->ducks);
  if (!sdy_pond_is_finished(request->pond) || request->symmetry != SDY_SYMMETRY_IDENTITY)
    return ducks;

  const SdySolveResult found =
      sdy_solve(request->pond, &(SdySolveOptions){ 1, SDY_BUDGET_NORMAL, &ducks }, cancellable);
  return found.count > 0 ? found.first : ducks;
}

/* FALSE if the candidate's solution does not suit them. They can make a pond easier, so it is
 * graded again. */
static gboolean
put_givens_back(const SdyRequest *request, SdyCandidate *candidate, GCancellable *cancellable)
{
  const SdyGivens *givens = sdy_pond_get_givens(request->pond);

  if (!sdy_set_is_within(&givens->ducks, &candidate->solution))
    return FALSE;
  SDY_FOR_EACH_IN_SET (cross, &givens->crosses) {
    if (sdy_set_has(&candidate->solution, cross))
      return FALSE;
  }

  g_autoptr(SdyPond) pond = sdy_pond_with_givens(candidate->pond, givens);
  sdy_set_pond(&candidate->pond, pond);
  if (request->fewest_changes)
    return TRUE;

  candidate->difficulty = sdy_assess(pond, SDY_BUDGET_NORMAL, cancellable).difficulty;
  candidate->concessions &= ~SDY_CONCESSION_GRADE;
  if (has_other_grade(request, candidate))
    candidate->concessions |= SDY_CONCESSION_GRADE;
  if (candidate->obstacle == SDY_OBSTACLE_NONE || candidate->obstacle == SDY_OBSTACLE_GRADE)
    candidate->obstacle =
        has_other_grade(request, candidate) ? SDY_OBSTACLE_GRADE : SDY_OBSTACLE_NONE;
  return candidate->difficulty != SDY_DIFFICULTY_NONE &&
         candidate->difficulty <= SDY_DIFFICULTY_EXPERT;
}

static SdyCandidate *
meet_around_givens(const SdyRequest *request, SdyMeetFunc meet, GCancellable *cancellable)
{
  g_autoptr(SdyPond) bare = sdy_pond_with_givens(request->pond, NULL);
  g_autoptr(SdyCandidate) nearest = new_refusal(SDY_OBSTACLE_GIVENS);
  SdyRequest plain = *request;

  plain.pond = bare;
  plain.ducks = choose_ducks(request, cancellable);
  for (int i = 0; i < MOST_TRIES; i++) {
    plain.seed = request->seed * MOST_TRIES + i;

    g_autoptr(SdyCandidate) found = meet(&plain, cancellable);
    if (found == NULL)
      return NULL;
    if (found->obstacle == SDY_OBSTACLE_DUCKS && sdy_set_is_empty(&request->ducks))
      break;
    if (found->pond == NULL)
      return nearest->pond != NULL ? g_steal_pointer(&nearest) : g_steal_pointer(&found);

    /* A search that gave up is slow, and would give up again. */
    const gboolean gave_up = found->obstacle != SDY_OBSTACLE_NONE;
    if (put_givens_back(request, found, cancellable)) {
      g_clear_pointer(&nearest, sdy_candidate_free);
      nearest = g_steal_pointer(&found);
    }
    if (gave_up || nearest->obstacle == SDY_OBSTACLE_NONE)
      break;
  }
  return g_steal_pointer(&nearest);
}

SdyCandidate *
sdy_meet_special_request(const SdyRequest *request, SdyMeetFunc meet, GCancellable *cancellable)
{
  const SdyPond *pond = request->pond;
  g_autoptr(SdyCandidate) candidate = keep_if_sound(request, cancellable);

  if (candidate == NULL && sdy_pond_has_water(pond))
    candidate = sdy_meet_water_request(request, cancellable);
  else if (candidate == NULL)
    candidate = sdy_pond_has_givens(pond) ? meet_around_givens(request, meet, cancellable)
                                          : meet(request, cancellable);
  if (candidate == NULL || g_cancellable_is_cancelled(cancellable))
    return NULL;
  if (candidate->pond != NULL &&
      sdy_pond_get_patch_ducks(candidate->pond) != sdy_pond_get_patch_ducks(pond))
    return new_refusal(SDY_OBSTACLE_SMALL_PATCHES);
  return g_steal_pointer(&candidate);
}
