from spinscope.core.terminal import progress_bar as progress_bar
from spinscope.core.terminal import status_line as status_line
