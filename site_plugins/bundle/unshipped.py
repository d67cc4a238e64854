"""The parts of the standard library that stay off phones. The rest is shipped, so that late imports work."""

_NETWORK = """email ftplib http imaplib mailbox mimetypes netrc poplib smtplib socketserver urllib.request
    urllib.robotparser wsgiref xmlrpc"""
_PROCESSES = "concurrent.futures.process concurrent.interpreters ctypes multiprocessing pty"
_PROGRAMMERS_TOOLS = """_pyrepl argparse bdb cProfile cmd compileall doctest filecmp fileinput getopt getpass
    importlib.metadata logging.config logging.handlers modulefinder optparse pdb pickletools profile pstats py_compile
    pyclbr pydoc rlcompleter symtable tabnanny timeit trace unittest zipapp"""
_FILE_FORMATS = "configparser plistlib shelve sqlite3 tarfile tomllib wave xml zoneinfo"
# The interpreter holds these already, frozen or in C.
_BUILT_IN = """_collections_abc _py_abc _pydatetime _pyio _sitebuiltins abc codecs genericpath importlib._bootstrap
    importlib._bootstrap_external io os posixpath site stat zipimport"""
_LEFT_OUT = tuple(
    f"{name}." for name in f"{_NETWORK} {_PROCESSES} {_PROGRAMMERS_TOOLS} {_FILE_FORMATS} {_BUILT_IN}".split()
)

_CODECS = tuple(f"encodings.{name}" for name in ("cp", "big5", "euc", "gb", "iso", "koi8", "mac", "shift_jis"))
# Zip files name their members in the first, and Windows writes text in the second.
_CODECS_KEPT = ("encodings.cp437", "encodings.cp1252")


def is_unshipped(module: str) -> bool:
    return f"{module}.".startswith(_LEFT_OUT) or (module.startswith(_CODECS) and module not in _CODECS_KEPT)


def module_of(file: str) -> str:
    return file.partition(".")[0].replace("/", ".")
