schema_file = configure_file(
  input: 'soduckyou.gschema.xml',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# Lets the programs and tests run from the build folder.
compiled_schemas = custom_target('gschemas.compiled',
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
