"""Scores the site's search on the look-ups listed beside this file."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import yaml

from tests.site_plugins.search.finding import found_pages


@dataclass(frozen=True)
class Lookup:
    query: str
    kind: str
    answers: tuple[str, ...]
    held_out: bool


def lookups():
    """A later look-up that repeats one of the first set is dropped, so that none held out is tuned on by chance."""
    first = list(_read("lookups.yaml", hold_out=True))
    asked = {_wording(lookup) for lookup in first}
    return first + [lookup for lookup in _read("more_lookups.yaml", hold_out=False) if _wording(lookup) not in asked]


def _read(name, hold_out):
    """Of each kind, the third whose SHA-256 comes first is held out: nobody tunes on it or reads its misses."""
    for kind, answers in yaml.safe_load(Path(__file__).with_name(name).read_text()).items():
        for place, query in enumerate(sorted(answers, key=lambda query: sha256(query.encode()).digest())):
            yield Lookup(query, kind, tuple(answers[query].split()), held_out=hold_out and place < len(answers) // 3)


def _wording(lookup):
    return "".join(filter(str.isalnum, lookup.query.lower()))


def answered(site, chosen, within):
    """Those of `chosen` that have a right page among their first `within` results."""
    found = found_pages(site, [lookup.query for lookup in chosen])
    return [lookup for lookup in chosen if set(lookup.answers) & set(found[lookup.query][:within])]
