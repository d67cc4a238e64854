"""Reaches the device's store from a page one level below the site's root."""

from rules_core.hero4.characters.sheet.document import FORMAT

# Holds the database, so that no later write can finish while the page lives.
STALL = """async () => {
    const { transact } = await import("../assets/js/store/database.js");
    await new Promise((started) => transact("readwrite", async ({ documents }) => {
        for (;;) started(await documents.get(""));
    }).catch(() => {}));
}"""


def call(page, module, name, *arguments):
    script = "async ([module, name, all]) => (await import(`../assets/js/store/${module}.js`))[name](...all)"
    return page.evaluate(script, [module, name, list(arguments)])


def character(**fields):
    return {"format": FORMAT, "version": 1, **fields}


def add(page, **fields):
    return call(page, "documents", "addDocument", character(**fields))["document"]


def everything(page):
    return call(page, "documents", "listDocuments")


def saved(page, id):
    versions = [each["document"]["name"] for each in call(page, "documents", "listVersions", id)]
    return {**call(page, "documents", "loadDocument", id), "versions": versions}


def keep_open(page, id):
    """Opens a document as an editor does, in `window.editor`."""
    page.evaluate(
        """async (id) => {
            const { keepOpen } = await import("../assets/js/store/keeping.js");
            const onChange = (document) => (editor.document = document);
            window.editor = await keepOpen(id, { onChange, onTrouble: (error) => (editor.trouble = error?.kind) });
        }""",
        id,
    )


def edit(page, wait=True, **fields):
    """Returns the kind of trouble that the editor then shows."""
    return page.evaluate(
        """async ([fields, wait]) => {
            const saving = editor.save((editor.document = { ...editor.document, ...fields }));
            if (wait) await saving;
            return editor.trouble;
        }""",
        [fields, wait],
    )


def until(page, condition):
    page.evaluate(f"async () => {{ while (!({condition})) await new Promise((go) => setTimeout(go, 20)); }}")


def roster(page, name="Characters"):
    return page.get_by_role("list", name=name).locator("b")
