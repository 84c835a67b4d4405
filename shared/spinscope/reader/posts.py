from spinscope.reader.entries import is_on_network as is_on_network
