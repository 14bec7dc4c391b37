/* A programme keeps its own copy of the data and of the basis, and calls GLPK only while it is
 * being solved. So there is one place where GLPK can fail, and nothing is lost when it does. */
#include "lp/program.h"

#include "kernel/memory.h"

#include <glpk.h>
#include <limits.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* GLPK cannot be interrupted, so it runs for a slice of iterations at a time. */
enum { SLICE_TICKS = 1 << 24, SHORTEST_SLICE = 100 };

/* Iterations for each row and column. Where weights grow along a chain of holes, rounding can keep
 * GLPK going round for ever. */
enum { PATIENCE = 10 };

/* What an iteration costs, and how many of them it costs to begin a slice. */
enum { ENTRIES_PER_TICK = 3, TICKS_PER_ROW = 2, SETUP_ITERATIONS = 12 };

/* A row or a column. */
struct variable {
    struct interval bounds;
    double cost;
    size_t first, count; /* a column's entries */
    size_t past_last;    /* one more than the number of a row's latest entry, or 0 */
    int status;          /* in the basis, as GLPK has it */
    bool changed;        /* since GLPK saw it */
};

struct program {
    size_t row_count, column_count, entry_count;
    struct variable *rows, *columns;
    struct entry *entries;

    glp_prob *copy; /* or NULL */
    uint64_t era;   /* of the environment that the copy lives in */
    int *indices;   /* scratch, for each row, from 1 */
    double *numbers;

    double objective, *values, *duals, *ray;
    bool has_ray;
    jmp_buf escape;
};

/* GLPK has an environment for each thread, and an error destroys everything in it. */
static _Thread_local struct {
    uint64_t era;
    size_t copies;
} environment;

static void end_environment(void)
{
    glp_free_env();
    environment.era++;
    environment.copies = 0;
}

static bool has_copy(const struct program *program)
{
    return program->copy && program->era == environment.era;
}

struct program *program_new(void)
{
    return allocate(1, sizeof(struct program));
}

void program_park(struct program *program)
{
    if (has_copy(program)) {
        glp_delete_prob(program->copy);
        if (--environment.copies == 0)
            end_environment();
    }
    program->copy = NULL;
}

void program_free(struct program *program)
{
    if (!program)
        return;
    program_park(program);
    free(program->rows);
    free(program->columns);
    free(program->entries);
    free(program->indices);
    free(program->numbers);
    free(program->values);
    free(program->duals);
    free(program->ray);
    free(program);
}

size_t program_add_row(struct program *program, struct interval bounds)
{
    program->rows = grow(program->rows, program->row_count, sizeof *program->rows);
    program->rows[program->row_count] = (struct variable){.bounds = bounds, .status = GLP_BS};
    return program->row_count++;
}

static void add_entry(struct program *program, size_t first, struct entry entry)
{
    struct variable *row = &program->rows[entry.row];
    if (row->past_last > first) {
        program->entries[row->past_last - 1].value += entry.value;
        return;
    }
    program->entries = grow(program->entries, program->entry_count, sizeof *program->entries);
    program->entries[program->entry_count++] = entry;
    row->past_last = program->entry_count;
}

size_t program_add_column(struct program *program, struct interval bounds, double cost,
                          const struct entry *entries, size_t count)
{
    size_t first = program->entry_count;
    for (size_t i = 0; i < count; i++)
        add_entry(program, first, entries[i]);
    program->columns = grow(program->columns, program->column_count, sizeof *program->columns);
    program->columns[program->column_count] =
        (struct variable){.bounds = bounds,
                          .cost = cost,
                          .first = first,
                          .count = program->entry_count - first,
                          .status = GLP_NL};
    return program->column_count++;
}

void program_soften_row(struct program *program, size_t row, double cost)
{
    program_add_column(program, NOT_NEGATIVE, cost, &(struct entry){row, 1}, 1);
    program_add_column(program, NOT_NEGATIVE, cost, &(struct entry){row, -1}, 1);
}

size_t program_rows(const struct program *program)
{
    return program->row_count;
}

size_t program_columns(const struct program *program)
{
    return program->column_count;
}

static void set_bounds(struct variable *variable, struct interval bounds)
{
    variable->changed |= variable->bounds.low != bounds.low || variable->bounds.high != bounds.high;
    variable->bounds = bounds;
}

