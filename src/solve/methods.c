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
    BOARDS = BOARD | JUMPS | MOVES | PEGS,
    ARMY = 1 << MEASURE_COUNT,
    ARMY_JUMPS = ARMY << 1,
    ARMIES = ARMY | ARMY_JUMPS,
};

/* A task belongs to the last of these that fits it. */
enum { PLAIN = 1, STUCK = 2, UNDO = 4, VACANT = 8 };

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
    DIAGRAM = 1 << BY_DIAGRAM,
    ALL = (1 << ARGUMENT_COUNT) - 1,
    READABLE = COLOURING | PAGODA | GOLDEN | PATTERN,
};

#define FIND ROLE_FIND
#define REFUTE ROLE_REFUTE
#define BOTH ROLE_BOTH

// clang-format off
const struct method_row method_rows[] = {
/*  name                 method                    questions      games                 arguments           role    delay growth share */
    {"colouring",        &colouring_method,        BOARD,         PLAIN | UNDO,         COLOURING,          REFUTE, 0,    0,     1},
    {"backtrack",        &backtrack_method,        BOARD,         PLAIN | VACANT,       0,                  FIND,   0,    0,     1},
    {"golden",           &golden_method,           BOARD,         PLAIN,                GOLDEN,             REFUTE, 0,    0,     1},
    {"no-jump",          &no_jump_method,          BOARD,         PLAIN,                0,                  REFUTE, 0,    0,     1},
    {"parts",            &parts_method,            BOARD | PEGS,  PLAIN,                READABLE | EXHAUST, FIND,   0,    0,     1},
    {"parts-played",     &parts_method,            BOARD,         PLAIN,                PLAY,               FIND,   0,    0,     1},
    {"fewest-colours",   &fewest_colours_method,   PEGS,          PLAIN | UNDO,         COLOURING,          REFUTE, 0,    0,     1},
    {"beam",             &beam_method,             BOARD,         PLAIN | STUCK,        PLAY,               FIND,   0,    0,     1},
    {"longest-beam",     &beam_method,             PEGS,          PLAIN,                0,                  FIND,   0,    0,     1},
    {"tree",             &tree_method,             BOARD | PEGS,  PLAIN,                0,                  FIND,   5e4,  0,     2},
    {"pagoda",           &pagoda_method,           BOARD,         PLAIN,                PAGODA,             REFUTE, 3e4,  4,     0.5},
    {"finishes",         &finishes_method,         BOARD,         PLAIN,                READABLE,           REFUTE, 3e4,  4,     1.5},
    {"majorities",       &majorities_method,       BOARD,         PLAIN,                PATTERN,            REFUTE, 3e4,  16,    0.1},
    {"forced",           &forced_method,           BOARD,         PLAIN,                0,                  REFUTE, 6e4,  4,     1},
    {"enumeration",      &enumeration_method,      BOARD,         PLAIN | STUCK,        EXHAUST,            REFUTE, 6e4,  0,     1},
    {"thresholds",       &thresholds_method,       BOARD,         PLAIN,                PATTERN,            REFUTE, 1e5,  200,   0.1},
    {"branching",        &branching_method,        BOARD,         PLAIN,                0,                  REFUTE, 1e5,  200,   0.1},
    {"peeled-branching", &peeled_branching_method, BOARD,         PLAIN,                0,                  REFUTE, 1e5,  200,   0.1},
    {"pattern-db",       &pattern_database_method, BOARD,         PLAIN,                0,                  REFUTE, 1e5,  150,   3},
    {"descent",          &descent_method,          PEGS,          PLAIN,                0,                  REFUTE, 3e4,  4,     1},
    {"ascent",           &ascent_method,           PEGS,          PLAIN,                READABLE | EXHAUST, REFUTE, 3e4,  4,     1},
    {"reach",            &reach_method,            BOARD | PEGS,  PLAIN,                DIAGRAM,            FIND,   5e4,  0,     1},
    {"reach-back",       &reach_back_method,       BOARD,         PLAIN,                DIAGRAM,            REFUTE, 5e4,  0,     1},

    {"any-play",         &any_play_method,         JUMPS | MOVES, PLAIN | STUCK | UNDO, 0,                  FIND,   0,    0,     16},
    {"regions",          &regions_method,          MOVES,         PLAIN,                REGIONS,            REFUTE, 1,    0,     1},
    {"count",            &count_method,            JUMPS,         PLAIN,                LP,                 REFUTE, 1,    0,     1},
    {"deepening",        &enumeration_method,      JUMPS | MOVES, PLAIN | STUCK,        0,                  REFUTE, 1,    0,     1},
    {"stride-beam",      &stride_beam_method,      JUMPS | MOVES, PLAIN | STUCK,        0,                  FIND,   2e4,  0,     0.7},
    {"neighbourhoods",   &neighbourhood_method,    MOVES,         PLAIN,                0,                  FIND,   1e5,  100,   0.3},

    {"vacancies",        &vacancies_method,        BOARDS,        VACANT,               ALL,                BOTH,   0,    0,     1},
    {"downhill",         &downhill_method,         BOARD | PEGS,  UNDO,                 PLAY,               FIND,   0,    0,     1},
    {"play-forward",     &play_forward_method,     BOARD | PEGS,  UNDO,                 PLAY,               FIND,   2e4,  0,     0.3},
    {"component",        &reach_method,            BOARD | PEGS,  UNDO,                 DIAGRAM,            REFUTE, 2e3,  0,     1},
    {"bound-forward",    &bound_forward_method,    JUMPS,         UNDO,                 0,                  REFUTE, 1,    0,     1},
    {"layers",           &reach_by_jumps_method,   JUMPS,         UNDO,                 DIAGRAM,            REFUTE, 1e4,  0,     1},

    {"army-golden",      &army_golden_method,      ARMY,          PLAIN,                GOLDEN,             REFUTE, 0,    0,     1},
    {"golden-bound",     &army_golden_method,      ARMY_JUMPS,    PLAIN,                GREEDY | LP,        REFUTE, 0,    0,     1},
    {"greedy",           &greedy_method,           ARMY_JUMPS,    PLAIN,                GREEDY,             REFUTE, 0,    0,     1},
    {"local-search",     &local_search_method,     ARMY,          PLAIN,                PLAY,               FIND,   0,    0,     1},
    {"short-search",     &local_search_method,     ARMY_JUMPS,    PLAIN,                0,                  FIND,   0,    0,     0.25},
    {"golden-cases",     &golden_cases_method,     ARMY,          PLAIN,                GOLDEN,             REFUTE, 1e5,  0,     0.12},
    {"cases-bound",      &golden_cases_method,     ARMY_JUMPS,    PLAIN,                0,                  REFUTE, 1e5,  0,     0.12},
    {"too-many",         &greedy_method,           ARMY,          PLAIN,                0,                  REFUTE, 1e5,  0,     1},
    {"tails",            &tails_method,            ARMIES,        PLAIN,                0,                  REFUTE, 1e5,  0,     0.25},
    {"relaxation",       &relaxation_method,       ARMY_JUMPS,    PLAIN,                LP,                 REFUTE, 1e5,  0,     4},
    {"guided-search",    &guided_search_method,    ARMY_JUMPS,    PLAIN,                0,                  FIND,   1e5,  0,     1},
    {"best-first",       &best_first_method,       ARMIES,        PLAIN,                0,                  REFUTE, 1e5,  0,     1},
    {"backjumping",      &backjumping_method,      ARMY_JUMPS,    PLAIN,                0,                  REFUTE, 1e6,  0,     8},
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

static unsigned game_of(const struct task *task)
{
    return task->any_vacancy ? VACANT : task->unjumps ? UNDO : task->stuck ? STUCK : PLAIN;
}

bool row_applies(const struct method_row *row, const struct task *task,
                 const struct request *request)
{
    const enum argument argument = request->question.argument;
    return row->questions & question_of(task->problem, request) && row->games & game_of(task) &&
           row->role & request->roles && (argument == BY_ANY || row->arguments >> argument & 1);
}

/* On a small board the enumeration is the quickest refutation, so it has a head start unless a
 * person is to read the proof. In a close call its layers are wide, and branching comes next. A
 * diagram is quicker still on a thin board, and waits of its own accord on any other. */
double row_delay(const struct method_row *row, const struct task *task,
                 const struct request *request)
{
    enum { SMALL_BOARD = 40, HEAD_START = 500000 };
    const struct board *board = &task->problem->board;
    const double entries = board->hole_count * (double)(board->hole_count + board->jump_count) / 3;
    const double delay = row->delay + row->growth * entries;
    if (delay == 0 || !request->question.is_unread || request->question.measure != MEASURE_NONE ||
        task->unjumps || board->hole_count > SMALL_BOARD || row->method == &reach_method)
        return delay;
    if (row->method == &peeled_branching_method && request->question.is_close_call)
        return HEAD_START / 8.0;
    return row->method == &enumeration_method ? 1 : delay + HEAD_START;
}
