"""People at a game: seats, tokens, undo, versions, and what each may see."""