void program_bound_row(struct program *program, size_t row, struct interval bounds)
{
    set_bounds(&program->rows[row], bounds);
}

void program_bound_column(struct program *program, size_t column, struct interval bounds)
{
    set_bounds(&program->columns[column], bounds);
}

static int bound_type(struct interval bounds)
{
    if (isinf(bounds.low))
        return isinf(bounds.high) ? GLP_FR : GLP_UP;
    if (isinf(bounds.high))
        return GLP_LO;
    return bounds.low == bounds.high ? GLP_FX : GLP_DB;
}

static void send_rows(struct program *program)
{
    int known = glp_get_num_rows(program->copy), count = (int)program->row_count;
    if (count > known)
        glp_add_rows(program->copy, count - known);
    for (int i = 1; i <= count; i++) {
        struct variable *row = &program->rows[i - 1];
        if (i <= known && !row->changed)
            continue;
        glp_set_row_bnds(program->copy, i, bound_type(row->bounds), row->bounds.low,
                         row->bounds.high);
        glp_set_row_stat(program->copy, i, row->status);
        row->changed = false;
    }
}

static void send_entries(struct program *program, int j)
{
    const struct variable *column = &program->columns[j - 1];
    for (size_t k = 0; k < column->count; k++) {
        program->indices[k + 1] = (int)program->entries[column->first + k].row + 1;
        program->numbers[k + 1] = program->entries[column->first + k].value;
    }
    glp_set_mat_col(program->copy, j, (int)column->count, program->indices, program->numbers);
}

static void send_columns(struct program *program)
{
    int known = glp_get_num_cols(program->copy), count = (int)program->column_count;
    if (count > known)
        glp_add_cols(program->copy, count - known);
    for (int j = 1; j <= count; j++) {
        struct variable *column = &program->columns[j - 1];
        if (j > known)
            send_entries(program, j);
        else if (!column->changed)
            continue;
        glp_set_col_bnds(program->copy, j, bound_type(column->bounds), column->bounds.low,
                         column->bounds.high);
        glp_set_obj_coef(program->copy, j, column->cost);
        glp_set_col_stat(program->copy, j, column->status);
        column->changed = false;
    }
}

static void fetch_solution(struct program *program)
{
    for (size_t i = 0; i < program->row_count; i++) {
        program->rows[i].status = glp_get_row_stat(program->copy, (int)i + 1);
        program->duals[i] = glp_get_row_dual(program->copy, (int)i + 1);
    }
    for (size_t j = 0; j < program->column_count; j++) {
        program->columns[j].status = glp_get_col_stat(program->copy, (int)j + 1);
        program->values[j] = glp_get_col_prim(program->copy, (int)j + 1);
    }
    program->objective = glp_get_obj_val(program->copy);
}

/* The row of the basis inverse that belongs to the variable which could not be made feasible. */
static void fetch_ray(struct program *program)
{
    glp_prob *copy = program->copy;
    int rows = (int)program->row_count, k = glp_get_unbnd_ray(copy);
    if (k == 0 || rows == 0 || (!glp_bf_exists(copy) && glp_factorize(copy) != 0))
        return;
    int place = k <= rows ? glp_get_row_bind(copy, k) : glp_get_col_bind(copy, k - rows);
    if (place == 0)
        return;
    bool below = k <= rows ? glp_get_row_prim(copy, k) < glp_get_row_lb(copy, k)
                           : glp_get_col_prim(copy, k - rows) < glp_get_col_lb(copy, k - rows);
    memset(program->numbers, 0, (program->row_count + 1) * sizeof *program->numbers);
    program->numbers[place] = below ? 1 : -1;
    glp_btran(copy, program->numbers);
    memcpy(program->ray, program->numbers + 1, program->row_count * sizeof *program->ray);
    program->has_ray = true;
}

static enum program_outcome outcome_of(struct program *program, int code)
{
    int status = glp_get_status(program->copy);
    if (code == GLP_EITLIM)
        return PROGRAM_STOPPED;
    if (code == 0 && status == GLP_OPT)
        return PROGRAM_OPTIMAL;
    if (code == GLP_EBOUND || (code == 0 && status == GLP_NOFEAS))
        return PROGRAM_INFEASIBLE;
    if (code == 0 && status == GLP_UNBND)
        return PROGRAM_UNBOUNDED;
    glp_std_basis(program->copy);
    return PROGRAM_FAILED;
}

