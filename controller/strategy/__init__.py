"""How the box plays a seat, for the games that offer a choice."""
