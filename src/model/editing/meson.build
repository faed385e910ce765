editing_sources = files()
