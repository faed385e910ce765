/* From the names of levels and packs to those of files, and back. */
#pragma once

#include <gio/gio.h>

/* A level's or a pack's name as one safe file name, without an extension. */
char *sdy_file_name_for(const char *name);

/* The last part of a path, fit to show: UTF-8 with no control characters. */
char *sdy_shown_name_of_path(const char *path);
char *sdy_shown_name_of_file(GFile *file);
/* The same without its extension. */
char *sdy_title_of_path(const char *path);
