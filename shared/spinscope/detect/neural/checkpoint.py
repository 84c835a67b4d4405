from spinscope.detect.neural.network import BERT_NAMES as BERT_NAMES  # noqa
from spinscope.detect.neural.network import Checkpoint as Checkpoint  # noqa
