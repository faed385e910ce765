/* library.ini: the order of the user's packs, and the files elsewhere that each belongs with. It
 * has a group for each pack file. Losing it loses no level. */
#pragma once

#include "sdy-digest.h"
#include "sdy-writer.h"

/* A file elsewhere, and the levels that it held when we last read or wrote it. */
typedef struct {
  char *uri; /* NULL for none */
  SdyDigest digest;
  gboolean is_level_file;
  /* Whether the user named it as the place to save to. Release 1.0 also noted every export. */
  gboolean chosen;
} SdyLink;

typedef enum {
  SDY_LINK_SOURCE,
  SDY_LINK_DESTINATION,
  SDY_LINK_COUNT,
} SdyLinkKind;

typedef struct {
  const char *path;
  const SdyLink *links; /* SDY_LINK_COUNT of them, or NULL to keep what is stored for the path */
} SdyCatalogRow;

typedef struct SdyCatalog SdyCatalog;

/* Blocks. A missing or damaged catalog is an empty one. */
SdyCatalog *sdy_catalog_new(SdyWriter *writer, const char *path);
void sdy_catalog_free(SdyCatalog *self);
/* The place of the pack file at `path` in the user's order, or G_MAXUINT. */
guint sdy_catalog_get_rank(const SdyCatalog *self, const char *path);
void sdy_catalog_get_links(const SdyCatalog *self, const char *path, SdyLink links[SDY_LINK_COUNT]);
/* Replaces it with these SdyCatalogRows, in the user's order. */
void sdy_catalog_save(SdyCatalog *self, const GArray *rows);
