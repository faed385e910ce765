#include "sdy-tally.h"

SdyTally *
sdy_tally_new(void)
{
  SdyTally *tally = g_new0(SdyTally, 1);

  tally->blocks = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  return tally;
}

void
sdy_tally_free(SdyTally *tally)
{
  g_array_unref(tally->blocks);
  g_free(tally);
}

int
sdy_tally_get_room(const SdyTally *tally)
{
  return tally->room.ducks + (int) tally->blocks->len;
}
