from site_plugins.bundle.runtime import trimmed_script, with_exports

HEADER, TYPES, CODE = b"\0asm\1\0\0\0", b"\1\4\1\x60\0\0", b"\x0a\4\1\2\0\x0b"


def test_only_the_named_exports_stay_and_the_other_sections_keep_their_bytes():
    long = "x" * 130  # Its length, like the index 300, takes two bytes.
    first, second, third = b"\1a\0\0", b"\x82\1" + long.encode() + b"\0\xac\2", b"\1c\3\1"
    module = HEADER + TYPES + b"\7\x90\1\3" + first + second + third + CODE
    assert with_exports(module, {"a", long, "c"}) == module
    assert with_exports(module, {"c"}) == HEADER + TYPES + b"\7\5\1" + third + CODE


def test_a_variable_stays_if_the_script_or_a_caller_uses_it():
    def script(*names):
        bindings = "".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"];' for name in names)
        return f"var first,{''.join(f'_{name},' for name in names)}last;function assign(){{{bindings}}}_free(1)"

    assert trimmed_script(script("free", "erf", "sbrk", "cos"), callers="python._sbrk(0)") == script("free", "sbrk")
