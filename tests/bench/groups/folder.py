"""Importing many small files, against storing their bytes and no more."""
from collections.abc import Iterator

from catalogue import Catalogue
from programs import call
from race import Lap, race
from table import Row, cost
from workspace import SMALL_MAZES, Workspace


def rows(space: Workspace) -> Iterator[Row]:
    folder = space.small_mazes()

    def blobs() -> Lap:
        database = space.vacant()
        quoted = str(folder).replace("'", "''")
        finished = call("sqlite3", database,
                        f"CREATE TABLE files AS SELECT name, data FROM fsdir('{quoted}') WHERE data IS NOT NULL")
        return Lap(finished.seconds, Catalogue(database).number("SELECT count(*) FROM files"))

    def mazes() -> Lap:
        catalogue = Catalogue(space.vacant())
        return Lap(catalogue.call("import", folder).seconds, catalogue.number("SELECT count(*) FROM mazes"))

    laps = race(space.rounds, {"sqlite3": blobs, "import": mazes})
    yield cost(f"import, {SMALL_MAZES:,} files of 16x16", laps["import"].seconds, "sqlite3, as blobs",
               laps["sqlite3"].seconds, 10)
