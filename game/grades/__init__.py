"""How hard a deal is for a person. Measuring one needs the solver; importing this does not."""

from game.grades.measure import score
from game.grades.scale import Grade, grade, hardness, has_grades, is_measurable

__all__ = ["Grade", "grade", "hardness", "has_grades", "is_measurable", "score"]
