/* A solver as it was written for the first release, against the copy of the header beside it. It uses every entry
 * point and reads every member, so that a host which moves one fails with it. Neither file is ever to be edited. */
#include <mazecat/plugin.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* What is saved is `roots`: by cell, the root of its tree. */
typedef struct {
    const mazecat_maze* maze;
    size_t area;
    uint32_t roots[];
} Index;

typedef struct {
    mazecat_steps steps; /* to the goal */
    uint32_t onward;
    uint32_t goal_number; /* of the search that last reached it */
    int waiting;
} Mark;

typedef struct {
    const Index* index;
    Mark* marks;
    uint32_t* ring;
    uint32_t goal, goal_number;
    size_t head, tail, ring_mask;
} Query;

static uint32_t step(const mazecat_maze* maze, uint32_t cell, uint32_t way) {
    if (way & MAZECAT_NORTH) cell -= maze->width;
    if (way & MAZECAT_SOUTH) cell += maze->width;
    return cell + (way & MAZECAT_EAST ? 1 : 0) - (way & MAZECAT_WEST ? 1 : 0);
}

static int counts_agree(const mazecat_maze* maze) {
    uint32_t by_degree[5] = {0}, ends = 0, roots = 0;
    for (uint32_t rank = 0; rank < maze->cells; ++rank) {
        const uint32_t cell = maze->order[rank], degree = __builtin_popcount(maze->exits[cell] ^ MAZECAT_OPEN);
        if (degree > 4) return 0;
        ++by_degree[degree];
        ends += degree;
        roots += maze->depth[cell] == 0;
    }
    return roots == maze->components && ends / 2 + roots - maze->cells == maze->loops &&
           by_degree[1] == maze->dead_ends && by_degree[3] + by_degree[4] == maze->junctions;
}

static mazecat_status refuse(const mazecat_call* call, mazecat_status status, const char* why) {
    call->explain(call->host, why);
    return status;
}

static mazecat_status label_trees(const mazecat_setup* setup, const mazecat_call* call, void** made) {
    const mazecat_maze* maze = setup->maze;
    if (setup->size < sizeof *setup || maze->size < sizeof *maze || call->size < sizeof *call || !counts_agree(maze)) {
        return refuse(call, MAZECAT_FAILED, "the host has broken ABI 1");
    }
    const size_t area = (size_t)maze->height * maze->width;
    if (area * sizeof(uint32_t) > setup->memory_budget) return refuse(call, MAZECAT_DECLINED, "over the budget");
    Index* index = calloc(1, sizeof *index + area * sizeof(uint32_t));
    if (index == NULL) return MAZECAT_OUT_OF_MEMORY;
    index->maze = maze;
    index->area = area;
    for (uint32_t rank = 0; rank < maze->cells; ++rank) {
        const uint32_t cell = maze->order[rank], up = maze->parent[cell];
        index->roots[cell] = up == 0 ? cell : index->roots[step(maze, cell, up)];
    }
    *made = index;
    return MAZECAT_OK;
}

/* The option "pause=MILLISECONDS" makes the index worth saving. */
static mazecat_status prepare(const mazecat_setup* setup, const mazecat_call* call, void** made) {
    for (uint32_t at = 0; at < setup->option_count; ++at) {
        const long pause = strtol(setup->options[at] + strlen("pause="), NULL, 10);
        nanosleep(&(struct timespec){.tv_nsec = pause * 1000000}, NULL);
    }
    call->count(call->host, "expected_legs", setup->expected_legs);
    return label_trees(setup, call, made);
}

static uint64_t index_bytes(const void* index) {
    return ((const Index*)index)->area * sizeof(uint32_t);
}

static mazecat_status save(const void* index, const mazecat_call* call) {
    call->add_bytes(call->host, ((const Index*)index)->roots, index_bytes(index));
    return MAZECAT_OK;
}

static mazecat_status load(const mazecat_setup* setup, const void* bytes, uint64_t count, const mazecat_call* call,
                           void** made) {
    Index* index = NULL;
    const mazecat_status status = label_trees(setup, call, (void**)&index);
    if (status != MAZECAT_OK) return status;
    if (count != index_bytes(index) || memcmp(bytes, index->roots, count) != 0) {
        free(index);
        return refuse(call, MAZECAT_FAILED, "these bytes are not mine");
    }
    *made = index;
    return MAZECAT_OK;
}

static mazecat_status estimate(const mazecat_setup* setup, const mazecat_leg* sample, uint64_t count,
                               mazecat_cost* cost, const mazecat_call* call) {
    if (cost->size < sizeof *cost || (count != 0 && setup->maze->exits[sample[count - 1].to] == 0)) {
        return refuse(call, MAZECAT_FAILED, "the host has broken ABI 1");
    }
    cost->prepare_ns = 5.0 * setup->maze->cells;
    cost->leg_ns = 20.0 * setup->maze->cells;
    return MAZECAT_OK;
}

