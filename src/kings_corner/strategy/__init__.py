"""Thinking: the solver, the bots, the coach, puzzles and the arena."""
