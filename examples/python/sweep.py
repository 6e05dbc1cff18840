"""Searches seeds on a Dask cluster for the first levels that have the most treasure instances."""

import sys

from distributed import Client

from plumbline import World


def count_treasure(world: World) -> int:
    return len(world.instances("oTreasure"))


def find_top_seeds(client: Client, seeds: range, result_count: int = 3) -> list[tuple[int, int]]:
    """Returns (treasure count, seed) pairs. Dask pickles a world if it moves it to another worker."""
    worlds = client.map(lambda seed: World.generated(1, seed=seed), seeds)
    treasure_counts = client.gather(client.map(count_treasure, worlds))
    return sorted(zip(treasure_counts, seeds, strict=True), reverse=True)[:result_count]


if __name__ == "__main__":
    # The optional argument is a scheduler's address. The default is a local cluster.
    with Client(*sys.argv[1:2]) as cluster:
        for treasure_count, seed in find_top_seeds(cluster, range(1000)):
            print(f"seed {seed}: {treasure_count} pieces of treasure")
