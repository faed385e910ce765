/* How far a change has come on its way to the disk. */
#pragma once

typedef enum {
  SDY_SAVE_STATE_SAVED,
  SDY_SAVE_STATE_PENDING,
  SDY_SAVE_STATE_FAILED, /* until a save succeeds; the work stays in memory */
} SdySaveState;
