#include "army/linear/node.h"

#include "army/linear/rounding.h"
#include "army/search/guide.h"

#include <stdlib.h>

void node_free(struct node *node)
{
    if (!node)
        return;
    node_free(node->cases[AT_MOST]);
    node_free(node->cases[AT_LEAST]);
    free(node->basis);
    free(node->orbital_split.images);
    free(node);
}

void node_assumptions(const struct node *node, const struct ground *ground,
                      struct assumptions *assumptions)
{
    assumptions_copy(assumptions, &ground->given);
    for (const struct node *above; (above = node->parent); node = above)
        orbital_split_assume(&above->orbital_split,
                             node == above->cases[AT_MOST] ? AT_MOST : AT_LEAST, assumptions);
}

/* Initialises `count` either way. */
static bool node_count(const struct node *node, const struct ground *ground, int64_t lower,
                       struct count *count)
{
    struct assumptions assumptions = {0};
    node_assumptions(node, ground, &assumptions);
    count_init(count, &ground->network);
    bool rounded = count_round(count, &ground->network, node->basis->entries, node->basis->size,
                               &assumptions, lower);
    free(assumptions.list);
    return rounded;
}

/* Initialises `task`. */
static void node_task(const struct node *node, const struct ground *ground, struct task *task)
{
    struct assumptions assumptions = {0};
    node_assumptions(node, ground, &assumptions);
    task_copy(task, ground->network.task);
    for (size_t i = 0; i < assumptions.count; i++) {
        int64_t places[3 * MAX_DIMENSION];
        network_jump_places(&ground->network, assumptions.list[i].jump, places);
        task_assume(task, places, assumptions.list[i].times);
    }
    free(assumptions.list);
}

void node_guide(const struct node *node, const struct ground *ground, struct subproblem *subproblem)
{
    struct count count;
    if (node_count(node, ground, node->level, &count)) {
        struct task task;
        node_task(node, ground, &task);
        offer_guide(subproblem, &count.weights, &count.gain, &task, node->level);
        task_clear(&task);
    }
    count_clear(&count);
}

struct proof *node_proof(const struct node *node, const struct ground *ground, int64_t lower)
{
    if (node->level >= lower && node->basis) {
        struct count count;
        struct proof *proof = node_count(node, ground, lower, &count)
                                  ? count_proof(ground->network.task->problem, &count)
                                  : NULL;
        count_clear(&count);
        return proof;
    }
    if (!node->cases[AT_MOST])
        return proof_new(RULE_OPEN);
    struct proof *at_least = node_proof(node->cases[AT_LEAST], ground, lower);
    struct proof *at_most = at_least ? node_proof(node->cases[AT_MOST], ground, lower) : NULL;
    if (at_most)
        return orbital_split_proof(&node->orbital_split, ground, at_least, at_most);
    proof_free(at_least);
    return NULL;
}
