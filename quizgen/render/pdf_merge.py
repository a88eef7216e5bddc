"""Joining PDFs that Typst wrote into one, with their tags.

PDFium drops tags, and qpdf holds every tag in memory. Here each piece is renumbered, compressed
and let go. It reads only what Typst writes: one table of objects, none of them compressed.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from hashlib import blake2b
from itertools import accumulate
from tempfile import SpooledTemporaryFile

_CATALOG, _PAGES, _TAGS, _DOCUMENT = _RESERVED = range(1, 5)
_A_STREAM = 500  # objects that are compressed together
_IN_MEMORY = 4 << 20  # bytes; a larger PDF waits on disk
_ENTRY = 8  # bytes for each object in the cross-reference stream
_DIGITS = b"0123456789"
_APART = b"\xff"  # Outside its streams, Typst writes only ASCII.
_STRING_START = re.compile(rb"\((?!U\d+x\d+y\d+\))")  # but for the id of a table's header
_DELIMITER = re.compile(rb"\\.|[()]", re.DOTALL)
_PARENT_KEY = re.compile(rb"(/StructParents? )(\d+)")


class Merger:
    """`add` each PDF in turn, then `finish`. The first gives the title and the language."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 (`_pieces` closes it)
        self._digest = blake2b(digest_size=16)
        self._file.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")
        self._places = bytearray(b"\0\0\0\0\0\0\xff\xff" + bytes(_ENTRY * len(_RESERVED)))
        self._page_trees: list[int] = []
        self._parts: list[int] = []
        self._parent_trees: list[int] = []
        self._id_trees: list[int] = []
        self._pages = self._keys = self._info = 0
        self._settings = self._roles = b""

    def add(self, pdf: bytes) -> None:
        self._digest.update(pdf)
        objects, trailer = _read(pdf)
        base = self._reserve(len(objects)) - 1
        objects = self._renumbered(objects, base)
        catalog = objects.pop(number := base + int(_find(rb"/Root (\d+)", trailer)))
        objects[number] = b"null"
        pages, tags = (
            int(_find(rb"/%s (\d+)" % k, catalog)) for k in (b"Pages", b"StructTreeRoot")
        )
        if not self._parts:
            self._info = base + int(_find(rb"/Info (\d+)", trailer))
            self._settings = b"".join(
                re.findall(rb"/Lang\(.*?\)|/ViewerPreferences<<.*?>>", catalog)
            )
            self._roles = _find(rb"(/RoleMap<<.*?>>)", objects[tags])
        self._pages += int(_find(rb"/Count (\d+)", objects[pages]))
        self._page_trees.append(pages)
        objects[pages] = b"<</Parent %d 0 R" % _PAGES + objects[pages][2:]
        self._adopt_tags(objects, tags)
        self._write(objects)

    def finish(self) -> Iterator[bytes]:
        """The PDF, in pieces."""
        ids = b"/IDTree<</Kids%s>>" % _references(self._id_trees) if self._id_trees else b""
        parents = b"/ParentTree<</Kids%s>>" % _references(self._parent_trees)
        roots = {
            _CATALOG: b"/Catalog/Pages %d 0 R/StructTreeRoot %d 0 R/MarkInfo<</Marked true>>%s"
            % (_PAGES, _TAGS, self._settings),
            _PAGES: b"/Pages/Count %d/Kids%s" % (self._pages, _references(self._page_trees)),
            _TAGS: b"/StructTreeRoot%s/K[%d 0 R]%s%s/ParentTreeNextKey %d"
            % (self._roles, _DOCUMENT, parents, ids, self._keys),
            _DOCUMENT: b"/StructElem/S/Document/P %d 0 R/K%s" % (_TAGS, _references(self._parts)),
        }
        for number, body in roots.items():
            self._write_object(number, b"<</Type%s>>" % body)
        number, start, name = self._reserve(1), self._file.tell(), self._digest.hexdigest().encode()
        self._place(number, 1, start)
        head = b"/Type/XRef/W[1 5 2]/Size %d/Root %d 0 R/Info %d 0 R/ID[<%s><%s>]"
        head %= number + 1, _CATALOG, self._info, name, name
        self._write_object(number, _stream(head, self._places))
        self._file.write(b"startxref\n%d\n%%%%EOF" % start)
        return self._pieces()

    def _pieces(self) -> Iterator[bytes]:
        with self._file:
            self._file.seek(0)
            while piece := self._file.read(_IN_MEMORY):
                yield piece

    def _renumbered(self, objects: dict[int, bytes], base: int) -> dict[int, bytes]:
        """All at once, as they are many. Users' text, in strings and streams, is left as it is."""
        numbers = {b"%d" % old: b"%d" % (base + old) for old in objects}
        heads, streams = {base + old: body for old, body in objects.items()}, {}
        for number, body in heads.items():
            if body.endswith(b"endstream"):
                start = body.index(b"\nstream\n")
                heads[number], streams[number] = body[:start], body[start:]
        pieces = _split_at_strings(_APART.join(heads.values()))
        pieces[::2] = [self._moved(syntax, numbers) for syntax in pieces[::2]]
        moved = dict(zip(heads, b"".join(pieces).split(_APART), strict=True))
        return moved | {number: moved[number] + data for number, data in streams.items()}

    def _moved(self, syntax: bytes, numbers: dict[bytes, bytes]) -> bytes:
        """With new references, keys of the parent tree, and ids of table headers."""
        *referring, rest = syntax.split(b" 0 R")
        renamed = [
            (text := each.rstrip(_DIGITS)) + numbers[each[len(text) :]] for each in referring
        ]
        syntax = b" 0 R".join([*renamed, rest]).replace(b"(U", b"(%06dU" % len(self._parts))
        return _PARENT_KEY.sub(lambda key: b"%s%d" % (key[1], self._keys + int(key[2])), syntax)

    def _adopt_tags(self, objects: dict[int, bytes], number: int) -> None:
        """The piece's document becomes a part, and its two look-up trees become leaves."""
        root, objects[number] = objects[number], b"null"
        document = int(_find(rb"/K\[(\d+)", root))
        part = b"/S/Part/P %d 0 R" % _DOCUMENT
        objects[document] = re.sub(rb"/S/Document/P \d+ 0 R", part, objects[document], count=1)
        self._parts.append(document)
        if found := re.findall(rb"(\d+) (\d+ 0 R)", _find(rb"/Nums\[(.*?)\]|$", root) or b""):
            entries = [(b"%d" % (self._keys + int(key)), value) for key, value in found]
            self._parent_trees.append(self._leaf(objects, b"Nums", entries))
            self._keys += int(found[-1][0]) + 1
        if entries := re.findall(rb"(\(\w+\))(\d+ 0 R)", root):
            self._id_trees.append(self._leaf(objects, b"Names", entries))

    def _leaf(
        self, objects: dict[int, bytes], kind: bytes, pairs: list[tuple[bytes, bytes]]
    ) -> int:
        number, listed = self._reserve(1), b" ".join(map(b" ".join, pairs))
        objects[number] = b"<</Limits[%s %s]/%s[%s]>>" % (pairs[0][0], pairs[-1][0], kind, listed)
        return number

    def _write(self, objects: dict[int, bytes]) -> None:
        """Tags are many and alike, so all that may be are packed into object streams."""
        small = []
        for number, body in objects.items():
            if body.endswith(b"endstream"):
                self._write_object(number, body)
            else:
                small.append(number)
        for start in range(0, len(small), _A_STREAM):
            stream, numbers = self._reserve(1), small[start : start + _A_STREAM]
            bodies = [objects[number] + b"\n" for number in numbers]
            offsets = accumulate(map(len, bodies), initial=0)
            index = b"".join([b"%d %d " % each for each in zip(numbers, offsets, strict=False)])
            for position, number in enumerate(numbers):
                self._place(number, 2, stream, position)
            head = b"/Type/ObjStm/N %d/First %d" % (len(numbers), len(index))
            self._write_object(stream, _stream(head, b"".join([index, *bodies])))

    def _write_object(self, number: int, body: bytes) -> None:
        self._place(number, 1, self._file.tell())
        self._file.write(b"%d 0 obj\n%s\nendobj\n" % (number, body))

    def _reserve(self, count: int) -> int:
        """The first of so many new object numbers."""
        self._places += bytes(_ENTRY * count)
        return len(self._places) // _ENTRY - count

    def _place(self, number: int, kind: int, where: int, position: int = 0) -> None:
        entry = (kind << 56 | where << 16 | position).to_bytes(_ENTRY)
        self._places[number * _ENTRY : (number + 1) * _ENTRY] = entry


