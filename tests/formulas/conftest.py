import pytest


@pytest.fixture
def book(audit):
    return audit.glossary.book
