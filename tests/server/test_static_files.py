"""The static files, as they are built."""

import re
from graphlib import TopologicalSorter

from django.core.files.storage import FileSystemStorage

from freecell_site import folders
from freecell_site.static_files import HashedStorage


def test_imports_get_their_hashes_in_whatever_order_a_disk_lists_the_files(tmp_path):
    source = folders.asset_dir("static")
    imports = {
        file.relative_to(source).as_posix(): [
            (file.parent / name).resolve().relative_to(source).as_posix()
            for name in re.findall(r'from "(\..+)"', file.read_text())
        ]
        for file in source.rglob("*.js")
    }
    # The worst order: each module comes before those that it imports.
    names = list(TopologicalSorter(imports).static_order())[::-1]
    storage, origin = HashedStorage(location=tmp_path), FileSystemStorage(source)
    for name in names:
        with origin.open(name) as file:
            storage.save(name, file)
    results = list(storage.post_process({name: (origin, name) for name in names}))
    assert [done for _, _, done in results if isinstance(done, Exception)] == []
    main = (tmp_path / storage.stored_name("js/pages/table.js")).read_text()
    assert storage.stored_name("js/table/selection.js").removeprefix("js") in main
