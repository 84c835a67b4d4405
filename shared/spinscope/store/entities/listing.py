from spinscope.store.entities.lookup import much_named as much_named
