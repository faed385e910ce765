#include "sdy-day-opener.h"

#include "sdy-dates.h"

typedef struct {
  const SdyContext *context;
  GDate date;
  GDate asked_on;
  int ducks;
  guint ticket;
} Request;

static gboolean
try_to_open(const Request *request)
{
  const SdyContext *context = request->context;
  g_autoptr(SdyLevel) level = NULL;

  if (!g_set_object(&level, sdy_daily_ask(context->daily, &request->date, request->ducks)))
    return FALSE;

  sdy_daily_open(context->daily, level, &request->date, &request->asked_on);
  sdy_navigator_play(context->navigator, NULL, level);
  return TRUE;
}

static void
on_made(SdyDaily *daily, Request *request)
{
  if (!sdy_navigator_is_latest(request->context->navigator, request->ticket) ||
      try_to_open(request))
    g_signal_handlers_disconnect_by_data(daily, request);
}

void
sdy_open_day(const SdyContext *context, const GDate *date, int ducks)
{
  const Request request = { context, *date, sdy_today(), ducks,
                            sdy_navigator_take_ticket(context->navigator) };

  if (!try_to_open(&request))
    g_signal_connect_data(context->daily, "made", G_CALLBACK(on_made),
                          g_memdup2(&request, sizeof request), (GClosureNotify) G_CALLBACK(g_free),
                          0);
}
