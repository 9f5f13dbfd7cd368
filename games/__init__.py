"""Golf Solitaire, raced live."""
