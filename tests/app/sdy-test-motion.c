#include "sdy-test-motion.h"

#include "sdy-motion.h"

SdyTestMotion sdy_test_motion;

gboolean real_advance(SdyMotion *motion, gint64 now) __asm__("__real_sdy_motion_advance");
gboolean watch_advance(SdyMotion *motion, gint64 now) __asm__("__wrap_sdy_motion_advance");

gboolean
watch_advance(SdyMotion *motion, gint64 now)
{
  sdy_test_motion.frames++;
  sdy_test_motion.moving = real_advance(motion, now);
  return sdy_test_motion.moving;
}
