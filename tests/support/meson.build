support_deps = [rules_dep, gio_dep, json_dep]
support_lib = static_library('sdy-test', 'sdy-test.c', 'sdy-bench.c', dependencies: support_deps)
support_dep = declare_dependency(link_with: support_lib, include_directories: '.', dependencies: support_deps)
quark_table = files('sdy-quark-table.c')
