"""A cited work, whether an entry lists it or the site's bibliography does."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from mcc_core.entries.names import slugify
from mcc_core.entries.schema import SCHEMA
from mcc_core.faults import Fault

CITATION_ID = re.compile(r"\w[\w.:-]*")
WEB_ADDRESS = re.compile(r"(?i)https?://[^\s/]\S*")
_DOI = re.compile(r"10\.[\d.]+/\S+")
_READINGS = [
    *filter(None, SCHEMA["properties"]["citations"]["items"]["properties"]["read"]["enum"])
]


@dataclass(frozen=True, slots=True)
class Citation:
    id: str
    title: str
    authors: str | None = None
    year: str | None = None
    venue: str | None = None
    doi: str | None = None
    url: str | None = None
    accessed: str | None = None
    read: str | None = None
    note: str | None = None

    @property
    def data(self) -> dict[str, str]:
        """As an entry would list it."""
        return {name: value for name, value in asdict(self).items() if value}

    def faults(self) -> Iterator[tuple[str, Fault]]:
        """Each with the field that has it."""
        if not CITATION_ID.fullmatch(self.id):
            advice = f"type `{slugify(self.id) or 'an-id'}`"
            yield "id", Fault(f"`{self.id}` cannot be cited", advice)
        if self.url and not WEB_ADDRESS.fullmatch(self.url):
            advice = "type one that starts with https://"
            yield "url", Fault(f"`{self.url}` is not a web address", advice)
        if self.doi and not _DOI.fullmatch(self.doi):
            yield "doi", Fault(f"`{self.doi}` is not a DOI", "type it from its `10.` on")
        if self.read and self.read not in _READINGS:
            advice = f"type one of: {', '.join(_READINGS)}"
            yield "read", Fault(f"`read` cannot be `{self.read}`", advice)