def _read(pdf: bytes) -> tuple[dict[int, bytes], bytes]:
    """Each object by its number, and the trailer."""
    end = int(pdf.rpartition(b"startxref")[2].split()[0])
    table, _, trailer = pdf[end:].partition(b"trailer")
    starts = sorted(map(int, re.findall(rb"(\d{10}) 00000 n", table)))
    objects = {}
    for start, stop in zip(starts, [*starts[1:], end], strict=True):
        number, _, body = pdf[start:stop].partition(b" 0 obj")
        objects[int(number)] = body.rpartition(b"endobj")[0].strip()
    if not objects or max(objects) != len(objects):
        raise ValueError("Typst has written a kind of PDF that cannot be merged")
    return objects, trailer


def _split_at_strings(text: bytes) -> list[bytes]:
    """Syntax and strings in turn. A string may hold brackets, in pairs or escaped."""
    pieces, end = [], 0
    while opening := _STRING_START.search(text, end):
        start, depth = opening.start(), 0
        pieces.append(text[end:start])
        for delimiter in _DELIMITER.finditer(text, start):
            depth += (delimiter[0] == b"(") - (delimiter[0] == b")")
            if not depth:
                break
        end = delimiter.end()
        pieces.append(text[start:end])
    return [*pieces, text[end:]]


def _find(pattern: bytes, body: bytes) -> bytes:
    found = re.search(pattern, body)
    assert found, pattern
    return found[1]


def _references(numbers: list[int]) -> bytes:
    return b"[%s]" % b" ".join(b"%d 0 R" % number for number in numbers)


def _stream(head: bytes, data: bytes | bytearray) -> bytes:
    data = zlib.compress(data, 3)
    return b"<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (head, len(data), data)
