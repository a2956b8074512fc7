"""The players' standings: tonight or for all time, over all games or in one."""

from functools import partial
from typing import NamedTuple

from controller.i18n import tr
from controller.play.who import Who
from controller.store import Standings
from controller.ui import prompts
from controller.ui.components.results import Leaderboard, LeaderRow, leaderboard_rows
from controller.ui.components.text import Paragraph, waiting
from controller.ui.content import Body, Content, Key, Keys, left_key, right_key, vertical_key
from controller.ui.screen import Screen
from controller.ui.wording import title_of


class _Page(NamedTuple):
    title: str
    rows: list[LeaderRow]


class WhoIsAhead(Screen):
    _wants_tonight: bool | None = None  # until it is chosen: tonight, if anyone has played
    _page = _top = 0

    def opened(self) -> None:
        saver = self.context.saver
        self._answers = {tonight: saver.standings(tonight) for tonight in (True, False)}

    def content(self) -> Content:
        page, shown = self._shown(), leaderboard_rows(self.context.layout)
        when = tr("Tonight") if self._tonight else tr("All time")
        body: Body = waiting()
        if page and page.rows:
            body = Leaderboard(when, page.rows[self._top : self._top + shown])
        elif page:
            body = Paragraph(f"{when}:\n" + tr("No matches yet"))
        keys = self._keys(has_more=page is not None and self._top + shown < len(page.rows))
        title = page.title if page else tr("Who is ahead?")
        return Content(title, body, prompts.done(), keys, dense=True)

    def scroll(self, step: int) -> None:
        if page := self._shown():
            shown = leaderboard_rows(self.context.layout)
            self._top = max(0, min(self._top + step * shown, len(page.rows) - shown))

    @property
    def _tonight(self) -> bool:
        if self._wants_tonight is not None:
            return self._wants_tonight
        standings = self._standings(tonight=True)
        return standings is None or bool(standings.games)

    def _keys(self, has_more: bool) -> Keys:
        return (
            vertical_key(partial(self.scroll, -1), tr("Up"), "▲") if self._top else None,
            vertical_key(partial(self.scroll, 1), tr("Down"), "▼") if has_more else None,
            Key(tr("When"), self._switch_time, tr("All time") if self._tonight else tr("Tonight")),
            left_key(partial(self._turn_page, -1), tr("Previous game")),
            right_key(partial(self._turn_page, 1), tr("Next game")),
        )

    def _switch_time(self) -> None:
        self._top, self._wants_tonight = 0, not self._tonight

    def _turn_page(self, step: int) -> None:
        self._top, self._page = 0, self._page + step

    def _standings(self, tonight: bool) -> Standings | None:
        """Return the store's answer, but not while dice tumble: it would give the throw away."""
        return None if self.context.play.tumbling else self._answers[tonight].value

    def _shown(self) -> _Page | None:
        """Return the page on show. Both times have the same pages, so WHEN stays on its game."""
        ever, standings = self._standings(tonight=False), self._standings(self._tonight)
        if ever is None or standings is None:
            return None
        kinds = [(game, record) for game in ever.games for record in ever.records(game) or [""]]
        number = self._page % (len(kinds) + 1)
        if not number:
            return _Page(tr("All games"), _rows(standings, None))
        game, record = kinds[number - 1]
        entries = self.context.entries
        title = title_of(entries, game)
        if len(ever.records(game)) > 1:  # their bests cannot be compared
            label = entries[game].record_labels.get(record) if game in entries else None
            title += f" {tr(label) if label else record}"
            tallies = tuple(tally for tally in standings.tallies if tally.record == record)
            standings = standings._replace(tallies=tallies)
        return _Page(title, _rows(standings, game))


def _rows(standings: Standings, game: str | None) -> list[LeaderRow]:
    return [LeaderRow(Who.of(r.player), r.won, r.played, r.best) for r in standings.ranking(game)]
