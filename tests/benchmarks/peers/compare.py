"""Times Warpbench's CPU back end beside the peers that have only a Python interface here."""

import csv
import os
import statistics
import subprocess
import tempfile
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fast_histogram
import numpy as np
import openvdb

RUN = Path(__file__).resolve().parents[3] / "run"
HISTOGRAM = "histogram/flat/256/67M"
OCCUPANCY = "voxelize/knot-1M/1024"
COLORED = "voxelize-color/knot-1M/1024"


def milliseconds(work: Callable[[], object]) -> float:
    work()
    return 1000 * statistics.median(timeit.repeat(work, number=1, repeat=5))


def own_times(folder: Path) -> dict[str, float]:
    report = folder / "times.csv"
    cases = f"{HISTOGRAM},{OCCUPANCY},{COLORED}"
    command = [str(RUN), "bench", "--device", "cpu", "--filter", cases, "--csv", str(report)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    with report.open(newline="") as file:
        return {row["name"]: float(row["ms"]) for row in csv.DictReader(file)}


def histogram_peers() -> dict[str, float]:
    values = np.random.default_rng(1).standard_normal(1 << 26, dtype=np.float32)
    threads = len(os.sched_getaffinity(0))

    def count(part: np.ndarray) -> object:
        return fast_histogram.histogram1d(part, bins=256, range=(-4, 4))

    with ThreadPoolExecutor(threads) as pool:
        split = milliseconds(lambda: list(pool.map(count, np.array_split(values, threads))))
    return {
        "fast-histogram": milliseconds(lambda: count(values)),
        f"fast-histogram, split over {threads} threads": split,
        "NumPy": milliseconds(lambda: np.histogram(values, bins=256, range=(-4, 4))),
    }


def voxelize_peers(folder: Path) -> dict[str, float]:
    segments, sides = 4096, 128
    vertices = folder / "knot.npy"
    command = [str(RUN), "cli", "knot", f"--segments={segments}", f"--sides={sides}", "-o", str(vertices)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    points = np.ascontiguousarray(np.load(vertices)[:, :3], dtype=np.float32)
    here = np.arange(segments * sides, dtype=np.uint32).reshape(segments, sides)
    along, around, both = (np.roll(here, -1, axis) for axis in (0, 1, (0, 1)))
    triangles = np.stack([here, both, along, here, around, both], axis=-1).reshape(-1, 3)
    grid = openvdb.createLinearTransform(8 / 1024)
    # A band of one voxel is the least work that it can be asked for.
    return {
        "OpenVDB": milliseconds(
            lambda: openvdb.FloatGrid.createLevelSetFromPolygons(points, triangles, transform=grid, halfWidth=1.0)
        )
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        own = own_times(Path(folder))
        voxelizers = voxelize_peers(Path(folder))
    for case, peers in ((HISTOGRAM, histogram_peers()), (OCCUPANCY, voxelizers), (COLORED, voxelizers)):
        print(f"{case:<44}{own[case]:10.1f} ms")
        for peer, time in peers.items():
            print(f"    {peer:<40}{time:10.1f} ms{time / own[case]:8.1f}x")


if __name__ == "__main__":
    main()
