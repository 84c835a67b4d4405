from spinscope.store.server.analysts import ROLE as ROLE
from spinscope.store.server.analysts import add_analyst as add_analyst
from spinscope.store.server.analysts import grant_reading as grant_reading
from spinscope.store.server.analysts import remove_analyst as remove_analyst
from spinscope.store.server.analysts import without_password as without_password
