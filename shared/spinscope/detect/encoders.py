from spinscope.detect.neural.network import fetch_encoder as fetch_encoder  # noqa
