"""A campaign in words and figures, which pages show without Python."""

from collections.abc import Iterator
from typing import Any

from rules_core import catalog
from rules_core.campaign import OPTIONS, Campaign
from rules_core.campaigns.document import checked, read_document
from rules_core.campaigns.settings import MANEUVERS_RULE, figure_control, option_control, option_groups, own_figure_ids
from rules_core.notation import FORMATS, show
from rules_core.own_figures import MANEUVERS, OF_ADDED, leaves
from rules_core.saved.versions import Document
from rules_core.toolkit.view import option_args


def campaign_overlay(document: Document) -> dict[str, Any]:
    """`figures` holds each changed figure in every style. `rules` holds the boxes to show on each rule's page.

    `changes` names every option and data id that is not the book's, for pages to hold against what they work out.
    """
    saved, campaign = read_document(document)
    notes = ((rule, _box("note", "GM's note", text)) for rule, text in saved.notes.items())
    rules: dict[str, list[dict[str, str]]] = {}
    for rule, box in (*_option_boxes(campaign), *_figure_boxes(campaign), *notes):
        boxes = rules.setdefault(rule.partition("#")[0], [])
        boxes += [] if box in boxes else [box]
    return {
        "name": saved.name,
        "options": option_args(campaign.settings),
        "figures": dict((*_figures(campaign), *_outdated(campaign))),
        "rules": rules,
        "changes": _changes(campaign),
    }


def read_campaign(document: Document) -> dict[str, Any]:
    """For a preview. `summary` is all that differs from the book, as `{title, lines}`."""
    saved, campaign = read_document(document)
    summary = {
        group["title"]: [
            each["label"] if each["value"] is True else f"{each['label']}: {each['shown']}"
            for each in group["settings"]
            if each["changed"] or each["key"] == "power-level"
        ]
        for group in option_groups(campaign)
    }
    summary["The GM's own figures"] = [f"{box['title']} — {box['text']}" for _, box in _figure_boxes(campaign)]
    summary["The GM's notes"] = [f"{rule}: {text}" for rule, text in saved.notes.items()]
    listed = [{"title": title, "lines": lines} for title, lines in summary.items() if lines]
    return {"document": checked(document), "summary": listed}


def _changes(campaign: Campaign) -> list[str]:
    on = (each for each in OPTIONS.all(None) if campaign.uses(each.id))
    return sorted({*campaign.settings, *(data_id for each in on for data_id in each.changes)})


def _box(kind: str, title: str, text: str) -> dict[str, str]:
    return {"kind": kind, "title": title, "text": text}


def _option_boxes(campaign: Campaign) -> Iterator[tuple[str, dict[str, str]]]:
    for option in (each for each in OPTIONS.all(None) if each.id in campaign.settings):
        control = option_control(option, campaign)
        title = option.name if control["value"] is True else f"{option.name}: {control['shown']}"
        text = "This campaign does not use it." if control["value"] is False else option.summary
        box = _box(option.kind, title, text) | {"option": option.id, "book": option.book}
        yield from ((rule, box) for rule in (option.rule, *option.rules))


def _figure_boxes(campaign: Campaign) -> Iterator[tuple[str, dict[str, str]]]:
    for control in (figure_control(each, campaign) for each in own_figure_ids(campaign)):
        book = control["book"] and f", where the book has {control['book']}"
        yield control["rule"], _box("figure", control["label"], f"{control['shown']}{book}.")
    for added in campaign.added:
        entry = catalog.raw(f"{MANEUVERS}/{added}", campaign)
        controls = {key: figure_control(f"maneuvers/{added}.{key}", campaign) for key in OF_ADDED}
        facts = [
            each["label"] if each["value"] is True else f"{each['label']}: {each['shown']}"
            for key, each in controls.items()
            if key in ("phase", "ocv", "dcv") or (each["changed"] and each["control"] != "text")
        ]
        yield MANEUVERS_RULE, _box("maneuver", entry["name"], f"{'; '.join(facts)}. {entry['effect']}".strip())


def _figures(campaign: Campaign) -> Iterator[tuple[str, str]]:
    for ref, changed in campaign.overrides.items():
        book = dict(leaves(catalog.raw(ref)))
        for keys, value in () if catalog.is_added(ref) else leaves(changed):
            if keys not in book or show(book[keys]) != show(value):
                yield from _in_every_style(f"{ref}.{keys}", value)


def _outdated(campaign: Campaign) -> Iterator[tuple[str, str]]:
    for option in (each for each in OPTIONS.all(None) if each.outdates and campaign.uses(each.id)):
        for figure, instead in option.outdates.items():
            ref, _, keys = f"hero4/{figure}".partition(".")
            value = dict(leaves(catalog.raw(ref, campaign)))[keys]
            for name, shown in _in_every_style(f"{ref}.{keys}", value):
                yield name, f"{shown} (house rule: {instead})"


def _in_every_style(figure: str, value: Any) -> Iterator[tuple[str, str]]:
    return ((figure + f":{style}" * (style != "number"), show(value, style)) for style in FORMATS)
