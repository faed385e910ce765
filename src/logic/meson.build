# The headers in this folder are the layer's interface; those in its subfolders are private.
logic_sources = []
subdir('solver')
subdir('deduction')
subdir('making')

logic_deps = [rules_dep, gio_dep, math_dep]
logic_lib = static_library('sdy-logic', 'sdy-assessment.c', logic_sources, dependencies: logic_deps)
logic_dep = declare_dependency(link_with: logic_lib, include_directories: '.', dependencies: logic_deps)
