
benchmarks += [['app', 'window', files('bench-window.c'), app_dep]]
