"""Reads a request for a new game."""

from django.http import QueryDict

from game.grades import Grade
from game.play import addresses
from game.rules.position import CELLS
from game.web.forms import Malformed, cells, text

ANY_GRADE = "any"


class DealRequest:
    def __init__(self, fields: QueryDict) -> None:
        self.deal_id, self.cells = text(fields, "deal"), cells(fields)
        self.grade = text(fields, "grade").lower()
        """A grade, `ANY_GRADE`, or nothing if the request does not choose."""
        self.allows_grade = not self.deal_id and self.cells == len(CELLS)
        if self.grade not in ("", ANY_GRADE):
            self._check_grade()
        # A link that is pasted as the Deal ID brings its own number of cells.
        if in_link := addresses.cells_in_link(self.deal_id):
            self.cells = cells(QueryDict(f"cells={in_link}"))

    def _check_grade(self) -> None:
        if self.grade not in list(Grade):
            raise Malformed(f"The grade must be {', '.join(Grade)} or {ANY_GRADE}.")
        if self.deal_id:
            raise Malformed("Choose a grade or a Deal ID, not both: a deal has a grade of its own.")
        if not self.allows_grade:
            raise Malformed(f"A deal chosen by grade has {len(CELLS)} free cells, and no fewer.")
