"""``python -m scripts.translations [CODE ...]`` adds new messages, compiles, and lists faults."""

import sys

from game.language import ENGLISH
from scripts.translations import faults, files, for_browser, messages


def main(codes: list[str]) -> int:
    wanted, found = messages.in_the_code(), []
    for code in codes:
        catalogue = files.read(code)
        # A reworded message keeps its old translation, marked fuzzy until someone has read it.
        catalogue.update(wanted, update_creation_date=False)
        files.write(code, catalogue)
        for_browser.write(code)
        found += [f"{code}: {fault}" for fault in faults.of_catalogue(catalogue, wanted)]
    for_browser.write(ENGLISH)
    print("\n".join(found) or "Every catalogue is complete.")
    return int(bool(found))


sys.exit(main(sys.argv[1:] or files.TRANSLATED))