/* Takes its iterations off `patience`. */
static enum program_outcome run_slice(struct program *program, enum program_method method,
                                      uint64_t *patience, const struct effort *effort)
{
    const uint64_t cost =
        1 + program->entry_count / ENTRIES_PER_TICK + TICKS_PER_ROW * program->row_count;
    const uint64_t left = effort_ticks_left(effort),
                   paid = (left < SLICE_TICKS ? left : SLICE_TICKS) / cost,
                   most = paid < *patience ? paid : *patience;
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = method == PROGRAM_DUAL ? GLP_DUALP : GLP_PRIMAL;
    settings.it_lim = SHORTEST_SLICE + (method == PROGRAM_EXACT ? 0 : (int)most);
    glp_set_it_cnt(program->copy, 0);
    bool exact = method == PROGRAM_EXACT && program->row_count && program->column_count;
    int code = (exact ? glp_exact : glp_simplex)(program->copy, &settings);
    const uint64_t made = (uint64_t)glp_get_it_cnt(program->copy);
    effort_charge(effort, cost * (SETUP_ITERATIONS + made));
    *patience -= made < *patience ? made : *patience;
    return outcome_of(program, code == GLP_EITLIM && *patience == 0 ? GLP_EFAIL : code);
}

static enum program_outcome run(struct program *program, enum program_method method,
                                const struct effort *effort)
{
    if (!has_copy(program)) {
        program->copy = glp_create_prob();
        program->era = environment.era;
        environment.copies++;
    }
    send_rows(program);
    send_columns(program);
    enum program_outcome outcome;
    uint64_t patience = PATIENCE * (program->row_count + program->column_count);
    do
        outcome = run_slice(program, method, &patience, effort);
    while (outcome == PROGRAM_STOPPED && !effort_spent(effort));
    fetch_solution(program);
    if (outcome == PROGRAM_INFEASIBLE && method == PROGRAM_DUAL)
        fetch_ray(program);
    return outcome;
}

static int keep_silent(void *context, const char *text)
{
    (void)context, (void)text;
    return 1;
}

/* If this returned, GLPK would abort. */
static void escape(void *context)
{
    struct program *program = context;
    longjmp(program->escape, 1);
}

static void make_room(struct program *program)
{
    size_t rows = program->row_count + 1, columns = program->column_count + 1;
    if (rows > INT_MAX || columns > INT_MAX)
        out_of_memory();
    program->indices = reallocate(program->indices, rows, sizeof *program->indices);
    program->numbers = reallocate(program->numbers, rows, sizeof *program->numbers);
    program->duals = reallocate(program->duals, rows, sizeof *program->duals);
    program->ray = reallocate(program->ray, rows, sizeof *program->ray);
    program->values = reallocate(program->values, columns, sizeof *program->values);
    if (glp_init_env() > 1)
        out_of_memory();
}

static enum program_outcome run_guarded(struct program *program, enum program_method method,
                                        const struct effort *effort)
{
    make_room(program);
    program->has_ray = false;
    if (setjmp(program->escape)) {
        end_environment();
        return PROGRAM_FAILED;
    }
    size_t megabytes = effort->memory >> 20;
    glp_term_hook(keep_silent, NULL);
    glp_error_hook(escape, program);
    glp_mem_limit(megabytes < 1 ? 1 : megabytes > INT_MAX ? INT_MAX : (int)megabytes);
    return run(program, method, effort);
}

/* A GLPK built without thread-local storage has one environment, so threads take turns to have it
 * to themselves. */
enum program_outcome program_solve(struct program *program, enum program_method method,
                                   const struct effort *effort)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    if (glp_config("TLS"))
        return run_guarded(program, method, effort);
    pthread_mutex_lock(&turn);
    const enum program_outcome outcome = run_guarded(program, method, effort);
    end_environment();
    pthread_mutex_unlock(&turn);
    return outcome;
}

double program_objective(const struct program *program)
{
    return program->objective;
}

const double *program_values(const struct program *program)
{
    return program->values;
}

const double *program_duals(const struct program *program)
{
    return program->duals;
}

const double *program_ray(const struct program *program)
{
    return program->has_ray ? program->ray : NULL;
}
