"""Timing contenders in turn, so that whatever else the machine does slows them all alike."""
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median

from programs import BenchError


@dataclass(frozen=True)
class Lap:
    seconds: float
    checksum: float  # a sum of lengths, or a count of what was stored
    build_seconds: float = 0  # where a row shows them apart


Contender = Callable[[], Lap]


def race(rounds: int, contenders: Mapping[str, Contender], same_work: bool = True) -> dict[str, Lap]:
    """The median lap of each. A checksum that differs is an error: between any two laps, if the work is the same."""
    laps: dict[str, list[Lap]] = {name: [] for name in contenders}
    for number in range(rounds):
        for name in reversed(laps) if number % 2 else laps:
            laps[name].append(contenders[name]())
    for name, own in laps.items():
        judge = next(iter(laps)) if same_work else name
        for lap in own:
            if not math.isclose(lap.checksum, laps[judge][0].checksum, rel_tol=1e-13, abs_tol=1e-4):
                raise BenchError(f"checksums differ: {name} gave {lap.checksum}, {judge} {laps[judge][0].checksum}")
    return {name: Lap(median(lap.seconds for lap in own), own[0].checksum, median(lap.build_seconds for lap in own))
            for name, own in laps.items()}
