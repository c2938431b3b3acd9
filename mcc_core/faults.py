"""What is wrong and what to do about it, apart from where it was found."""

from typing import NamedTuple


class Fault(NamedTuple):
    message: str
    advice: str

    def __str__(self) -> str:
        return f"{self.message}; {self.advice}" if self.advice else self.message


class FaultError(ValueError):
    def __init__(self, message: str, advice: str) -> None:
        super().__init__(message, advice)
        self.fault = Fault(message, advice)

    def __str__(self) -> str:
        return str(self.fault)
