"""Each module is a group of the benchmark: its rows(space) measures, and yields rows of the table."""
