"""What every route builds on: the node, who is calling, errors and rendering."""
