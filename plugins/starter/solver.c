/* A mazecat solver to start from: one breadth-first search for each leg.
 * <mazecat/plugin.h> has the rules, and lists what else a solver may do. */
#include <mazecat/plugin.h>

#include <stdlib.h>

/* Built once for a maze, never changed, and shared by all threads. Precompute here. */
typedef struct {
    const mazecat_maze* maze;
} Index;

/* The working memory of one thread. */
typedef struct {
    const mazecat_maze* maze;
    uint32_t* steps; /* by cell, from the start of the last search */
    uint32_t* queue; /* all the cells that it visited */
    uint32_t queued;
} Query;

static mazecat_status prepare(const mazecat_setup* setup, const mazecat_call* call, void** made) {
    (void)call;
    Index* index = malloc(sizeof *index);
    if (index == NULL) return MAZECAT_OUT_OF_MEMORY;
    index->maze = setup->maze;
    *made = index;
    return MAZECAT_OK;
}

static void free_query(void* context) {
    Query* query = context;
    free(query->steps);
    free(query->queue);
    free(query);
}

static mazecat_status new_query(const void* index, const mazecat_call* call, void** made) {
    (void)call;
    const mazecat_maze* maze = ((const Index*)index)->maze;
    const size_t area = (size_t)maze->height * maze->width;
    Query* query = malloc(sizeof *query);
    if (query == NULL) return MAZECAT_OUT_OF_MEMORY;
    *query = (Query){maze, malloc(area * sizeof(uint32_t)), malloc(area * sizeof(uint32_t)), 0};
    if (query->steps == NULL || query->queue == NULL) {
        free_query(query);
        return MAZECAT_OUT_OF_MEMORY;
    }
    for (size_t cell = 0; cell < area; ++cell) query->steps[cell] = MAZECAT_UNREACHABLE;
    *made = query;
    return MAZECAT_OK;
}

static void visit(Query* query, uint32_t cell, uint32_t steps) {
    if (query->steps[cell] != MAZECAT_UNREACHABLE) return;
    query->steps[cell] = steps;
    query->queue[query->queued++] = cell;
}

/* Leaves the answer in steps[leg.to]. */
static mazecat_status search(Query* query, mazecat_leg leg, const mazecat_call* call) {
    const mazecat_maze* maze = query->maze;
    while (query->queued > 0) query->steps[query->queue[--query->queued]] = MAZECAT_UNREACHABLE;
    visit(query, leg.from, 0);
    for (uint32_t head = 0; head < query->queued && query->steps[leg.to] == MAZECAT_UNREACHABLE; ++head) {
        if (head % 65536 == 0 && call->cancelled(call->host)) return MAZECAT_CANCELLED;
        const uint32_t cell = query->queue[head], steps = query->steps[cell] + 1;
        if (maze->exits[cell] & MAZECAT_NORTH) visit(query, cell - maze->width, steps);
        if (maze->exits[cell] & MAZECAT_EAST) visit(query, cell + 1, steps);
        if (maze->exits[cell] & MAZECAT_SOUTH) visit(query, cell + maze->width, steps);
        if (maze->exits[cell] & MAZECAT_WEST) visit(query, cell - 1, steps);
    }
    return MAZECAT_OK;
}

static mazecat_status lengths(void* context, const mazecat_leg* legs, uint64_t count, mazecat_steps* answers,
                              const mazecat_call* call) {
    Query* query = context;
    uint64_t visited = 0;
    for (uint64_t leg = 0; leg < count; ++leg) {
        const mazecat_status status = search(query, legs[leg], call);
        if (status != MAZECAT_OK) return status;
        answers[leg] = (mazecat_steps){.straight = query->steps[legs[leg].to], .diagonal = 0};
        visited += query->queued;
    }
    call->count(call->host, "visited", visited); /* It shows in the view `counters`. */
    return MAZECAT_OK;
}

const mazecat_solver* mazecat_plugin(void) {
    static const mazecat_solver solver = {
        .size = sizeof solver,
        .abi_major = MAZECAT_ABI_MAJOR,
        .name = "@NAME@",
        .version = "0.1",
        .description = "Breadth-first search",
        /* mazecat hands over only the mazes that this allows. */
        .abilities = MAZECAT_HANDLES_COMPONENTS | MAZECAT_HANDLES_LOOPS,
        .prepare = prepare,
        .free_index = free,
        .new_query = new_query,
        .free_query = free_query,
        .lengths = lengths,
    };
    return &solver;
}
