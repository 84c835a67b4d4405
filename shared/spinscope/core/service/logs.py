from spinscope.core.logs import JsonFormatter as JsonFormatter
from spinscope.core.logs import LogSettings as LogSettings
from spinscope.core.logs import configure_logging as configure_logging
from spinscope.core.logs import keep_secret as keep_secret
from spinscope.core.logs import redact as redact
