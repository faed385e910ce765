#include "sdy-repair-task.h"

typedef struct {
  SdyLevel *level;
  guint64 seed;
  SdyRepairResult result;
} Request;

static void
request_free(gpointer data)
{
  Request *request = data;

  g_object_unref(request->level);
  sdy_set_pond(&request->result.pond, NULL);
  g_free(request);
}

static void
repair_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  const char *locked = sdy_level_get_details(request->level)->locked;

  request->result.outcome =
      (request->result.kind == SDY_REPAIR_KIND_FINISH ? sdy_finish : sdy_make_unique)(
          sdy_level_get_pond(request->level), locked != NULL ? locked : "", request->seed,
          cancellable, &request->result.pond);
  g_task_return_boolean(task, TRUE);
}

void
sdy_repair_async(SdyLevel *level, SdyRepairKind kind, guint64 seed, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data)
{
  const Request request = { g_object_ref(level), seed, { kind } };
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

  g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
  g_task_run_in_thread(task, repair_in_thread);
}

const SdyRepairResult *
sdy_repair_finish(GAsyncResult *result)
{
  const Request *request = g_task_get_task_data(G_TASK(result));

  return g_task_propagate_boolean(G_TASK(result), NULL) ? &request->result : NULL;
}
