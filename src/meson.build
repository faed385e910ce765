# Each layer exports only its own folder, so an include that points upward does not compile.
gio_pch = meson.current_source_dir() / 'rules' / 'precompiled' / 'sdy-with-gio.h'

subdir('rules')
subdir('logic')
subdir('model')
subdir('teaching')
subdir('vision')
subdir('formats')
subdir('store')
subdir('player')
subdir('render')
subdir('publishing')
subdir('cli')
subdir('app')
