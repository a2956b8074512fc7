"""The history as a spreadsheet: one row for each seat of each match."""

import codecs
import csv
from typing import BinaryIO
from unicodedata import normalize

from controller.store.listing import Listing

HEADER = "match,game,evening,date,void,seat,name,computer,score,won,hinted"
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(listing: Listing, file: BinaryIO) -> None:
    """Write UTF-8 with a byte order mark, without which Excel garbles accents."""
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow(HEADER.split(","))
    names = listing.history.players.distinct_names()
    for number, result in zip(listing.numbers, listing.history.matches, strict=True):
        match = number, result.game, result.evening, result.date, result.void
        for seat, place in enumerate(result.seats, 1):
            if place:
                name = names.get(place.person or "")
                won = seat == result.winner and result.players > 1
                row = *match, seat, name, place.computer, place.score, won, place.hinted
                writer.writerow(map(_cell, row))


def _cell(value: object) -> object:
    """Prepare a cell: yes and no as 1 and 0, and text so that it is never read as a formula."""
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, str) and normalize("NFKC", value).lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
