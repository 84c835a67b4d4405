from spinscope.reader.pagination import join_pages as join_pages
