"""Rows of figures, each judged against its target, and the one table that shows them."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

HEADINGS = ("work", "mazecat", "against", "", "ratio", "target", "")
RIGHT_ALIGNED = (False, True, False, True, True, True, False)


@dataclass(frozen=True)
class Row:
    work: str
    figure: str
    baseline: str = ""
    baseline_figure: str = ""
    ratio: str = ""
    target: str = ""
    met: bool = True

    def cells(self) -> tuple[str, ...]:
        verdict = "" if not self.target else "met" if self.met else "MISSED"
        return self.work, self.figure, self.baseline, self.baseline_figure, self.ratio, self.target, verdict


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:.1f}" if value >= 9.995 else f"{value:.2f}"


def scaled(value: float, step: int, units: Sequence[str]) -> str:
    while value >= step and len(units) > 1:
        value, units = value / step, units[1:]
    return f"{number(value)} {units[0]}"


def duration(seconds: float) -> str:
    return scaled(seconds * 1e9, 1000, ("ns", "us", "ms", "s"))


def size(count: float) -> str:
    return scaled(count, 1024, ("B", "KiB", "MiB", "GiB"))


def speed(work: str, seconds: float, baseline: str, baseline_seconds: float, at_least: float | None = None) -> Row:
    """How many times as fast as the baseline mazecat is."""
    ratio = baseline_seconds / seconds
    return Row(work, duration(seconds), baseline, duration(baseline_seconds), f"{number(ratio)}x speed",
               f">= {at_least:,g}x" if at_least else "", ratio >= (at_least or 0))


def cost(work: str, figure: float, baseline: str, baseline_figure: float, at_most: float,
         unit: Callable[[float], str] = duration) -> Row:
    """How many times as much as the baseline mazecat takes."""
    ratio = figure / baseline_figure
    return Row(work, unit(figure), baseline, unit(baseline_figure), f"{number(ratio)}x cost", f"<= {at_most:g}x",
               ratio <= at_most)


def footprint(work: str, count: float, at_most: int) -> Row:
    return Row(work, size(count), target=f"<= {size(at_most)}", met=count <= at_most)


def as_text(rows: Sequence[Row]) -> str:
    lines = [HEADINGS, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "\n".join("  ".join(cell.rjust(width) if right else cell.ljust(width)
                               for cell, width, right in zip(line, widths, RIGHT_ALIGNED)).rstrip() for line in lines)


def as_markdown(rows: Sequence[Row]) -> str:
    lines = [HEADINGS, ["--:" if right else "---" for right in RIGHT_ALIGNED], *(row.cells() for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
