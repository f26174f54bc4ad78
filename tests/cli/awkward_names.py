"""Follows awkward names into each kind of output, and reads that with parsers that share no code with mazecat.

text_test.cpp runs it in a scratch folder. It prints the name of each check that passes.
"""
import csv
import io
import json
import os
import pty
import re
import sqlite3
import subprocess
import unicodedata
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

NAMES = [
    "it's \"so\", a;b", "'); DROP TABLE grids; --", "{0} {} %s %n ?1 :x", "$(touch ran) `touch ran`", "a*", "[ab]?",
    "two\nerror: lines", "cr\rtab\t", "\x1b[2J\x1b]0;title\x07\x7f", "\x9b2J\x85", "\u202egnp.exe\u2066\u2028\uffff",
    "<script>alert(1)</script>", "\" onload=\"x", "]]>&amp;<!--", "|a|*b*_c_",
    "=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "'=1", "-5", "x;=1",
    "..", "../../up", "/absolute", "a\\..\\b", "//", "same\n", "same_n", "same_n~2", "dir", "dir.json/in", "dir.svg/in",
    "迷路の名前", "متاهة", "e\u0301\u0323", "🐭🧀", "迷" * 3000, "迷" * 3000 + "2", "d/" * 3000,
]
UNSAFE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
COLOUR = re.compile(r"\x1b\[[0-9;]*m|\r\x1b\[K|\r(?=\n|\w+ \[)")
LISTINGS = [["list"], ["tag"], ["route", "list"], ["results", "--all"], ["duplicates"],
            ["solvers", "--plugin-dir", "plugins"], ["sql", "SELECT * FROM runs"],
            ["sql", "SELECT name AS \"=\x1b,\" FROM counters"]]


def mazecat(*words: str, status: int = 0) -> str:
    """Its output, which must be UTF-8. Its messages must be safe to show."""
    done = subprocess.run(["mazecat", *words], capture_output=True)
    messages = done.stderr.decode()
    assert done.returncode == status, (words, messages)
    assert not UNSAFE.search(messages) and "\nerror: lines" not in messages, (words, messages)
    return done.stdout.decode()


def on_terminal(*words: str) -> str:
    ours, theirs = pty.openpty()
    shown = b""
    with subprocess.Popen(["mazecat", *words], stdout=theirs, stderr=theirs, env={**os.environ, "TERM": "xterm"}):
        os.close(theirs)
        try:
            while more := os.read(ours, 1 << 16):
                shown += more
        except OSError:  # how Linux says that the other end is closed
            pass
    os.close(ours)
    return shown.decode()


def spelled(text: str) -> str:
    def spell(found: re.Match[str]) -> str:
        code = ord(found[0])
        return f"\\x{code:02x}" if code < 0x80 else f"\\u{code:04x}"
    return UNSAFE.sub(spell, text).replace("\n", "\\n")


def query(sql: str) -> list[Any]:
    return sqlite3.connect("mazecat.db").execute(sql).fetchall()


def stored() -> None:
    """Each name is a maze's, its route's and its tag. All come through a merge, as a stranger's would."""
    maze = json.loads(mazecat("generate", "--size", "2x2", "--as", "json", "-o", "-"))
    for name in NAMES:
        maze["routes"] = [{"name": name, "kind": "tour", "legs": [[1, 1, 2, 2]]}]
        Path("maze.json").write_text(json.dumps(maze))
        mazecat("import", "--db", "theirs.db", "maze.json", f"--name={name}", f"--tag={name}")
    mazecat("run", "--db", "theirs.db", "--solver", "plugins/heckler.so", "--solver", "hld")
    mazecat("merge", "theirs.db")
    assert sorted(query("SELECT maze, name, tag FROM routes JOIN tags USING (maze)")) == sorted(zip(*[NAMES] * 3))
    for view, in query("SELECT name FROM sqlite_master WHERE type = 'view'"):
        query(f"SELECT * FROM {view}")
    for name in ("a*", "[ab]?", "-A1", NAMES[1]):
        chosen = json.loads(mazecat("results", "--format", "json", f"--route={name}", f"--tag={name}", "--", name))
        assert [row["maze"] for row in chosen] == [name, name]


def json_and_csv() -> None:
    assert [row["name"] for row in json.loads(mazecat("list", "--format", "json"))] == sorted(NAMES)
    for words in LISTINGS:
        exact = json.loads(mazecat(*words, "--format", "json"))
        table = list(csv.reader(io.StringIO(mazecat(*words, "--format", "csv"), newline=""), strict=True))
        for fields, values in zip(table, [list(exact[0])] + [list(row.values()) for row in exact], strict=True):
            for field, value in zip(fields, values, strict=True):
                assert field == "-5" or not re.match(r"\s*[-=+@]", field), field
                restored = re.sub(r"^'(?=[' \t\r\n]*[-=+@])", "", field)
                assert (field == "") if value is None else (type(value)(restored) == value), (field, value)


def terminal() -> None:
    for words in LISTINGS + [["render"], ["render", "--solutions", "*[[]2J*"], ["show", NAMES[8]],
                             ["list", "--format", "csv"], ["list", "--format", "markdown"], ["show", "\x1b[2J"]]:
        shown = on_terminal(*words)
        assert shown and not UNSAFE.search(COLOUR.sub("", shown)), (words, shown)
    mazecat("import", "alpha.in", f"--name={NAMES[6]}", status=1)

    def width(text: str) -> int:
        return sum(1 + (unicodedata.east_asian_width(one) == "W") for one in text if not unicodedata.combining(one))
    lines = mazecat("sql", "SELECT name, 7 AS n FROM mazes ORDER BY name").split("\n")[2:-1]
    assert [line[:-1].rstrip() for line in lines] == [spelled(name) for name in sorted(NAMES)]
    widths = {width(line) for line in lines if len(line) < 3000}
    assert len(widths) == 1 and widths.pop() < 50


def files() -> None:
    for words, suffix in ((["export", "--as", "json"], ".json"), (["render"], ".svg")):
        folder = Path("deep/down") / suffix[1:]
        mazecat(*words, "-o", str(folder))
        written = [path for path in Path().rglob("*" + suffix) if path.is_file() and path.name != "maze.json"]
        assert len(written) == len(NAMES) and all(folder in path.parents for path in written)
        assert not any(UNSAFE.search(str(path)) or re.search("\n|/[-.]", str(path)) for path in written)
    mazes = [json.loads(path.read_text()) for path in Path("deep/down/json").rglob("*.json")]
    assert sorted(maze["routes"][0]["name"] for maze in mazes) == sorted(NAMES)
    assert not Path("ran").exists()


def svg() -> None:
    pictures = [ElementTree.parse(path).getroot() for path in Path("deep/down/svg").rglob("*.svg")]
    assert sorted(picture.findtext("{*}title", "") for picture in pictures) == sorted(map(spelled, NAMES))
    assert all(float(picture.attrib["width"]) < 2000 for picture in pictures)
    assert len({tuple(part.tag for part in picture.iter()) for picture in pictures}) == 1


class Page(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.words: set[str] = set()
        self.texts: set[str] = set()
        assert not UNSAFE.search(markup)
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.words |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data: str) -> None:
        self.texts.add(data)


def html() -> None:
    # Few routes get a card each, and many a row each.
    for names in (NAMES, NAMES[6:14]):
        page = Page(mazecat("report", "-o", "-", "--title", "</title><script>", "--", *names))
        assert not page.words & {"script", "onload"}
        assert page.texts >= {"</title><script>", *map(spelled, names)}


for check in (stored, json_and_csv, terminal, files, svg, html):
    check()
    print(check.__name__)
