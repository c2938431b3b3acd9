"""Finding worked examples and their claims, and judging them. Start at `review.py`.

`find` walks a page's `regions`, while a `tracker` follows which data the text is about.
`page_scope` then works out each claim, `judge` compares it with what was typed, and `marks`
shows the result.
"""
