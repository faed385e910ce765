logic_sources += files()
