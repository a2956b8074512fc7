"""Every match, the newest first: who played it, and their scores."""

from controller.art.icons import CROWN, DIE_FACES
from controller.art.lettering import Font
from controller.play.who import computers_at, people_at
from controller.screens.fairness import Fairness
from controller.screens.rows import GAP, draw_row, draw_waiting, line_count, named, title_of
from controller.store import History, Result, Roster
from controller.ui.frame import LEFT, RIGHT, Frame, Prompt, font_for
from controller.ui.screen import Screen

_BATCH, _LEAP = 20, 10  # matches
_CHART = 2
_WIDTH = RIGHT - LEFT + GAP  # to share among columns, each with its gap

Row = tuple[str, str]  # a name and a score


class HistoryScreen(Screen):
    _age = 0  # how many matches are newer than the one on show
    _part = 0  # of a match with more names than fit

    def opened(self) -> None:
        self._batch = self.context.saver.history(_BATCH, self._age - self._age % _BATCH)

    @property
    def _listed(self) -> History | None:
        """It takes in a throw that is still in the air, so it waits for that too."""
        return None if self.context.play.tumbling else self._batch.value

    @property
    def _result(self) -> Result | None:
        newest_first = reversed(self._listed.matches) if self._listed else ()
        return dict(enumerate(newest_first)).get(self._age % _BATCH)

    @property
    def _parts(self) -> list[list[list[Row]]]:
        """Each is a screenful of columns."""
        if not (self._listed and self._result):
            return [[]]
        font = font_for(self.context.preferences.large_print)
        return _laid_out(_rows(self._result, self._listed.players), font) or [[]]

    @property
    def _at_the_end(self) -> bool:
        total = self._listed.total if self._listed else 0
        return self._age + 1 >= total and self._part + 1 >= len(self._parts)

    def draw(self, frame: Frame) -> None:
        listed, result = self._listed, self._result
        title = title_of(self.context, result.game) if result else "HISTORY"
        frame.header(title, Prompt("DONE" if listed and self._at_the_end else "NEXT"))
        if not listed:
            draw_waiting(frame)
        elif not result:
            draw_waiting(frame, "THIS ONE CANNOT BE READ" if listed.total else "NO MATCHES YET")
        else:
            self._draw_match(frame, result, listed.total - self._age)
        frame.keys(["◀", "◀◀", DIE_FACES[4], "▶▶", "▶"], ruled=not frame.large)

    def roll(self) -> None:
        if self._listed and self._at_the_end:
            self.close()
        else:
            self.scroll(1)

    def scroll(self, step: int) -> None:
        if 0 <= self._part + step < len(self._parts):
            self._part += step
        else:
            self._go(step)

    def hold(self, slot: int) -> None:
        step = 1 if slot > _CHART else -1
        if slot == _CHART and self._listed:
            self.open(Fairness(self.context, self._listed.faces))
        elif abs(slot - _CHART) == 1:
            self._go(step * _LEAP)
        else:
            self.scroll(step)

    def _go(self, step: int) -> None:
        """A leap stops at either end, and only from there goes round to the other."""
        if not self._listed or not self._listed.total:
            return
        before, last = self._age, self._listed.total - 1
        self._age, self._part = min(max(0, before + step), last), 0
        if self._age == before:
            self._age = last - before
        if self._age // _BATCH != before // _BATCH:
            self.opened()

    def _draw_match(self, frame: Frame, result: Result, number: int) -> None:
        parts = self._parts
        part = min(self._part, len(parts) - 1)
        evening = f"EVENING {result.evening}" if result.evening else ""
        when = (result.date or evening) if result.winner else "UNFINISHED"
        draw_row(frame, 0, f"#{number}" + f" ({part + 1}/{len(parts)})" * (len(parts) > 1), when)
        width = _WIDTH // max(1, len(parts[part]))
        for column, rows in enumerate(parts[part]):
            left = LEFT + column * width
            for line, (name, score) in enumerate(rows, 1):
                draw_row(frame, line, name, score, left, left + width - GAP)


def _rows(result: Result, players: Roster) -> list[Row]:
    """The winner first, with a crown unless they played alone. A removed player is a guest."""
    places = {seat: place for seat, place in enumerate(result.seats) if place}
    who = people_at({s: players.get(place.person) for s, place in places.items() if not place.box})
    who |= computers_at([seat for seat, place in places.items() if place.box])
    winner = result.winner - 1 if result.winner and len(places) > 1 else None
    rows = []
    for seat in sorted(places, key=lambda s: (s != winner, -(places[s].score or 0))):
        score = "" if places[seat].score is None else str(places[seat].score)
        rows.append((named(who[seat]), f"{CROWN} {score}" if seat == winner else score))
    return rows


def _laid_out(rows: list[Row], font: Font) -> list[list[list[Row]]]:
    """Two columns where one is not enough, but only if that cuts no name."""
    down = line_count(font) - 1
    widest = max((font.width(name) + font.width(score) for name, score in rows), default=0)
    across = 2 if len(rows) > down and widest + 2 * GAP <= _WIDTH // 2 else 1
    columns = [rows[at : at + down] for at in range(0, len(rows), down)]
    return [columns[at : at + across] for at in range(0, len(columns), across)]
