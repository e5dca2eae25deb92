"""Reads a request for a new game."""

from typing import NamedTuple

from django.http import QueryDict

from game.grades import Grade
from game.rules.position import CELLS
from game.web.forms import Malformed, cells, text

ANY_GRADE = "any"


class DealRequest(NamedTuple):
    """What a request for a new game asks to be dealt."""

    deal_id: str
    cells: int
    grade: str
    """A grade, `ANY_GRADE`, or nothing if the request does not choose."""

    @property
    def allows_grade(self) -> bool:
        return not self.deal_id and self.cells == len(CELLS)


def read(fields: QueryDict) -> DealRequest:
    asked = DealRequest(text(fields, "deal"), cells(fields), text(fields, "grade").lower())
    if asked.grade in ("", ANY_GRADE):
        return asked
    if asked.grade not in list(Grade):
        raise Malformed(f"The grade must be {', '.join(Grade)} or {ANY_GRADE}.")
    if asked.deal_id:
        raise Malformed("Choose a grade or a Deal ID, not both: a deal has a grade of its own.")
    if not asked.allows_grade:
        raise Malformed(f"A deal chosen by grade has {len(CELLS)} free cells, and no fewer.")
    return asked
