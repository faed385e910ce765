levels_resources = gnome.compile_resources('sdy-levels-resources', 'levels.gresource.xml',
  c_name: 'sdy_levels',
)
