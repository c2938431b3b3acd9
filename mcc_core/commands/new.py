"""`glossary new`: a commented entry to fill in."""

import json
import os
import shutil
from pathlib import Path
from string import Template

from mcc_core.commands import CommandError
from mcc_core.commands.opening import open_project
from mcc_core.entries.load import load_glossary
from mcc_core.entries.names import name_key, slugify
from mcc_core.entries.schema import SCHEMA_FILE

_TEMPLATE = Path(__file__).with_name("new_entry.yml")


def run(config_file: Path | None, term: str) -> int:
    term, slug = " ".join(term.split()), slugify(term, accents=True)
    if not slug:
        raise CommandError(f"`{term}` has no letter or digit to make a file name from")
    with open_project(config_file) as project:
        folder, root, required = project.entries_folder, project.root, project.required_fields
    for entry in load_glossary(folder).entries:
        path = entry.document.source.path
        if entry.slug.lower() == slug or name_key(entry.term) == name_key(term):
            raise CommandError(f"{path} is already the entry for `{entry.term}`; edit that file")
        if name_key(term) in map(name_key, entry.aliases):
            print(f"Note: `{term}` is an alias in {path}. Consider editing that entry instead.")
    text = Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        schema=Path(os.path.relpath(_schema_for_editors(root), folder)).as_posix(),
        term=json.dumps(term, ensure_ascii=False),
        required=", ".join(dict.fromkeys(["term", "definition", *required])),
    )
    file = folder / f"{slug}.yml"
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("x", encoding="utf-8") as stream:
        stream.write(text)
    print(f"Wrote {os.path.relpath(file)}. Fill it in, then run `glossary check`.")
    return 0


def _schema_for_editors(root: Path) -> Path:
    """A file that is in the site's repository, so that the path holds in every clone."""
    if SCHEMA_FILE.parents[2] == root:
        return SCHEMA_FILE
    copy = root / SCHEMA_FILE.name
    return copy if copy.exists() else Path(shutil.copyfile(SCHEMA_FILE, copy))
