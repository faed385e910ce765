/* The strip under Look Back's board: a solve's moves and pauses along its time, with a slider and a
 * button that replays them. Signal: "moved", to another move. */
#pragma once

#include "sdy-pauses.h"

#include <gtk/gtk.h>

#define SDY_TYPE_TIMELINE (sdy_timeline_get_type())
G_DECLARE_FINAL_TYPE(SdyTimeline, sdy_timeline, SDY, TIMELINE, GtkBox)

/* It borrows both, and starts at the first move. */
SdyTimeline *sdy_timeline_new(const SdyMoves *moves, const GArray *pauses);
guint sdy_timeline_get_move(SdyTimeline *self);
/* It stops a replay. */
void sdy_timeline_go_to(SdyTimeline *self, guint move);
void sdy_timeline_toggle_replay(SdyTimeline *self);
gboolean sdy_timeline_is_replaying(SdyTimeline *self);
