from spinscope.detect.neural.torch_engine import Affine as Affine  # noqa
from spinscope.detect.neural.torch_engine import Embeddings as Embeddings  # noqa
from spinscope.detect.neural.torch_engine import Packing as Packing  # noqa
from spinscope.detect.neural.torch_engine import Stack as Stack  # noqa
from spinscope.detect.neural.torch_engine import convolve as convolve  # noqa
