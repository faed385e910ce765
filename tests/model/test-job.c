#include "sdy-job.h"
#include "sdy-test.h"

typedef struct {
  SdyJob *slot;
  GString *answers;
  int freed;
} Owner;

typedef struct {
  Owner *owner;
  char question, answer;
  gboolean waits_for_cancel;
} Request;

static void start(Owner *owner, char question, gboolean waits_for_cancel);

static void
run(gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  while (request->waits_for_cancel && !g_cancellable_is_cancelled(cancellable))
    g_usleep(100);
  request->answer = g_ascii_toupper(request->question);
}

/* The answer to "x" starts another job. */
static void
done(gpointer data, gpointer request)
{
  const char answer = ((Request *) request)->answer;
  Owner *owner = data;

  g_assert_null(owner->slot);
  g_string_append_c(owner->answers, answer);
  if (answer == 'X')
    start(owner, 'y', FALSE);
}

static void
free_request(gpointer data)
{
  ((Request *) data)->owner->freed++;
  g_free(data);
}

static void
start(Owner *owner, char question, gboolean waits_for_cancel)
{
  static const SdyJobKind kind = { run, done, free_request };
  const Request request = { owner, question, 0, waits_for_cancel };

  sdy_job_start(&owner->slot, &kind, owner, g_memdup2(&request, sizeof request));
}

static void
test_new_job_drops_the_old_answer(void)
{
  g_autoptr(GString) answers = g_string_new(NULL);
  Owner owner = { NULL, answers };

  start(&owner, 'a', TRUE);
  start(&owner, 'b', FALSE);
  sdy_wait_until(owner.freed == 2);
  g_assert_cmpstr(answers->str, ==, "B");
}

static void
test_wait_finishes_a_chain(void)
{
  g_autoptr(GString) answers = g_string_new(NULL);
  Owner owner = { NULL, answers };

  start(&owner, 'x', FALSE);
  sdy_job_wait(&owner.slot);
  g_assert_cmpstr(answers->str, ==, "XY");
  g_assert_cmpint(owner.freed, ==, 2);

  /* The threads of the first two jobs report back meanwhile, and must change nothing. */
  start(&owner, 'z', FALSE);
  sdy_wait_until(owner.slot == NULL);
  g_assert_cmpstr(answers->str, ==, "XYZ");
  g_assert_cmpint(owner.freed, ==, 3);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/job/new-job-drops-the-old-answer", test_new_job_drops_the_old_answer);
  g_test_add_func("/job/wait-finishes-a-chain", test_wait_finishes_a_chain);
  return g_test_run();
}
