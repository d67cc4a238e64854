"""The ways to fill the parts that a line leaves open, for a stated value to choose among."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import islice, product

from rules_core.hero4.powers import parts
from rules_core.hero4.powers.specs import Part, Setting, Spec

_MOST_LEVELS = 12


def open_parts(spec: Spec, chosen: Container[str]) -> dict[str, Part]:
    return {key: part for key, part in spec.parts.items() if part.by_value and key not in chosen}


def ways_to_fill(unset: Mapping[str, Part], most: int) -> Iterator[dict[str, Setting]]:
    """Those that add least come first."""
    ways = islice(product(*([None, *_possible_settings(part)] for part in unset.values())), most)
    for way in sorted(ways, key=lambda way: sum(each is not None for each in way)):
        yield {key: each for key, each in zip(unset, way, strict=True) if each is not None}


def _possible_settings(part: Part) -> Sequence[Setting]:
    if part.shape == "flag":
        return (True,)
    if part.shape == "count":
        return range(part.least, min(part.least + _MOST_LEVELS, part.most) + 1)
    if part.shape == "doubling" and isinstance(part.free, int):
        return [max(part.free, 1) * part.factor**level for level in range(_MOST_LEVELS)]
    return list(parts.grades(part))
