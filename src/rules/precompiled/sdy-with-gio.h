/* Precompiled, since reading these is most of what a small file costs to compile. */
#include <gio/gio.h>
