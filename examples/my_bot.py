"""A bot of your own. Try it: kings-corner arena casual examples/my_bot.py:MyBot"""

from kings_corner import END, Move, View


class MyBot:
    def turn(self, view: View) -> list[Move]:
        """A whole turn: the best move while there is one, then `end`."""
        line = []
        while moves := [move for move in view.legal_moves() if move != END]:
            line.append(max(moves, key=self.appeal))
            view = view.play(line[-1])
        return [*line, END] if view.hand else line

    def appeal(self, move: Move) -> int:
        """Join piles first, since that frees a side; then lay high cards before low ones."""
        if move.card is None:
            return 100
        return move.card.rank + (1 if move.target and move.target.is_corner else 0)
