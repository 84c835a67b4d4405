from spinscope.cli.run import print_latest as print_latest
