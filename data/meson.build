subdir('levels')
subdir('settings')
