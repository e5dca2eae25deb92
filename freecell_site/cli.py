"""The `freecell` command."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    try:
        # Imported late, so that solving does not wait for Django, nor serving for the solver.
        if argv[:1] == ["solve"]:
            from freecell_site.commands import solve

            return solve.main(argv[1:])
        if argv[:1] == ["review"]:
            from freecell_site.commands import review

            return review.main(argv[1:])
        if argv[:1] in (["backup"], ["restore"]):
            from freecell_site.commands.backups import command

            return command.main(argv)
        from freecell_site.commands import serve

        return serve.main(argv)
    except KeyboardInterrupt:
        return 130
