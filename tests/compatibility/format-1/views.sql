-- The columns that each view had in format 1, in their order. A later version may add more after them.

SELECT 'mazes', group_concat(name) FROM pragma_table_info('mazes') WHERE cid < 14;
SELECT name, height, width, moves, cells, components, loops, hash, source, imported_at, dead_ends, junctions,
    typeof(diameter), round(diameter, 9), format FROM mazes ORDER BY name;

SELECT 'tags', group_concat(name) FROM pragma_table_info('tags') WHERE cid < 2;
SELECT maze, tag FROM tags ORDER BY 1, 2;

SELECT 'cells', group_concat(name) FROM pragma_table_info('cells') WHERE cid < 6;
SELECT maze, row, col, parent_row, parent_col, depth FROM cells WHERE maze IN ('blocks', 'courtyard', 'patrol') OR
    maze = 'wide' AND col IN (320, 321) ORDER BY 1, 2, 3;

SELECT 'routes', group_concat(name) FROM pragma_table_info('routes') WHERE cid < 4;
SELECT maze, name, kind, legs FROM routes ORDER BY 1, 2;

SELECT 'legs', group_concat(name) FROM pragma_table_info('legs') WHERE cid < 11;
SELECT maze, route, leg, from_row, from_col, to_row, to_col, manhattan, typeof(expected), round(expected, 9),
    round(tolerance, 9), expected_reachable FROM legs WHERE leg NOT BETWEEN 4 AND 999 ORDER BY 1, 2, 3;

SELECT 'runs', group_concat(name) FROM pragma_table_info('runs') WHERE cid < 7;
SELECT id, started_at, finished_at, command, version, host, cpu FROM runs ORDER BY id;

SELECT 'results', group_concat(name) FROM pragma_table_info('results') WHERE cid < 22;
SELECT id, run, maze, route, solver, solver_version, solver_hash, status, typeof(length), round(length, 9),
    unreachable, verdict, cached, prepare_ms, query_ms, threads, message, straight, diagonal, options, repeat,
    index_bytes, peak_bytes FROM results ORDER BY id;

SELECT 'leg_results', group_concat(name) FROM pragma_table_info('leg_results') WHERE cid < 8;
SELECT result, maze, route, solver, leg, typeof(length), round(length, 9), straight, diagonal FROM leg_results WHERE
    leg NOT BETWEEN 4 AND 999 ORDER BY result, leg;

SELECT 'counters', group_concat(name) FROM pragma_table_info('counters') WHERE cid < 3;
SELECT result, name, value FROM counters ORDER BY 1, 2;

SELECT 'indexes', group_concat(name) FROM pragma_table_info('indexes') WHERE cid < 7;

SELECT count(*), sum(depth), sum(parent_row * parent_col) FROM cells;
SELECT count(*), sum(manhattan) FROM legs;
SELECT count(*), sum(straight), sum(diagonal) FROM leg_results;
