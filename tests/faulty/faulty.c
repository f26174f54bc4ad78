/* Plugins with one fault each. Each takes a sound solver's functions and spoils one; fault_name says which. */
#include <dlfcn.h>
#include <mazecat/plugin.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const char fault_name[];

static mazecat_solver sound, spoiled;

static int is(const char* name) {
    return strcmp(fault_name, name) == 0;
}

static int32_t never(void* host) {
    (void)host;
    return 0;
}

/* It stops at 1 GiB, for a machine where no limit is set. */
static mazecat_status eat_memory(void) {
    enum { bite = 1 << 20 };
    static void* volatile eaten;
    for (int bites = 0; bites < 1024 && (eaten = malloc(bite)) != NULL; ++bites) memset(eaten, 1, bite);
    return MAZECAT_OUT_OF_MEMORY;
}

static void hang(void) {
    fprintf(stderr, "%s sleeps in process %d\n", fault_name, (int)getpid());
    for (;;) pause();
}

static mazecat_status prepare(const mazecat_setup* setup, const mazecat_call* call, void** index) {
    if (is("hog")) return eat_memory();
    if (is("chatty")) printf("chatty is preparing\n");
    return sound.prepare(setup, call, index);
}

static mazecat_status lengths(void* query, const mazecat_leg* legs, uint64_t count, mazecat_steps* answers,
                              const mazecat_call* call) {
    mazecat_call passed = *call;
    if (is("deaf")) passed.cancelled = never;
    if (is("crasher")) raise(SIGSEGV);
    if (is("quitter")) exit(0);
    if (is("sleeper")) hang();
    if (is("chatty")) printf("chatty is answering\n");
    const mazecat_status status = sound.lengths(query, legs, count, answers, &passed);
    for (uint64_t at = 0; at < count && status == MAZECAT_OK; ++at) {
        if (is("liar") && answers[at].straight >= 6 && answers[at].straight != MAZECAT_UNREACHABLE) {
            answers[at].straight -= 2;
        }
    }
    return status;
}

const mazecat_solver* mazecat_plugin(void) {
    if (is("crash_on_load")) raise(SIGSEGV);
    if (is("chatty")) printf("chatty is loaded\n");
    const mazecat_solver* (*entry)(void);
    *(void**)&entry = dlsym(dlopen(SOUND_PLUGINS "/astar.so", RTLD_NOW), "mazecat_plugin");
    spoiled = sound = *entry();
    spoiled.name = fault_name;
    spoiled.description = "Faulty on purpose";
    spoiled.estimate = NULL; /* so that `auto` passes it over */
    spoiled.prepare = prepare;
    spoiled.lengths = lengths;
    if (is("old_abi")) spoiled.abi_major = 0;
    return &spoiled;
}
