from spinscope.detect.neural.onnx_build import FUSED as FUSED  # noqa
from spinscope.detect.neural.onnx_build import Graph as Graph  # noqa
