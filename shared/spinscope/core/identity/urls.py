from spinscope.core.urls import InvalidUrlError as InvalidUrlError
from spinscope.core.urls import bare_url as bare_url
from spinscope.core.urls import canonical_url as canonical_url
from spinscope.core.urls import slug_words as slug_words
from spinscope.core.urls import story_numbers as story_numbers
from spinscope.core.urls import unmarked as unmarked
from spinscope.core.urls import url_words as url_words
