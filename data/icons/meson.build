icons_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('hicolor/scalable/apps' / app_id + '.svg', install_dir: icons_dir / 'scalable/apps')
install_data('hicolor/symbolic/apps' / app_id + '-symbolic.svg',
  install_dir: icons_dir / 'symbolic/apps',
)
