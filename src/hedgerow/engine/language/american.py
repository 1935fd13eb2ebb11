"""American English, as changes to our own English texts. A user's words never come here."""

from __future__ import annotations

# Each stands for a whole word or phrase. One that ends in a hyphen is the start of any word.
_CHANGES = (
    ("aeroplane-", "airplane"),
    ("all round", "all around"),
    ("anticlockwise", "counterclockwise"),
    ("ball of wool", "ball of yarn"),
    ("biscuit-", "cookie"),
    ("centre", "center"),
    ("centres", "centers"),
    ("colour-", "color"),
    ("cosy", "cozy"),
    ("count back in", "count back by"),
    ("count in", "count by"),
    ("counting in", "counting by"),
    ("favourite-", "favorite"),
    ("filling station", "gas station"),
    ("fire engine-", "fire truck"),
    ("grey", "gray"),
    ("harbour-", "harbor"),
    ("have another go", "try again"),
    ("ladybird-", "ladybug"),
    ("learnt", "learned"),
    ("licence-", "license"),
    ("long way round", "long way around"),
    ("lorries", "trucks"),
    ("lorry", "truck"),
    ("maths", "math"),
    ("mum", "mom"),
    ("mummy", "mommy"),
    ("neighbour-", "neighbor"),
    ("parcel-", "package"),
    ("practis-", "practic"),
    ("ready, steady", "ready, set"),
    ("round the next", "around the next"),
    ("rub it out", "erase it"),
    ("rub out", "erase"),
    ("spanners", "wrenches"),
    ("spelt", "spelled"),
    ("sweets", "candies"),
    ("straight on", "straight ahead"),
    ("taking away", "subtracting"),
    ("travell-", "travel"),
    ("tyre-", "tire"),
)
_ROWS = [(british.rstrip("-"), british, american) for british, american in _CHANGES]


def in_american(text: str) -> str:
    lower = text.lower()
    for stem, british, american in [row for row in _ROWS if row[0] in lower]:
        at = text.lower().find(stem)
        while at >= 0:
            before, found, after = text[:at], text[at : at + len(stem)], text[at + len(stem) :]
            if not (before[-1:].isalpha() or (stem == british and after[:1].isalpha())):
                text = before + _cased_like(american, found) + after
            at = text.lower().find(stem, at + 1)
    return text


def _cased_like(phrase: str, model: str) -> str:
    """With a capital at the start of each word that has one in the model."""
    pairs = zip(phrase.split(), model.split() + [""] * 2)
    return " ".join([new[0].upper() + new[1:] if old[:1].isupper() else new for new, old in pairs])
