"""What the operator reads and changes, from beside the running servers."""
