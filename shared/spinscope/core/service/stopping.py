from spinscope.core.service import Stopped as Stopped
from spinscope.core.service import Unavailable as Unavailable
from spinscope.core.service import describe as describe
from spinscope.core.service import is_outage as is_outage
from spinscope.core.service import retry_after as retry_after
from spinscope.core.service import retry_outage as retry_outage
from spinscope.core.service import stop_on_signals as stop_on_signals
