#include "solve/table.h"

#include "base/text.h"
#include "board/engine/plays.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SYMMETRIES = 50000, SYMMETRIES_PER_VACANCY = 16 };
static const uint32_t NO_CLASS = UINT32_MAX;
static const struct result NOTHING_KNOWN = {.lower = NO_BOUND, .upper = NO_BOUND};

static size_t pair_number(const struct table *table, struct pair pair)
{
    return table->by_vacancy
               ? pair.vacancy
               : (size_t)pair.vacancy * table->problem->board.hole_count + pair.finish;
}

size_t table_pair_count(const struct table *table)
{
    const size_t holes = table->problem->board.hole_count;
    return table->by_vacancy ? holes : holes * holes;
}

struct pair table_pair(const struct table *table, size_t number)
{
    const uint32_t holes = table->problem->board.hole_count;
    return table->by_vacancy
               ? (struct pair){(uint32_t)number, NO_HOLE}
               : (struct pair){(uint32_t)(number / holes), (uint32_t)(number % holes)};
}

static void enrol(struct table *table, struct pair pair, size_t element)
{
    const size_t number = pair_number(table, pair);
    if (table->class_of[number] != NO_CLASS)
        return;
    table->class_of[number] = (uint32_t)table->class_count;
    table->element_of[number] = (uint32_t)element;
}

static void add_class(struct table *table, struct pair first)
{
    const bool any_finish = table->by_vacancy || table->question.measure == MEASURE_PEGS_LEFT;
    for (size_t g = 0; g < table->group.order; g++) {
        const uint32_t *image = group_element(&table->group, g);
        if (!any_finish)
            enrol(table, (struct pair){image[first.vacancy], image[first.finish]}, g);
        for (uint32_t finish = 0; any_finish && finish < table->group.hole_count; finish++)
            enrol(table, (struct pair){image[first.vacancy], finish}, g);
    }
    if (any_finish)
        first.finish = NO_HOLE;
    table->classes = grow(table->classes, table->class_count, sizeof *table->classes);
    table->classes[table->class_count++] = (struct pair_class){first, .result = NOTHING_KNOWN};
}

bool table_init(struct table *table, const struct problem *problem, const struct question *question,
                bool by_vacancy, struct fault *fault)
{
    const uint32_t holes = problem->board.hole_count;
    if (holes > MAX_TABLE_HOLES)
        return fail(fault, FAULT_MALFORMED,
                    "a table has a limit of %d holes, and this board has %" PRIu32, MAX_TABLE_HOLES,
                    holes);
    *table = (struct table){.problem = problem, .by_vacancy = by_vacancy, .question = *question};
    const size_t pairs = table_pair_count(table);
    table->class_of = allocate(pairs, sizeof *table->class_of);
    table->element_of = allocate(pairs, sizeof *table->element_of);
    group_find(&table->group, &problem->board, NULL, by_vacancy ? problem->goal : NULL,
               by_vacancy ? SYMMETRIES_PER_VACANCY * pairs : MOST_SYMMETRIES);
    for (size_t i = 0; i < pairs; i++)
        table->class_of[i] = NO_CLASS;
    for (size_t i = 0; i < pairs; i++)
        if (table->class_of[i] == NO_CLASS)
            add_class(table, table_pair(table, i));
    return true;
}

void table_clear(struct table *table)
{
    for (size_t i = 0; i < table->class_count; i++)
        play_clear(&table->classes[i].result.play);
    free(table->classes);
    free(table->class_of);
    free(table->element_of);
    group_clear(&table->group);
}

size_t table_class_of(const struct table *table, struct pair pair)
{
    return table->class_of[pair_number(table, pair)];
}

void table_problem(const struct table *table, struct pair pair, struct problem *problem)
{
    const size_t holes = table->problem->board.hole_count;
    const bool any_finish = pair.finish == NO_HOLE;
    *problem = (struct problem){
        .board = table->problem->board,
        .start = memset(allocate(holes + 1, 1), MARK_PEG, holes),
        .goal = memset(allocate(holes + 1, 1), any_finish ? MARK_FREE : MARK_EMPTY, holes),
        .most = table->by_vacancy ? table->problem->most
                : any_finish      ? 1
                                  : ANY_NUMBER,
        .stuck = table->by_vacancy && table->problem->stuck,
        .unjumps = table->problem->unjumps};
    if (table->by_vacancy)
        memcpy(problem->goal, table->problem->goal, holes);
    problem->start[pair.vacancy] = MARK_EMPTY;
    if (!any_finish)
        problem->goal[pair.finish] = MARK_PEG;
}

void table_problem_clear(struct problem *problem)
{
    free(problem->start);
    free(problem->goal);
}

/* A graph's own names may hold anything, such as a slash, so its holes go by their numbers. */
static char *hole_in_file_name(const struct board *board, uint32_t hole)
{
    if (hole == NO_HOLE)
        return text_format("any");
    return board->kind == BOARD_GRID ? text_format("%s", board_hole_name(board, hole))
                                     : text_format("hole%" PRIu32, hole + 1);
}

char *table_file_name(const struct table *table, size_t number)
{
    const struct pair pair = table->classes[number].first;
    char *vacancy = hole_in_file_name(&table->problem->board, pair.vacancy);
    char *finish = hole_in_file_name(&table->problem->board, pair.finish);
    char *name = text_format("%s-%s.cert", vacancy, finish);
    free(vacancy);
    free(finish);
    return name;
}

static int64_t gap(const struct result *result)
{
    return (result->upper == NO_BOUND ? MAX_HOLES : result->upper) - result->lower;
}

bool table_record(struct table *table, size_t number, const struct answer *answer,
                  struct fault *fault)
{
    struct result *known = &table->classes[number].result;
    struct result result = {.verdict = answer_verdict(answer),
                            .lower = answer_lower(answer),
                            .upper = answer_upper(answer),
                            .is_certified = answer->certificate,
                            .is_settled = answer_settles(answer, &table->question),
                            .has_play = answer_play(answer)};
    const bool is_better = result.is_settled || !known->is_certified || gap(&result) < gap(known);
    if (!result.is_certified || known->is_settled || !is_better)
        return true;
    play_init(&result.play, 1);
    if (result.has_play)
        play_extend(&result.play, answer_play(answer));
    play_clear(&known->play);
    *known = result;
    return !table->save || table->save(table, number, answer, fault);
}

struct result table_result(const struct table *table, struct pair pair)
{
    const struct result *known = &table->classes[table_class_of(table, pair)].result;
    struct result result = *known;
    play_image(&result.play, &known->play,
               group_element(&table->group, table->element_of[pair_number(table, pair)]));
    if (!result.has_play)
        return result;
    /* A play that leaves fewest pegs need not end on this pair's finish. */
    struct problem problem;
    table_problem(table, pair, &problem);
    if (result.verdict == VERDICT_SOLVABLE && !play_solves(&problem, &result.play))
        result.verdict = VERDICT_UNKNOWN;
    table_problem_clear(&problem);
    return result;
}

bool table_is_settled(const struct table *table)
{
    for (size_t i = 0; i < table->class_count; i++)
        if (!table->classes[i].result.is_settled)
            return false;
    return true;
}
