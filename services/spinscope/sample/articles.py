from spinscope.sample import SampleArticle as SampleArticle
from spinscope.sample import SampleOutlet as SampleOutlet
from spinscope.sample import sample_articles as sample_articles
