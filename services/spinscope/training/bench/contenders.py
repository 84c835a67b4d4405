from spinscope.training.bench import in_own_process as in_own_process
from spinscope.training.bench import peak_bytes as peak_bytes
