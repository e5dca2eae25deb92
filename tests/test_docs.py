"""The manual's examples run, and what it links to and names is there."""

import re

import pytest

from game.importer.games import parse_game
from tests.support.installing import documented
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = ("game", "freecell_site", "templates", "static", "tests", "scripts", "benchmarks")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_solvers_example_prints_a_win(solver_cache, capsys):
    (example,) = documented("docs/developers/solver.md", "python", "From Python")
    exec(example, {})
    verdict, moves = capsys.readouterr().out.splitlines()
    assert verdict == "winnable"
    assert parse_game(f"#617\n# dialect: explicit\n{moves}").position.won


def test_the_grades_example_prints_what_it_says(solver_cache, capsys):
    (example,) = documented("docs/developers/grades.md", "python")
    exec(example, {})
    assert capsys.readouterr().out.split() == re.findall(r"# (\w+)$", example, re.MULTILINE)


def test_every_link_leads_to_a_page_and_a_heading():
    links = [
        (page, *link.partition("#")[::2])
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    for page, path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), (page.name, path)
        assert not anchor or anchor in anchors(target), (page.name, path, anchor)


@pytest.mark.parametrize("ending", ["py", "js", "css", "html"])
def test_every_file_that_is_named_exists(ending):
    files = [path.as_posix() for top in FOLDERS for path in (ROOT / top).rglob(f"*.{ending}")]
    files.append((ROOT / "manage.py").as_posix())
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = set(re.findall(rf"`([\w/-]+\.{ending})`", text))
    assert named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in files)] == []
