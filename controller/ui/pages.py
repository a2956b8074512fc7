"""A screen of pages to leaf through. ROLL turns to the next, and closes the last."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from controller.i18n import tr
from controller.ui import prompts
from controller.ui.content import Body, Content, Key, left_key, right_key
from controller.ui.screen import Screen


class Pages(Screen):
    page = 0

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def pages(self) -> Sequence[Body]: ...

    def middle_key(self, count: int) -> Key | None:
        """Return the key for HOLD 3. By default it only shows which of `count` pages this is."""
        return Key(f"{self.page + 1}/{count}", None)

    def content(self) -> Content:
        pages = self.pages()
        title, count = self.title(), len(pages)
        earlier = left_key(partial(self.scroll, -1), tr("Previous page"))
        later = right_key(partial(self.scroll, 1), tr("Next page"))
        return Content(
            title,
            pages[self.page],
            prompts.go_on() if self.page + 1 < count else prompts.done(),
            (earlier, None, self.middle_key(count), None, later) if count > 1 else (None,),
            title_words=tr(
                "{title}, page {number} of {total}.", title=title, number=self.page + 1, total=count
            ),
        )

    def roll(self) -> None:
        if self.page + 1 < len(self.pages()):
            self.page += 1
        else:
            self.close()

    def scroll(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages())
