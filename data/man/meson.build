man_pages = files('soduckyou.6', 'soduckyou-cli.6')
install_man(man_pages)
