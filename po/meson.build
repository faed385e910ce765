# `ninja soduckyou-pot` remakes the template, and `ninja soduckyou-update-po` merges it.
translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file', '--copyright-holder=The SoDuckYou contributors'],
  data_dirs: meson.project_source_root() / 'data' / 'desktop',
)
