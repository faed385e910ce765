# These run the real program, so it must be built first.
foreach name : ['cli', 'cli-convert', 'cli-logic', 'cli-play', 'cli-proofs']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'sdy-cli-support.c',
    c_args: '-DSDY_CLI_PROGRAM="@0@"'.format(cli_program.full_path()),
    dependencies: support_dep,
  )
  test(name, program, depends: cli_program, suite: 'cli', env: test_env, protocol: 'tap', timeout: 300)
endforeach
