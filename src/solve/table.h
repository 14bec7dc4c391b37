/* Every vacancy and finish of a board, in classes of pairs that its symmetries map to each other.
 */
#ifndef PAGODA_SOLVE_TABLE_H
#define PAGODA_SOLVE_TABLE_H

#include "board/engine/symmetry.h"
#include "solve/solve.h"

enum { MAX_TABLE_HOLES = 1024 };

/* A board starts full but for `vacancy`, and ends with one peg on `finish`, or anywhere if that is
 * NO_HOLE. In a table by vacancy it is always NO_HOLE, and the goal is the problem's. */
struct pair {
    uint32_t vacancy, finish;
};

/* What the kernel has accepted about a pair. */
struct result {
    enum verdict verdict;
    int64_t lower, upper; /* or NO_BOUND */
    bool is_certified, is_settled, has_play;
    struct play play;
};

struct pair_class {
    struct pair first; /* `pegs-left` ignores the goal, so there the finish is NO_HOLE, for any */
    struct result result;
    bool is_finished; /* more time would not help */
};

struct table {
    const struct problem *problem; /* its start does not matter */
    bool by_vacancy;
    struct question question;
    struct group group;

    size_t class_count;
    struct pair_class *classes;
    uint32_t *class_of;   /* for each pair */
    uint32_t *element_of; /* the symmetry that maps its class's first pair to it */

    /* Unless this is NULL, it is given each answer that improves a class, on any thread. */
    bool (*save)(const struct table *table, size_t number, const struct answer *answer,
                 struct fault *fault);
    const void *saver;
};

/* Lists the classes, with nothing known. Clear the table only if this succeeds. */
bool table_init(struct table *table, const struct problem *problem, const struct question *question,
                bool by_vacancy, struct fault *fault);
void table_clear(struct table *table);

/* The pairs, vacancy after vacancy. */
size_t table_pair_count(const struct table *table);
struct pair table_pair(const struct table *table, size_t number);

size_t table_class_of(const struct table *table, struct pair pair);

/* The problem of a pair. It shares the table's board: release it with table_problem_clear. */
void table_problem(const struct table *table, struct pair pair, struct problem *problem);
void table_problem_clear(struct problem *problem);

/* A name for the file of a class's certificate, as a new string. No two classes share one. */
char *table_file_name(const struct table *table, size_t number);

/* Takes note of an answer to the problem of a class's first pair. False if it could not be saved.
 */
bool table_record(struct table *table, size_t number, const struct answer *answer,
                  struct fault *fault);

/* Shares one effort among the classes. False as table_record is. */
bool table_solve(struct table *table, const struct effort *effort, struct fault *fault);

/* The result for any pair, with its class's play mapped to it and replayed. The caller clears the
 * play. */
struct result table_result(const struct table *table, struct pair pair);

bool table_is_settled(const struct table *table);

#endif
