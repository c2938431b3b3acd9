import re

FILE_NAME = re.compile(r"(?:#|<!--) (?P<path>[\w/-]+\.\w+)(?: -->)?\n")
"""The first line of a block of code that the reader is to save as a file."""
