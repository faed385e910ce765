paper_sources = files('sdy-figure.c', 'sdy-picture.c', 'sdy-sheet.c')
