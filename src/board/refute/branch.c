/* The equation has no objective, so no split raises a bound, and the search is depth first. */
#include "board/refute/branch.h"

#include "board/engine/hole_values.h"
#include "board/engine/jumps.h"
#include "board/methods.h"
#include "kernel/memory.h"
#include "lp/tree.h"
#include "proof/branching.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum { TREE_SHARE = 8 }; /* the part of the memory that goes to a tree */

/* Must not move. */
struct board_tree {
    struct state_equation *equation;
    const struct task *task;
    struct model model;
    struct tree *tree;
};

/* A tree's solvers share its equation, and each solve starts where the last one ended. */
struct solver {
    const struct board_tree *tree;
    struct assumptions assumptions;
    struct solution solution; /* its objective is INFINITY if there is none, */
    int64_t *weights;         /* as these show */
};

static void jump_places(const void *task, uint32_t jump, int64_t *places)
{
    jump_to_places(((const struct task *)task)->problem->board.jumps[jump], places);
}

static void *create(void *programme, size_t memory)
{
    (void)memory;
    const struct board_tree *tree = programme;
    const struct board *board = &tree->task->problem->board;
    struct solver *solver = allocate(1, sizeof *solver);
    solver->tree = tree;
    solver->solution.values = allocate(board->jump_count + 1, sizeof *solver->solution.values);
    solver->weights = allocate(board->hole_count, sizeof *solver->weights);
    return solver;
}

static void destroy(void *context)
{
    struct solver *solver = context;
    free(solver->assumptions.list);
    free(solver->solution.values);
    free(solver->weights);
    free(solver);
}

static void load(void *context, const struct assumptions *assumptions, const struct basis *basis)
{
    (void)basis;
    assumptions_copy(&((struct solver *)context)->assumptions, assumptions);
}

static void branch(void *context, void *parent, struct assumption assumption)
{
    struct solver *solver = context;
    if (solver != parent)
        load(solver, &((const struct solver *)parent)->assumptions, NULL);
    assumptions_add(&solver->assumptions, assumption);
}

static enum solver_outcome solve(void *context, double cutoff, const struct effort *effort)
{
    (void)cutoff;
    struct solver *solver = context;
    struct state_equation *equation = solver->tree->equation;
    struct solution *solution = &solver->solution;
    struct task task;
    task_copy(&task, solver->tree->task);
    for (size_t i = 0; i < solver->assumptions.count; i++) {
        int64_t places[3];
        jump_places(&task, solver->assumptions.list[i].jump, places);
        task_assume(&task, places, solver->assumptions.list[i].times);
    }
    const bool is_solved = equation_solve(equation, NULL, &task, effort);
    task_clear(&task);
    const double *times = is_solved ? equation_times(equation) : NULL;
    solution->objective = is_solved && equation_pagoda(equation, solver->weights) ? INFINITY : 0;
    solution->count = 0;
    for (uint32_t j = 0; times && j < solver->tree->task->problem->board.jump_count; j++)
        if (times[j] > 0)
            solution->values[solution->count++] = (struct jump_value){j, .times = times[j]};
    return times ? SOLVER_OPTIMAL : solution->objective > 0 ? SOLVER_CUT_OFF : SOLVER_FAILED;
}

static struct basis *basis_of(const void *context)
{
    const struct solver *solver = context;
    const size_t size =
        solver->solution.objective > 0 ? solver->tree->task->problem->board.hole_count : 0;
    struct basis *basis = allocate(1, basis_bytes(size));
    *basis = (struct basis){solver->solution.objective, size};
    for (uint32_t hole = 0; hole < size; hole++)
        basis->entries[hole] = (struct dual){hole, NO_JUMP, (double)solver->weights[hole]};
    return basis;
}

static struct solution solution_of(const void *context)
{
    struct solution solution = ((const struct solver *)context)->solution;
    solution.values = duplicate(solution.values, solution.count, sizeof *solution.values);
    return solution;
}

static const struct solver_methods equation_solver = {create, destroy,  load,       branch,
                                                      solve,  basis_of, solution_of};

/* The caller frees them. */
static int64_t *integers_of(const struct cut *cut)
{
    int64_t *weights = allocate(cut->cell_count, sizeof *weights);
    for (uint32_t hole = 0; hole < cut->cell_count; hole++)
        weights[hole] = (int64_t)cut->weights[hole];
    return weights;
}

/* The solver has rounded the weights already. */
static struct cut *cut_of(void *context, const struct basis *basis,
                          const struct assumptions *assumptions, int64_t lower)
{
    (void)assumptions, (void)lower;
    const struct task *task = ((const struct board_tree *)context)->task;
    struct cut *cut = cut_new((uint32_t)basis->size);
    for (uint32_t hole = 0; hole < cut->cell_count; hole++) {
        cut->weights[hole] = basis->entries[hole].weight;
        cut->shortfall -= task->start[hole] == MARK_PEG ? cut->weights[hole] : 0;
    }
    int64_t *weights = integers_of(cut);
    cut->shortfall += lightest_goal(task, weights);
    free(weights);
    return cut;
}

static struct proof *leaf_of(const void *task, const struct cut *cut)
{
    int64_t *weights = integers_of(cut);
    struct proof *leaf = proof_hole_weights(((const struct task *)task)->problem, weights, 0);
    free(weights);
    return leaf;
}

static void plant(struct board_tree *tree, struct state_equation *equation, const struct task *task,
                  const struct effort *effort)
{
    const struct board *board = &task->problem->board;
    *tree = (struct board_tree){
        equation, task,
        .model = {&equation_solver, tree, board->jumps, .context = tree, .round = cut_of}};
    for (size_t i = 0; i < task->assumed.count; i++) {
        const uint32_t jump = jump_number(board, jump_from_places(set_key(&task->assumed, i)));
        assumptions_add(&tree->model.given, (struct assumption){jump, task->ranges[i]});
    }
    struct effort share = *effort;
    share.memory /= TREE_SHARE;
    share.threads = 1;
    tree->tree = tree_new(&tree->model, DEPTH_FIRST, UNBOUNDED, &share);
}

static void fell(struct board_tree *tree)
{
    tree_free(tree->tree);
    free(tree->model.given.list);
}

/* NULL unless the tree is done. */
static struct proof *proof_of(struct board_tree *tree, const struct effort *effort)
{
    const struct numbering numbering = {tree->task->problem, tree->task, jump_places, leaf_of,
                                        NULL};
    return proof_of_branching(tree_refutation(tree->tree, UNBOUNDED, effort), &numbering);
}

struct proof *branch_refutation(struct state_equation *equation, const struct task *task,
                                const struct effort *effort)
{
    struct board_tree tree;
    plant(&tree, equation, task, effort);
    tree_grow(tree.tree, ANY_TICKS, effort);
    struct proof *proof = proof_of(&tree, effort);
    fell(&tree);
    return proof;
}

static void clear(void *state)
{
    struct board_tree *tree = state;
    fell(tree);
    equation_free(tree->equation);
}

static enum progress step(struct turn *turn)
{
    struct board_tree *tree = turn->state;
    const struct task *task = &turn->subproblem->task;
    if (turn->is_first)
        plant(tree, equation_new(&task->problem->board), task, turn->effort);
    const enum tree_state state = tree_grow(tree->tree, turn->ticks, turn->effort);
    equation_park(tree->equation);
    offer_refutation(turn->subproblem, proof_of(tree, turn->effort));
    return state == TREE_GROWING ? GOING : state == TREE_FULL ? STARVED : FINISHED;
}

const struct method branching_method = {step, sizeof(struct board_tree), .clear = clear};
