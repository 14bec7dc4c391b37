#include "solve/army_line.h"

#include <math.h>

enum { WEIGHT_TICKS = 3 << 21 };

/* The greedy bound takes a moment, which a line has even once time is up. */
static const double MOMENT_SECONDS = 0.02;

/* Of what is left of the line's time. */
static const double shares[COLUMNS] = {0.5, 0.3, 1};

const enum argument column_methods[COLUMNS] = {BY_GREEDY, BY_LP, BY_ANY};

void army_line_clear(struct army_line *line)
{
    for (enum column column = 0; column < COLUMNS; column++)
        answer_clear(&line->answers[column]);
    if (line->is_weighed)
        weighing_clear(&line->weighing);
    problem_clear(&line->problem);
}

void army_line_weigh(struct army_line *line, const struct effort *effort)
{
    const struct army *army = &line->problem.army;
    const struct effort endless = {
        .deadline = INFINITY, .host = effort->host, .stop = effort->stop};
    weighing_init(&line->weighing, army, set_key(&army->targets, 0));
    line->is_weighed = true;
    int64_t ticks = WEIGHT_TICKS;
    while (weighing_sharpness(&line->weighing) < LINE_WEIGHT_BITS)
        if (!weighing_sharpen(&line->weighing, &ticks, &endless))
            break;
}

bool army_line_wants(const struct army_line *line, enum column column, enum argument method)
{
    return (method == BY_ANY || method == column_methods[column]) &&
           answer_verdict(army_line_answer(line)) != VERDICT_IMPOSSIBLE;
}

bool army_line_solve(struct army_line *line, enum column column, enum argument method,
                     const struct effort *effort)
{
    const struct question question = {.measure = MEASURE_JUMPS, .argument = column_methods[column]};
    struct effort part = effort_part(effort, method == BY_ANY ? shares[column] : 1);
    if (column == COLUMN_GREEDY)
        part.deadline = fmax(part.deadline, seconds_now() + MOMENT_SECONDS);
    if (!effort_spent(&part))
        solve(&line->answers[column], &line->problem, &question, &part);
    return answer_settles(&line->answers[column], &question);
}

const struct answer *army_line_answer(const struct army_line *line)
{
    const struct answer *best = &line->answers[0];
    for (enum column column = 1; column < COLUMNS; column++) {
        const struct answer *answer = &line->answers[column];
        if (answer_verdict(answer) != VERDICT_UNKNOWN ||
            (answer->certificate && answer_lower(answer) >= answer_lower(best)))
            best = answer;
    }
    return best;
}

/* A note says that the method stopped short, and its bound would then be no fair comparison. */
int64_t army_line_bound(const struct army_line *line, enum column column)
{
    return line->answers[column].notes ? NO_BOUND : answer_lower(&line->answers[column]);
}
