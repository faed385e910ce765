#include "sdy-import-types.h"

SdyImport *
sdy_import_new(void)
{
  SdyImport *import = g_new0(SdyImport, 1);

  import->pack = sdy_pack_new(NULL);
  import->warnings = g_ptr_array_new_with_free_func(g_free);
  import->guessed = g_ptr_array_new_with_free_func(g_object_unref);
  return import;
}

void
sdy_import_free(SdyImport *import)
{
  g_object_unref(import->pack);
  g_ptr_array_unref(import->warnings);
  g_ptr_array_unref(import->guessed);
  g_clear_pointer(&import->picture, sdy_picture_reading_free);
  g_free(import);
}
