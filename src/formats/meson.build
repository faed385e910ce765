formats_dep = declare_dependency(include_directories: '.', dependencies: model_dep)
