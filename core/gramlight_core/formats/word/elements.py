"""Word's XML, in whichever of its two namespaces a file uses: transitional or strict."""

from gramlight_core.formats.markup.parsing import Element, child


def qualified(relative: Element, name: str) -> str:
    return f"{str(relative.tag).rpartition('}')[0]}}}{name}"


def attribute(element: Element | None, name: str = "val") -> str:
    return "" if element is None else element.get(qualified(element, name), "")


def setting(element: Element, *path: str) -> Element | None:
    """The element at this path of children, such as `trPr` and `del` from a row."""
    found: Element | None = element
    for name in path:
        found = None if found is None else child(found, name)
    return found


def make(relative: Element, kind: str, **attributes: str) -> Element:
    """A new element, which takes the file's own prefix once it is put into the tree."""
    return relative.makeelement(
        qualified(relative, kind),
        {qualified(relative, name): value for name, value in attributes.items()},
        nsmap={"w": qualified(relative, "")[1:-1]},
    )


def add(parent: Element, kind: str, **attributes: str) -> Element:
    parent.append(element := make(parent, kind, **attributes))
    return element
