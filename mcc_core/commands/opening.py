"""The site that a command works on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcc_core.commands import CommandError
from mcc_core.messages import decimal_comma
from mcc_core.site.project import Project, ProjectError


def is_in_site() -> bool:
    return any(Path().glob("mkdocs.y*ml")) or Path("properdocs.yml").exists()


@contextmanager
def open_project(config_file: Path | None) -> Iterator[Project]:
    if not (config_file or any(Path().glob("mkdocs.y*ml"))):
        if not is_in_site():
            raise CommandError("no mkdocs.yml here; run this in a site's folder, or pass -f FILE")
        config_file = Path("properdocs.yml")
    try:
        project = Project(config_file)
        decimal_comma.set(project.decimal_comma)
        yield project
    except ProjectError as error:
        raise CommandError(error) from None
    finally:
        decimal_comma.set(False)
