#include "sdy-application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

/* Lets GLib find the schema and the icon under a prefix that the desktop does not search. */
static void
search_own_prefix(void)
{
  const char *known = g_getenv("XDG_DATA_DIRS");
  g_autofree char *folders =
      g_strconcat(known != NULL && *known != '\0' ? known : "/usr/local/share:/usr/share",
                  ":" SDY_DATA_DIR, NULL);

  g_setenv("XDG_DATA_DIRS", folders, TRUE);
}

int
main(int argc, char **argv)
{
  /* A write past a limit on file size then fails, and is reported like one to a full disk. */
  signal(SIGXFSZ, SIG_IGN);
  search_own_prefix();
  setlocale(LC_ALL, "");
  gtk_disable_setlocale(); /* other threads are at work by the time that the toolkit starts */
  bindtextdomain(GETTEXT_PACKAGE, SDY_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);

  g_autoptr(SdyApplication) application = sdy_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
