"""Articles from users' files: tables, documents, vendors' downloads, saved pages and web archives."""
