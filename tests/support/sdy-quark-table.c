/* GLib leaks its first table of quarks on purpose once there are more than 2,048, as in a test that
 * visits every page. No suppression can name that stack, so this keeps a pointer to the table. */
#include <stddef.h>

enum {
  FIRST_TABLE_SIZE = 2048 * sizeof(char *)
};

static const volatile void *volatile first_table;

/* The sanitizers call this after every allocation, from before GLib is set up. */
void note_allocation(const volatile void *block, size_t size) __asm__("__sanitizer_malloc_hook");

void
note_allocation(const volatile void *block, size_t size)
{
  if (first_table == NULL && size == FIRST_TABLE_SIZE)
    first_table = block;
}
