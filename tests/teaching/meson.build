unit_tests += [
  ['teaching', 'coach', files('test-coach.c'), [teaching_dep, game_test_dep]],
  ['teaching', 'lessons', files('test-lessons.c'), [teaching_dep, test_steps_dep]],
  ['teaching', 'sight-shapes', files('test-sight-shapes.c'), teaching_dep],
  ['teaching', 'teaching', files('test-drills.c', 'test-frames.c', 'test-teaching.c'),
    [teaching_dep, test_steps_dep]],
]
