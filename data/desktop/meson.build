po_dir = meson.project_source_root() / 'po'
mime_type = 'application/x-soduckyou'

desktop_config = {
  'APP_ID': app_id,
  'MIME_TYPE': mime_type,
  'VERSION': meson.project_version(),
}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'soduckyou.desktop.in', output: app_id + '.desktop.in',
    configuration: desktop_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'soduckyou.metainfo.xml.in', output: app_id + '.metainfo.xml.in',
    configuration: desktop_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(input: 'soduckyou.mime.xml.in', output: app_id + '.mime.xml.in',
    configuration: desktop_config,
  ),
  output: app_id + '.xml',
  po_dir: po_dir,
  data_dirs: meson.current_source_dir(),
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
