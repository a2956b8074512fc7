"""Just dice has no players and no match: only a choice of dice."""

from controller.rules.activity import Activity, HouseRule


class JustDice(Activity):
    name = "dice"
    most_sides = 20
    house_rules = (
        HouseRule("count", ("1", "2", "3", "4", "5"), "2"),
        HouseRule("sides", ("4", "6", "8", "10", "12", "20"), "6"),
    )
