/* What the tests of reading and writing share. */
#pragma once

#include "sdy-export.h"
#include "sdy-test.h"

#define PUDDLE_GRID "\"grid\": [\"ABBC\", \"ABBC\", \"ABBD\", \"ADDD\"]"
#define PUDDLE_JSON "{\"name\": \"Puddle\", \"size\": 4, " PUDDLE_GRID "}"
#define PUDDLE_ROWS "ABBC\nABBC\nABBD\nADDD\n"
#define PUDDLE_LINK "https://puzz.link/p?starbattle/4/4/1/mr005g"
#define POND_CODE "551W0F4H6IC"

#define sdy_assert_contains(text, part)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr((text), (part)) == NULL)                                                            \
      g_assert_cmpstr((text), ==, (part));                                                         \
  }                                                                                                \
  G_STMT_END

/* `length` may be -1. */
SdyImport *sdy_test_try_import(const char *data, gssize length, GError **error);
SdyImport *sdy_test_import(const char *text);
void sdy_test_refuse(const char *data, gssize length, SdyFormatError code, const char *part);

/* Such as "Puddle=ABBC/ABBC/ABBD/ADDD; Big*2?=…", where *2 is the ducks and ? marks a draft. */
char *sdy_test_describe(SdyPack *pack);
/* Asserts the levels, and that the only remark is one that contains `remark`, unless NULL. */
void sdy_test_expect(const char *text, const char *levels, const char *remark);
char *sdy_test_save(SdyPack *pack);

/* What must hold for any input at all: a refusal with a message, or levels that survive a save. */
void sdy_test_check_any_input(const guint8 *data, gsize length);
/* Writes and reads the level. FALSE if the format refuses it, which it must do with a reason. */
gboolean sdy_test_round_trip(SdyLevel *level, SdyFormat format);
