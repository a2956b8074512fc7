"""Past matches and face counts, and how `dicetable history` prints them."""

import json
from collections.abc import Mapping
from typing import NamedTuple


class Result(NamedTuple):
    game: str
    players: int
    throws: int
    winner: int | None  # a seat, numbered from 1; None if unfinished


class History(NamedTuple):
    matches: list[Result]  # oldest first
    faces: tuple[int, ...] = (0,) * 6  # over every match, listed or not

    def as_json(self) -> str:
        matches = [result._asdict() for result in self.matches]
        return json.dumps({"matches": matches, "faces": self.faces})

    def as_text(self, titles: Mapping[str, str]) -> str:
        if not self.matches:
            return "No matches yet."
        names = [titles.get(result.game, result.game) for result in self.matches]
        width = max(map(len, ["Game", *names]))
        lines = [f"Match  {'Game':{width}}  Players  Throws  Winner"]
        for number, (name, result) in enumerate(zip(names, self.matches, strict=True), 1):
            winner = f"seat {result.winner}" if result.winner else "unfinished"
            lines.append(
                f"{number:5}  {name:{width}}  {result.players:7}  {result.throws:6}  {winner}"
            )
        lines += ["", "Face  Thrown   Share"]
        dice = sum(self.faces) or 1
        for face, count in enumerate(self.faces, 1):
            lines.append(f"{face:4}  {count:6}  {count / dice:6.1%}")
        return "\n".join(lines)
