#include "sdy-day-opener.h"

#include "sdy-dates.h"
#include "sdy-result.h"
#include "sdy-slow-work.h"

#include <glib/gi18n.h>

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

typedef struct {
  GDate monday;
  guint ticket;
  SdyPond *pond;
} Week;

static void
week_free(gpointer data)
{
  sdy_set_pond(&((Week *) data)->pond, NULL);
  g_free(data);
}

static void
make_week(SdySlowWork *work, gpointer data)
{
  Week *week = data;

  week->pond = sdy_week_dup_pond(&week->monday, sdy_slow_work_get_cancellable(work));
}

static void
play_week(const SdyContext *context, gpointer data)
{
  const Week *week = data;

  if (week->pond == NULL || !sdy_navigator_is_latest(context->navigator, week->ticket))
    return;

  g_autofree char *name = sdy_say_week(&week->monday);
  g_autoptr(SdyLevel) level = sdy_level_new(name, week->pond, FALSE, NULL);
  sdy_context_play_loose(context, level);
}

void
sdy_open_week(const SdyContext *context, const GDate *date)
{
  static const SdySlowWorkKind kind = { make_week, play_week, week_free };
  Week week = { *date, sdy_navigator_take_ticket(context->navigator) };

  g_date_subtract_days(&week.monday, g_date_get_weekday(date) - G_DATE_MONDAY);
  sdy_slow_work_start(context, ngettext("Making a Pond…", "Making Ponds…", 1), &kind,
                      g_memdup2(&week, sizeof week));
}
