#include "sdy-import-support.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* GLib would end with a trap, after which libFuzzer does not save the input. */
static void
abort_on_log(const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_log_default_handler(domain, level, message, data);
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0)
    abort();
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_log_set_default_handler(abort_on_log, NULL);
  sdy_test_check_any_input(data, size);
  return 0;
}
