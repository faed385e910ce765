#include "sdy-application.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main(int argc, char **argv)
{
  setlocale(LC_ALL, "");
  gtk_disable_setlocale(); /* other threads are at work by the time that the toolkit starts */
  bindtextdomain(GETTEXT_PACKAGE, SDY_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);

  g_autoptr(SdyApplication) application = sdy_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
