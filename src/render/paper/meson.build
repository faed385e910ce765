paper_sources = files()
