"""Who is named in a text, whose words a span is, and whom it is aimed at. It is the same for every bundle."""
