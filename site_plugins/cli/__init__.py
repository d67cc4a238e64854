"""The `seg12` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from rules_core import RulesError
from site_plugins.cli import tools
from site_plugins.compile import ensure_compiled
from site_plugins.project import BuildError

_SITE_COMMANDS = ("serve", "build", "tools")
_BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows could not otherwise carry every name.
    try:
        ensure_compiled()
        if words and words[0] not in _SITE_COMMANDS and not words[0].startswith("-"):
            print(tools.run_command(words[0], words[1:]))
        else:
            _site_command(_parser().parse_args(words))
        sys.stdout.flush()
    except BrokenPipeError:  # A reader such as `head` has had enough.
        sys.stdout = io.StringIO()  # Or Python would complain as it flushes on the way out.
        return 1
    except RulesError as error:
        print(f"seg12: {error}", file=sys.stderr)
        return _BAD_INPUT
    except (BuildError, OSError) as error:
        print(f"seg12: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="seg12",
        description="Segment Twelve, the table companion for superhero role-playing.",
        epilog="Run a tool with: seg12 TOOL name=value ... [--campaign FILE] [--json]. "
        "See its arguments with: seg12 TOOL --help",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, default=8000)
    build = commands.add_parser("build", help="write the site for any static host")
    build.add_argument("directory", type=Path)
    build.add_argument("--site-url", help="the public address, for link previews and the sitemap")
    commands.add_parser("tools", help="list the tools")
    return parser


def _site_command(arguments: argparse.Namespace) -> None:
    if arguments.command == "tools":
        print(tools.listing())
        return
    from site_plugins.cli import site  # Brings in MkDocs, which tools must not wait for.

    if arguments.command == "serve":
        site.serve(arguments.port)
    else:
        site.build(arguments.directory, arguments.site_url)
