from spinscope.web.views import Routes

routes = Routes()
