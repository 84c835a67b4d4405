from spinscope.detect.engines import fetch_models as fetch_models
