from spinscope.consumer.pipeline import Totals as Totals
