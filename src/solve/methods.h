/* The table of methods. */
#ifndef PAGODA_SOLVE_METHODS_H
#define PAGODA_SOLVE_METHODS_H

#include "proof/method.h"

struct method_row {
    const char *name;
    const struct method *method;

    unsigned questions; /* that it answers, as bits */
    unsigned games;     /* in which it is sound, as bits */
    unsigned arguments; /* that choose it, besides BY_ANY, as bits */
    enum role role;

    /* Its first turn is due when a method with a share of 1 has had `delay` ticks, and `growth`
     * more for each entry of a board's state equation. From then on it gets its share. */
    double delay, growth, share;
};

extern const struct method_row method_rows[];
extern const size_t method_row_count;

/* Whether a row works on a subproblem of this task. */
bool row_applies(const struct method_row *row, const struct task *task,
                 const struct request *request);

/* The methods that hand their work to other subproblems. */
extern const struct method parts_method, finishes_method, forced_method, any_play_method,
    ascent_method, descent_method, vacancies_method, play_forward_method, bound_forward_method;

/* The ticks that pass before the row's first turn. */
double row_delay(const struct method_row *row, const struct task *task,
                 const struct request *request);

#endif
