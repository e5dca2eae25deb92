from tests.web.conftest import _database, _solver_expected, coach, no_solver, player  # noqa: F401
