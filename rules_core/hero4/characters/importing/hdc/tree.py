"""XML as a small tree. It uses Expat directly, since phones are not sent the `xml` package."""

import pyexpat
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rules_core.errors import RulesError
from rules_core.saved.files import MOST_BYTES

DEEPEST = 32
MOST_ELEMENTS = 50_000
_LONGEST_WORDS = 300
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.\d{1,20})?(?:E-?\d)?", re.ASCII)


@dataclass(eq=False)
class Node:
    tag: str
    attributes: Mapping[str, str]
    line: int
    children: list["Node"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    @property
    def id(self) -> str:
        return self.get("XMLID") or self.tag

    @property
    def option(self) -> str:
        return self.get("OPTIONID") or self.get("OPTION")

    @property
    def levels(self) -> int:
        return int(self.number("LEVELS"))

    def get(self, name: str) -> str:
        return " ".join(self.attributes.get(name, "")[:_LONGEST_WORDS].split())

    def says_yes(self, name: str) -> bool:
        return self.get(name).lower().startswith("y")

    def number(self, name: str) -> Fraction:
        if not _NUMBER.fullmatch(text := self.get(name) or "0"):
            raise RulesError(f"{name} on line {self.line} of the file is “{text[:20]}”, which is no usable number.")
        return Fraction(text)

    def child(self, tag: str) -> "Node":
        """An empty one if it is absent."""
        return next((each for each in self.children if each.tag == tag), None) or Node(tag, {}, self.line)

    def tagged(self, tag: str) -> list["Node"]:
        return [each for each in self.children if each.tag == tag]

    def extras(self) -> Iterator["Node"]:
        """All that it holds but its notes. An adder that is not selected only groups others."""
        for each in self.children:
            if each.tag != "NOTES" and each.get("SELECTED").upper() != "NO":
                yield each
            if each.tag == "ADDER":
                yield from each.extras()


def parse(text: str) -> Node:
    if len(text) > MOST_BYTES or len(data := text.lstrip("\ufeff \t\r\n").encode(errors="replace")) > MOST_BYTES:
        raise RulesError(f"That file is over {MOST_BYTES // 10**6} MB, which is the limit.")
    # The text is already decoded, so the encoding that it declares is overruled.
    parser = pyexpat.ParserCreate("utf-8")
    opened, count = [Node("", {}, 0)], 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if len(opened) > DEEPEST:
            raise RulesError(f"That XML is nested more than {DEEPEST} deep at line {parser.CurrentLineNumber}.")
        if count > MOST_ELEMENTS:
            raise RulesError(f"That XML has more than {MOST_ELEMENTS:,} elements, which is the limit.")
        node = Node(tag[:_LONGEST_WORDS], attributes, parser.CurrentLineNumber)
        opened[-1].children.append(node)
        opened.append(node)

    def refuse(*_: object) -> None:
        raise RulesError(
            "That XML has a DOCTYPE, which can declare entities. Hero Designer writes none, so it is refused."
        )

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda piece: opened[-1].pieces.append(piece)
    parser.StartDoctypeDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except pyexpat.ExpatError as error:
        raise RulesError(f"That XML is damaged or cut short ({error}).") from error
    return opened[0].children[0]
