from spinscope.queue.settings import ConsumerSettings as ConsumerSettings
