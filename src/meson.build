# Each layer exports only its own folder, so an include that points upward does not compile.
subdir('rules')
subdir('logic')
subdir('model')
subdir('formats')
subdir('store')
subdir('render')
subdir('cli')
subdir('app')
