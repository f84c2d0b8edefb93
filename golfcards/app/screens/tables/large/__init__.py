"""A table's bars and magnifier when text is larger than usual. They are imported only then."""
