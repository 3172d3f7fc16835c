"""The lessons and the rules pages."""
