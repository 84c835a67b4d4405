from spinscope.cli.names import register as register
