"""Model-written: sets a sample character out in each layout that players use, from its text alone."""

import re
import textwrap
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path


def sample(name):
    return (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")


LONG_NAMES = (
    "Strength Dexterity Constitution Body Intelligence Ego Presence Comeliness PD ED Speed Recovery Endurance Stun"
)
MULTIPLIERS = "1 3 2 2 1 2 1 1/2 1 1 10 2 1/2 1"
STORY = "She came to the city with one bag.  Nobody asked her why.\n20 years on, the bag is still packed."


@dataclass
class Parts:
    name: str
    level: str
    base: str
    stats: list
    abilities: list
    flaws: list
    combat: str
    totals: list


def parts(which):
    head, stats, *tables, flaws, combat, totals = (each.splitlines() for each in sample(which).strip().split("\n\n"))

    def rows(lines):
        return [tuple(each.split(maxsplit=1)) for each in lines]

    return Parts(
        *head,
        flaws[0].split("+")[0],
        [each.split() for each in stats[1:-1]],
        rows(line for table in tables for line in table[1:]),
        rows(flaws[1:]),
        combat[0],
        [each.split()[-1] for each in totals],
    )


def beside(left, right, width):
    return [f"{a:<{width}}{b}".rstrip() for a, b in zip_longest(left, right, fillvalue="")]


def wrap(text, width):
    return textwrap.wrap(text, width, break_on_hyphens=False)


def cost_first(rows, width=200, end=False, indent=6):
    for cost, text in rows:
        first, *rest = wrap(text, width)
        yield f"{cost:>4}  {first:<{width}}  {'3' if end and 'd6' in text else ''}".rstrip()
        yield from (" " * indent + each for each in rest)


def cost_last(rows, width, on=-1, indent="  "):
    for cost, text in rows:
        first, *rest = wrap(text, width)
        lines = [first, *(indent + each for each in rest)]
        lines[on] = f"{lines[on]:<{width + 4}}{cost:>3}"
        yield from lines


def unlettered(rows):
    return [(cost, re.sub(r"^[ab]\) ", "", text)) for cost, text in rows]


def stat_lines(p):
    return [
        "Val  Char  Cost",
        *(f"{value:>3}  {name:<5} {'-0' if cost == '0' else cost:>3}" for value, name, cost in p.stats),
    ]


def equation(p):
    return ["COSTS: Char.  Powers  Total  Disadv.  Base", "       {} + {} = {} = {} + ".format(*p.totals) + p.base]


def book(p):
    head, *stats = stat_lines(p)
    lettered = [(f"{text[0]}-{cost}", text[3:]) if text[1] == ")" else (cost, text) for cost, text in p.abilities]
    return [
        p.name.upper(),
        STORY,
        "",
        *beside([head, *stats[:7]], [head, *stats[7:]], 22),
        "",
        f"Cost  {'Abilities':<44} END",
        *cost_first(lettered, 44, end=True),
        "",
        f"{p.base}+ Disadvantages",
        *cost_first(p.flaws, 44),
        p.combat,
        *equation(p),
        "",
        STORY,
    ]


def book_in_two_columns(p):
    right = [f"{p.base}+ Disadvantages", *cost_first(p.flaws, 34)]
    return [p.name, *beside(stat_lines(p), right, 24), "", "Cost  Powers", *cost_first(p.abilities), *equation(p)]


def net_book(p, on=-1):
    stats = [
        f"{value:>3} {name:<14} {10:>3}  x{times:<4} {'-' if cost == '0' else cost:>3}"
        for (value, _, cost), name, times in zip(p.stats, LONG_NAMES.split(), MULTIPLIERS.split(), strict=True)
    ]
    powers = [
        (cost, re.sub(r"^(Multipower: .*|Elemental Control: .*), \d+ point \w+", r"\1", text))
        for cost, text in unlettered(p.abilities)
    ]
    powers = [(cost, re.sub(r", ([^(,]+) \(([-+]\d/\d)\)", r"; \1, \2", text)) for cost, text in powers]
    powers = [(cost, text + " 5 END" * text.startswith(("10d6", "5d6"))) for cost, text in powers]
    flaws = [
        (cost, text.replace("(More Powerful, NCI) 8-", "(Mo,NCI,8-)").replace("Psychological Limitation", "Psych Lim"))
        for cost, text in p.flaws
    ]
    left = ["Pts   Powers", *cost_first(powers, 30, indent=8), "", f"{p.totals[1]:>4}  Powers Total"]
    right = [f"{'Disadvantages ' + p.base + '+':<36}Pts", *cost_last(flaws, 32, on), f"{'Total':<36}{p.totals[3]:>3}"]
    return [
        f"Name: {p.name}",
        "-" * 70,
        *beside(["Val Characteristic Base Cost  Pts", *stats], ["Combat Values", *p.combat.split("; ")], 42),
        f"Characteristics Total: {p.totals[0]}",
        "",
        *beside(left, right, 42),
        "",
        f"Background: {STORY}",
    ]


def net_book_cost_on_first_line(p):
    return net_book(p, on=0)


def mailing_list(p):
    def entry(cost, text):
        first, *more = re.split(r", (?=[^,]*\([-+]\d)", text)
        return [f"{cost}\t{first}", *(f"\t{each}" for each in more)]

    return [
        "From: a reader of the list",
        "Subject: a character for you",
        "",
        p.name,
        "",
        *(f"{value}\t{name}\t{cost}" for value, name, cost in p.stats),
        f"Characteristics Cost: {p.totals[0]}",
        "",
        *(line for row in p.abilities for line in entry(*row)),
        f"Powers Cost: {p.totals[1]}",
        f"Total Cost: {p.totals[2]}",
        "",
        f"Base Points: {p.base}",
        *(line for row in p.flaws for line in entry(*row)),
        f"Disadvantages Total: {p.totals[3]}",
        "",
        "-- ",
        "Sent from the library",
    ]


def quoted(p):
    return ["Someone on the list wrote:", *(f"> > {line}".rstrip() for line in mailing_list(p))]


def spreadsheet(p):
    def cell(text):
        return '"{}"'.format(text.replace('"', '""')) if '"' in text else text

    stats = [("Char", "Val", "Cost", ""), *((name, value, cost, "") for value, name, cost in p.stats)]
    stats.append(("Total", "", p.totals[0], ""))
    powers = [
        ("Cost", "Power", "END", ""),
        *((cost, cell(text), "2" * ("d6" in text), "") for cost, text in p.abilities),
    ]
    flaws = [("Disadvantage", "Pts"), *((text, cost) for cost, text in p.flaws)]
    rows = zip_longest(stats, powers, flaws, fillvalue=("",) * 4)
    return [p.name + "\t" * 9, p.level + "\t" * 9, *("\t".join(each for part in row for each in part) for row in rows)]


def costs_last(p):
    return [
        p.name,
        p.level,
        ", ".join(f"{name} {value}" for value, name, _ in p.stats),
        "POWERS AND SKILLS",
        *(f"{text} {'.' * 6} {cost}" for cost, text in unlettered(p.abilities)),
        "DISADVANTAGES",
        *(f"{text} ({cost})" for cost, text in p.flaws),
    ]


def web_page(p):
    """A browser leaves one space between cells."""
    return [" ".join(line.split()) for line in "\n".join(book(p)).replace("  3\n", "\n").splitlines()]


def double_spaced(p):
    return [line.replace(" ", "\xa0") + "\n" for line in book(p)]


def pipe_tables(p):
    def table(head, rows):
        return [f"| {' | '.join(each)} |" for each in (head, ["---"] * len(head), *rows)]

    return [
        f"# {p.name}",
        *table(("Val", "Char", "Cost"), p.stats),
        "## Powers",
        *table(("Cost", "Power"), p.abilities),
        f"## Disadvantages ({p.base}+)",
        *table(("Disadvantage", "Points"), ((text, cost) for cost, text in p.flaws)),
        f"**Total Cost:** {p.totals[2]}",
    ]


def tab_stops(p):
    def tabbed(line):
        chunks = (line[at : at + 8] for at in range(0, len(line), 8))
        return "".join(re.sub(r" {2,}$", "\t", each) if len(each) == 8 else each for each in chunks)

    return [tabbed(line) for line in "\n".join(net_book(p)).splitlines()]


LAYOUTS = (
    book,
    book_in_two_columns,
    net_book,
    net_book_cost_on_first_line,
    mailing_list,
    quoted,
    spreadsheet,
    costs_last,
    web_page,
    double_spaced,
    pipe_tables,
    tab_stops,
)


def written(which, layout):
    return "\n".join(layout(parts(which))) + "\n"