/* One block holds the context and its arrays. */
static mazecat_status new_query(const void* shared, const mazecat_call* call, void** made) {
    const Index* index = shared;
    size_t ring_size = 1;
    while (ring_size < index->area) ring_size *= 2;
    Query* query = calloc(1, sizeof *query + index->area * sizeof(Mark) + ring_size * sizeof(uint32_t));
    if (query == NULL) return refuse(call, MAZECAT_OUT_OF_MEMORY, "no room for the marks");
    query->index = index;
    query->marks = (Mark*)(query + 1);
    query->ring = (uint32_t*)(query->marks + index->area);
    query->ring_mask = ring_size - 1;
    query->goal = MAZECAT_UNREACHABLE;
    *made = query;
    return MAZECAT_OK;
}

static double length_of(mazecat_steps steps) {
    return steps.straight + steps.diagonal * 1.4142135623730951;
}

static void offer(Query* query, uint32_t cell, uint32_t onward, mazecat_steps steps) {
    Mark* mark = &query->marks[cell];
    const int known = mark->goal_number == query->goal_number;
    if (known && length_of(mark->steps) <= length_of(steps)) return;
    if (!known || !mark->waiting) query->ring[query->tail++ & query->ring_mask] = cell;
    *mark = (Mark){steps, onward, query->goal_number, 1};
}

static void spread_from(Query* query, uint32_t cell) {
    const mazecat_maze* maze = query->index->maze;
    const mazecat_steps steps = query->marks[cell].steps;
    query->marks[cell].waiting = 0;
    for (uint32_t way = MAZECAT_NORTH; way <= MAZECAT_WEST; way *= 2) {
        if (!(maze->exits[cell] & way)) continue;
        offer(query, step(maze, cell, way), cell, (mazecat_steps){steps.straight + 1, steps.diagonal});
        const uint32_t right = way == MAZECAT_WEST ? MAZECAT_NORTH : 2 * way;
        if (maze->moves == 8 && (maze->exits[cell] & maze->exits[step(maze, cell, way)] & right) &&
            (maze->exits[step(maze, cell, right)] & way)) {
            offer(query, step(maze, cell, way | right), cell, (mazecat_steps){steps.straight, steps.diagonal + 1});
        }
    }
}

/* Goes on until the cell has its shortest way to the goal. With 4 moves, the first way found is that one. */
static mazecat_status flood(Query* query, uint32_t goal, uint32_t cell, const mazecat_call* call) {
    if (query->goal != goal) {
        query->goal = goal;
        ++query->goal_number;
        query->head = query->tail = 0;
        offer(query, goal, goal, (mazecat_steps){0, 0});
    }
    const int exhaustive = query->index->maze->moves == 8;
    while (query->head != query->tail && (exhaustive || query->marks[cell].goal_number != query->goal_number)) {
        if (query->head % 4096 == 0 && call->cancelled(call->host)) return MAZECAT_CANCELLED;
        spread_from(query, query->ring[query->head++ & query->ring_mask]);
    }
    return MAZECAT_OK;
}

static int joined(const Query* query, mazecat_leg leg) {
    return query->index->roots[leg.from] == query->index->roots[leg.to];
}

static mazecat_status lengths(void* context, const mazecat_leg* legs, uint64_t count, mazecat_steps* answers,
                              const mazecat_call* call) {
    Query* query = context;
    for (uint64_t at = 0; at < count; ++at) {
        answers[at] = (mazecat_steps){MAZECAT_UNREACHABLE, 0};
        if (!joined(query, legs[at])) continue;
        if (flood(query, legs[at].from, legs[at].to, call) != MAZECAT_OK) return MAZECAT_CANCELLED;
        answers[at] = query->marks[legs[at].to].steps;
    }
    return MAZECAT_OK;
}

static mazecat_status path(void* context, mazecat_leg leg, const mazecat_call* call) {
    Query* query = context;
    if (!joined(query, leg)) return MAZECAT_OK;
    if (flood(query, leg.to, leg.from, call) != MAZECAT_OK) return MAZECAT_CANCELLED;
    for (uint32_t cell = leg.from;; cell = query->marks[cell].onward) {
        call->add_cells(call->host, &cell, 1);
        if (cell == leg.to) return MAZECAT_OK;
    }
}

const mazecat_solver* mazecat_plugin(void) {
    static const mazecat_solver elder = {
        sizeof elder,
        MAZECAT_ABI_MAJOR,
        "elder",
        "1.0",
        "Written for the first release",
        "pause",
        MAZECAT_HANDLES_COMPONENTS | MAZECAT_HANDLES_LOOPS | MAZECAT_HANDLES_DIAGONALS,
        7,
        prepare,
        free,
        new_query,
        free,
        lengths,
        path,
        save,
        load,
        index_bytes,
        estimate,
    };
    return &elder;
}
