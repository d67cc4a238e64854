"""Copies the npm packages' files that the site ships into `assets/vendor/`."""

import re
import shutil
from pathlib import Path

from site_plugins.bundle.npm import node_modules

_FONT = "@fontsource/barlow-condensed"
_FILES = {
    "htm.js": "htm/dist/htm.mjs",
    "idb.js": "idb/build/index.js",
    "jschardet.js": "jschardet/dist/jschardet.esm.min.js",
    "preact.js": "preact/dist/preact.mjs",
    "minisearch.js": "minisearch/dist/es/index.js",
    "stemmer.js": "stemmer/index.js",
    "uqr.js": "uqr/dist/index.mjs",
    "barlow-condensed-latin-600-normal.woff2": f"{_FONT}/files/barlow-condensed-latin-600-normal.woff2",
    "barlow-condensed-latin-800-normal.woff2": f"{_FONT}/files/barlow-condensed-latin-800-normal.woff2",
    "licenses/htm.txt": "htm/LICENSE",
    "licenses/idb.txt": "idb/LICENSE",
    "licenses/jschardet.txt": "jschardet/LICENSE",
    "licenses/jsqr.txt": "jsqr/LICENSE",
    "licenses/preact.txt": "preact/LICENSE",
    "licenses/minisearch.txt": "minisearch/LICENSE.txt",
    "licenses/stemmer.txt": "stemmer/license",
    "licenses/uqr.txt": "uqr/LICENSE",
    "licenses/barlow-condensed.txt": f"{_FONT}/LICENSE",
}


def write_vendor(site: Path) -> None:
    packages = node_modules()
    vendor = site / "assets" / "vendor"
    for name, source in _FILES.items():
        (vendor / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(packages / source, vendor / name)
    # The hooks import Preact by its bare name, which a browser could resolve only with an inline import map.
    hooks = (packages / "preact/hooks/dist/hooks.mjs").read_bytes()
    (vendor / "preact-hooks.js").write_bytes(hooks.replace(b'from"preact"', b'from"./preact.js"'))
    (vendor / "jsqr.js").write_bytes(_qr_reader((packages / "jsqr/dist/jsQR.js").read_bytes()))
    # Pyodide's package has no licence file.
    shutil.copyfile(Path(__file__).with_name("pyodide-notice.txt"), vendor / "licenses" / "pyodide.txt")


def _qr_reader(source: bytes) -> bytes:
    """jsQR as a module. Its kanji table, which no link needs, is two thirds of the download."""
    source = re.sub(rb"(?m)^ +0x\w+: 0x\w+,\s*\n|^[ \t]+", b"", source)
    # It misplaces an alignment pattern of version 23, and so reads no code of that size.
    source = source.replace(b"[6, 30, 54, 74, 102]", b"[6, 30, 54, 78, 102]")
    notice = b"// jsQR (Apache-2.0), changed: no kanji table, version 23 corrected, exported as a module.\n"
    return notice + source + b"\nexport default self.jsQR;\n"
