from spinscope.core.secrets import hide_feed_secrets as hide_feed_secrets
from spinscope.core.secrets import hide_secrets as hide_secrets
from spinscope.core.secrets import public_url as public_url
from spinscope.core.secrets import split_login as split_login
from spinscope.core.secrets import split_unescaped_login as split_unescaped_login
