/* Of methods that are due together, the earlier row goes first. So the arguments that a person can
 * follow come before the enumerations, and a solvable problem has had its quick look for a play
 * before it pays for a linear programme. */
#include "solve/methods.h"

#include "army/methods.h"
#include "board/methods.h"

enum {
    BOARD = 1 << MEASURE_NONE, /* can it be done? */
    JUMPS = 1 << MEASURE_JUMPS,
    MOVES = 1 << MEASURE_MOVES,
    PEGS = 1 << MEASURE_PEGS_LEFT,
    ARMY = 1 << MEASURE_COUNT,
    ARMY_JUMPS = ARMY << 1,
    ARMIES = ARMY | ARMY_JUMPS,
};

enum {
    COLOURING = 1 << BY_COLOURING,
    PAGODA = 1 << BY_PAGODA,
    GOLDEN = 1 << BY_GOLDEN,
    PATTERN = 1 << BY_PATTERN,
    EXHAUST = 1 << BY_EXHAUST,
    PLAY = 1 << BY_PLAY,
    GREEDY = 1 << BY_GREEDY,
    LP = 1 << BY_LP,
    REGIONS = 1 << BY_REGIONS,
    READABLE = COLOURING | PAGODA | GOLDEN | PATTERN,
};

#define FIND ROLE_FIND
#define REFUTE ROLE_REFUTE

// clang-format off
const struct method_row method_rows[] = {
/*  name                method                    questions      arguments           role    delay growth share */
    {"colouring",       &colouring_method,        BOARD,         COLOURING,          REFUTE, 0,    0,     1},
    {"golden",          &golden_method,           BOARD,         GOLDEN,             REFUTE, 0,    0,     1},
    {"no-jump",         &no_jump_method,          BOARD,         0,                  REFUTE, 0,    0,     1},
    {"parts",           &parts_method,            BOARD | PEGS,  READABLE | EXHAUST, FIND,   0,    0,     1},
    {"parts-played",    &parts_method,            BOARD,         PLAY,               FIND,   0,    0,     1},
    {"fewest-colours",  &fewest_colours_method,   PEGS,          COLOURING,          REFUTE, 0,    0,     1},
    {"beam",            &beam_method,             BOARD,         PLAY,               FIND,   0,    0,     1},
    {"longest-beam",    &beam_method,             PEGS,          0,                  FIND,   0,    0,     1},
    {"pagoda",          &pagoda_method,           BOARD,         PAGODA,             REFUTE, 3e4,  4,     0.5},
    {"finishes",        &finishes_method,         BOARD,         READABLE,           REFUTE, 3e4,  4,     1.5},
    {"majorities",      &majorities_method,       BOARD,         PATTERN,            REFUTE, 3e4,  16,    0.1},
    {"forced",          &forced_method,           BOARD,         0,                  REFUTE, 6e4,  4,     1},
    {"enumeration",     &enumeration_method,      BOARD,         EXHAUST,            REFUTE, 6e4,  0,     1},
    {"thresholds",      &thresholds_method,       BOARD,         PATTERN,            REFUTE, 1e5,  200,   0.1},
    {"branching",       &branching_method,        BOARD,         0,                  REFUTE, 1e5,  200,   0.1},
    {"peeled-branching", &peeled_branching_method, BOARD,        0,                  REFUTE, 1e5,  200,   0.1},
    {"pattern-db",      &pattern_database_method, BOARD,         0,                  REFUTE, 1e5,  150,   0.3},
    {"descent",         &descent_method,          PEGS,          0,                  REFUTE, 3e4,  4,     1},
    {"ascent",          &ascent_method,           PEGS,          READABLE | EXHAUST, REFUTE, 3e4,  4,     1},

    {"any-play",        &any_play_method,         JUMPS | MOVES, 0,                  FIND,   0,    0,     16},
    {"regions",         &regions_method,          MOVES,         REGIONS,            REFUTE, 1,    0,     1},
    {"count",           &count_method,            JUMPS,         LP,                 REFUTE, 1,    0,     1},
    {"deepening",       &enumeration_method,      JUMPS | MOVES, 0,                  REFUTE, 1,    0,     1},
    {"stride-beam",     &stride_beam_method,      JUMPS | MOVES, 0,                  FIND,   2e4,  0,     0.7},
    {"neighbourhoods",  &neighbourhood_method,    MOVES,         0,                  FIND,   1e5,  100,   0.3},

    {"army-golden",     &army_golden_method,      ARMY,          GOLDEN,             REFUTE, 0,    0,     1},
    {"golden-bound",    &army_golden_method,      ARMY_JUMPS,    GREEDY | LP,        REFUTE, 0,    0,     1},
    {"greedy",          &greedy_method,           ARMY_JUMPS,    GREEDY,             REFUTE, 0,    0,     1},
    {"local-search",    &local_search_method,     ARMY,          PLAY,               FIND,   0,    0,     1},
    {"short-search",    &local_search_method,     ARMY_JUMPS,    0,                  FIND,   0,    0,     0.25},
    {"golden-cases",    &golden_cases_method,     ARMY,          GOLDEN,             REFUTE, 1e5,  0,     0.12},
    {"cases-bound",     &golden_cases_method,     ARMY_JUMPS,    0,                  REFUTE, 1e5,  0,     0.12},
    {"too-many",        &greedy_method,           ARMY,          0,                  REFUTE, 1e5,  0,     1},
    {"relaxation",      &relaxation_method,       ARMY_JUMPS,    LP,                 REFUTE, 1e5,  0,     4},
    {"guided-search",   &guided_search_method,    ARMY_JUMPS,    0,                  FIND,   1e5,  0,     1},
    {"best-first",      &best_first_method,       ARMIES,        0,                  REFUTE, 1e5,  0,     1},
    {"backjumping",     &backjumping_method,      ARMY_JUMPS,    0,                  REFUTE, 1e6,  0,     8},
};
// clang-format on

const size_t method_row_count = sizeof method_rows / sizeof *method_rows;

/* An army's jumps are counted even if any play will do. */
static unsigned question_of(const struct problem *problem, const struct request *request)
{
    if (!problem->is_army)
        return 1U << request->question.measure;
    return request->aim.low > 0 ? ARMY : ARMY_JUMPS;
}

bool row_applies(const struct method_row *row, const struct problem *problem,
                 const struct request *request)
{
    const enum argument argument = request->question.argument;
    return row->questions & question_of(problem, request) && row->role & request->roles &&
           (argument == BY_ANY || row->arguments >> argument & 1);
}
