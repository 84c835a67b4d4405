from spinscope.store.answers.query import resolve as resolve
