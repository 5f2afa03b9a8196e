"""Accepts and rejects Word's revisions with none of the product's code, and with LibreOffice."""

import re
import shutil
import subprocess

import pytest
from lxml import etree

from support.word import TRANSITIONAL, unzipped, zipped

W = f"{{{TRANSITIONAL}}}"
_STORIES = ("document", "header", "footer", "footnotes", "endnotes")
_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "\u2011"}
_OBJECTS = ("drawing", "pict", "object", "footnoteReference", "endnoteReference")


def stories(content):
    files = unzipped(content)
    return {
        name: etree.fromstring(files[name])
        for kind in _STORIES
        for name in sorted(files)
        if re.fullmatch(rf"word/{kind}\d*\.xml", name)
    }


def resolved(content, accept, author=None):
    """The file with all revisions, or only one author's, accepted or rejected."""
    gone, kept = ("del", "moveFrom"), ("ins", "moveTo")
    gone, kept = (gone, kept) if accept else (kept, gone)
    roots = stories(content)
    for root in roots.values():
        for kind in (*gone, *kept):
            for each in list(root.iter(W + kind)):
                if author in (None, each.get(W + "author")):
                    _resolve(each, kind in gone)
        for each in list(root.iter(W + "pPrChange", W + "rPrChange")):
            if author in (None, each.get(W + "author")):
                settings = each.getparent()
                settings.remove(each)
                if not accept:
                    settings[:] = [*each[0], *settings.iterchildren(W + "rPr", W + "sectPr")]
        for each in root.iter(W + "delText", W + "delInstrText"):
            if next(each.iterancestors(W + "del"), None) is None:
                each.tag = W + ("t" if each.tag == W + "delText" else "instrText")
        for each in root.findall(f".//{W}p[@joins]"):
            if (following := each.getnext()) is not None and following.tag == W + "p":
                at = len(following.findall(W + "pPr"))
                following[at:at] = [n for n in each if n.tag != W + "pPr"]
                each.getparent().remove(each)
    return zipped(unzipped(content) | {name: etree.tostring(root) for name, root in roots.items()})


def _resolve(revision, is_gone):
    parent = revision.getparent()
    at = parent.index(revision)
    parent[at : at + 1] = [] if is_gone else list(revision)
    if is_gone and parent.tag == W + "trPr":
        parent.getparent().getparent().remove(parent.getparent())
    elif is_gone and parent.tag == W + "rPr":
        parent.getparent().getparent().set("joins", "")


def _contents(content):
    """Each paragraph's own elements within runs, once all revisions are accepted."""
    for root in stories(resolved(content, accept=True)).values():
        etree.strip_elements(root, "{*}Fallback", W + "rt")
        for each in root.iter(W + "p"):
            yield [n for n in each.iterfind(f".//{W}r/*") if next(n.iterancestors(W + "p")) is each]


def _text(node):
    name = etree.QName(node).localname
    return (node.text or "") if name == "t" else _CHARACTERS.get(name, "")


def texts(content):
    found = ("".join(map(_text, nodes)) for nodes in _contents(content))
    return [text for text in found if text.strip()]


def in_detail(content):
    """Each character and object, with its run's formatting and the link that it is in."""
    found = []
    for nodes in _contents(content):
        for node in nodes:
            formatting = [(n.tag, dict(n.attrib)) for n in node.getparent().iterfind(W + "rPr/*")]
            links = [dict(n.attrib) for n in node.iterancestors(W + "hyperlink")]
            name = etree.QName(node).localname
            is_object = name in _OBJECTS
            found += [(each, formatting, links) for each in ([name] if is_object else _text(node))]
        found.append("¶")
    return found


def faults(content):
    """What the schema forbids, or Word is known to refuse."""
    found, ids = [], []
    for root in stories(content).values():
        for path in (
            "//w:del//w:t[not(ancestor::w:txbxContent)] | //w:del//w:instrText",
            "//w:delText[not(ancestor::w:del)] | //w:delInstrText[not(ancestor::w:del)]",
            "//w:ins/w:ins | //w:del/w:del | //w:del/w:ins | //w:r/w:r | //w:r/w:ins | //w:r/w:del",
            "(//w:ins | //w:del)/*[self::w:hyperlink or self::w:fldSimple]",
            "//w:pPr[preceding-sibling::*] | //w:r/w:rPr[preceding-sibling::*]",
            "//w:t[not(parent::w:r)] | //w:sdt/w:r | //w:sdt/w:ins | //w:ruby/w:r | //w:ruby/w:ins",
        ):
            found += [path] * len(root.xpath(path, namespaces={"w": TRANSITIONAL}))
        names = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "commentRangeStart")
        ids += [each.get(W + "id") for each in root.iter(*(W + name for name in names))]
    return found + [f"id {each}" for each in set(ids) if ids.count(each) > 1]


_MACRO = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
script:language="StarBasic">
Sub Resolve(folder)
  Dim opening(0) As New com.sun.star.beans.PropertyValue
  Dim saving(0) As New com.sun.star.beans.PropertyValue
  opening(0).Name = "Hidden" : opening(0).Value = True
  saving(0).Name = "FilterName" : saving(0).Value = "MS Word 2007 XML"
  dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
  n = 0
  Do While FileExists(folder + "/" + n + ".docx")
    For Each action In Array("Accept", "Reject")
      d = StarDesktop.loadComponentFromURL(folder + "/" + n + ".docx", "_blank", 0, opening())
      command = ".uno:" + action + "AllTrackedChanges"
      dispatcher.executeDispatch(d.CurrentController.Frame, command, "", 0, Array())
      d.storeToURL(folder + "/" + n + action + ".docx", saving())
      d.close(True)
    Next
    n = n + 1
  Loop
End Sub
</script:module>"""


def resolved_by_libreoffice(contents, folder):
    """For each file, what it saves after Accept All, and after Reject All."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    start = [program, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    subprocess.run([*start, "--terminate_after_init"], check=True, timeout=120)
    (folder / "profile/user/basic/Standard/Module1.xba").write_text(_MACRO)
    for n, content in enumerate(contents):
        (folder / f"{n}.docx").write_bytes(content)
    macro = f'macro:///Standard.Module1.Resolve("{folder.as_uri()}")'
    subprocess.run([*start, macro], check=True, timeout=280)
    return [
        [(folder / f"{n}{action}.docx").read_bytes() for action in ("Accept", "Reject")]
        for n in range(len(contents))
    ]
