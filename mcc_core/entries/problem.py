"""What every check yields: a fault at a place."""

from dataclasses import dataclass, field

from mcc_core.faults import Fault


@dataclass(frozen=True, order=True, slots=True)
class Place:
    path: str
    line: int = 1
    column: int = 1
    source_line: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True, slots=True)
class Problem:
    place: Place
    message: str
    """What is wrong."""
    advice: str = ""
    """What to type."""

    @property
    def fault(self) -> Fault:
        return Fault(self.message, self.advice)

    def __str__(self) -> str:
        return " ".join(f"{self.place}: {self.fault}".splitlines())


class UnreadableError(Exception):
    """A problem after which the rest of its file cannot be checked."""

    def __init__(self, place: Place, message: str, advice: str) -> None:
        self.problem = Problem(place, message, advice)
        self.text = ""
        """The file's text, if it came to that."""
