"""Reads a request for a new game."""

from django.http import QueryDict

from game.grades import Grade, has_grades
from game.language import either, gettext
from game.play import addresses
from game.play.settings import Settings
from game.rules import variants
from game.rules.variants import Variant
from game.solver_queue import searches
from game.web.forms import Malformed, text, variant_fields
from game.words import games

ANY_GRADE = "any"


def grade_named(name: str) -> Grade | None:
    return None if name == ANY_GRADE else Grade(name)


def usual_grade(settings: Settings, variant: Variant) -> Grade | None:
    """The one that New game keeps to."""
    return grade_named(settings.grade) if has_grades(variant) and searches.has_solver() else None


class DealRequest:
    def __init__(self, fields: QueryDict, unless_named: Variant) -> None:
        self.deal_id = text(fields, "deal")
        # A link that is pasted as the Deal ID brings its own game.
        if "/deal/" in self.deal_id.lower():
            self.variant = variants.read(addresses.fields_in_link(self.deal_id))
        else:
            named = variant_fields(fields)
            self.variant = variants.read(named) if named else unless_named
        self.grade = text(fields, "grade").lower()
        """A grade, `ANY_GRADE`, or nothing if the request does not choose."""
        if self.grade not in ("", ANY_GRADE):
            self._check_grade()

    def _check_grade(self) -> None:
        if self.grade not in list(Grade):
            raise Malformed(
                gettext(
                    "The field “{name}” must be {values}.",
                    name="grade",
                    values=either([*Grade, ANY_GRADE]),
                )
            )
        if self.deal_id:
            raise Malformed(gettext("Choose a difficulty or a deal number, not both."))
        if not has_grades(self.variant):
            raise Malformed(
                gettext(
                    "You cannot choose a difficulty for {game}, only for the usual size.",
                    game=games.name(self.variant),
                )
            )
