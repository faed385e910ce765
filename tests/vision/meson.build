picture_deps = [formats_dep, dependency('cairo', include_type: 'system')]
picture_support_dep = declare_dependency(
  link_with: static_library('sdy-picture-support',
    'sdy-camera.c',
    'sdy-test-drawing.c',
    'sdy-picture-support.c',
    'sdy-styles.c',
    dependencies: [support_dep, picture_deps],
  ),
  include_directories: '.',
  dependencies: picture_deps,
)
unit_tests += [['vision', 'vision', files('test-vision.c'), picture_support_dep]]
unit_tests += [['vision', 'picture-files', files('test-picture-files.c'), picture_support_dep]]
benchmarks += [['vision', 'pictures', files('bench-pictures.c'), picture_support_dep]]

if get_option('fuzzing')
  executable('fuzz-pictures', 'fuzz-pictures.c', vision_sources,
    include_directories: vision_includes,
    dependencies: vision_deps,
    # Tracing every comparison of pixels would leave about one input a second.
    c_args: ['-fsanitize=fuzzer', '-fno-sanitize-coverage=trace-cmp'],
    link_args: '-fsanitize=fuzzer',
  )
endif
