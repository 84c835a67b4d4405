from spinscope.store.articles.analyses import ModelInput as ModelInput
from spinscope.store.articles.analyses import input_of as input_of
from spinscope.store.articles.analyses import known_analyses as known_analyses
