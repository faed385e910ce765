install_man('soduckyou.6', 'soduckyou-cli.6')
