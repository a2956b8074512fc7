"""A game's lessons, a page each, or several where one does not fit."""

from controller.i18n import tr
from controller.ui.components.text import TextPage, paginate
from controller.ui.pages import Pages


class HowToPlay(Pages):
    def title(self) -> str:
        return tr("How to play")

    def pages(self) -> list[TextPage]:
        context, match = self.context, self.context.play.match
        lessons = context.entry.lessons(match.rules if match else context.preferences.house_rules)
        return [page for lesson in lessons for page in paginate(lesson, context.layout)]
