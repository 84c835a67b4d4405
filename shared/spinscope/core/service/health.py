from spinscope.core.service import HEALTH as HEALTH
from spinscope.core.service import HealthSettings as HealthSettings
from spinscope.core.service import serve_health as serve_health
