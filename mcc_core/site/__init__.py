"""The MkDocs plugin: the checks, the pages, the links and the exports."""
