# Checks of the files that are installed beside the programs. Each runs where its tool exists.
checks = {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', metainfo_file],
  'mime-type': ['update-mime-database', mime_file],
  'man-pages': ['groff', []],
  'potfiles': ['grep', []],
  'translations': ['msgfmt', []],
}
validate = find_program('validate')
foreach name, check : checks
  if find_program(check[0], required: false).found()
    test(name, validate, args: [name, check[1]], suite: 'data', env: test_env, timeout: 120)
  endif
endforeach
