#include "army/linear/node.h"

#include "army/linear/rounding.h"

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

bool node_guide(const struct node *node, const struct ground *ground, struct army_search *search)
{
    struct count count;
    bool rounded = node_count(node, ground, node->level, &count);
    if (rounded) {
        struct task task;
        node_task(node, ground, &task);
        army_search_guide(search, &count.weights, &count.gain, &task);
        task_clear(&task);
    }
    count_clear(&count);
    return rounded;
}

static bool write_count(const struct node *node, const struct ground *ground, int64_t lower,
                        FILE *out)
{
    struct count count;
    bool rounded = node_count(node, ground, lower, &count);
    if (rounded)
        count_write(out, ground->network.task->problem, &count);
    count_clear(&count);
    return rounded;
}

static bool write_open_case(const struct node *node, const struct ground *ground,
                            const struct case_writer *open, FILE *out)
{
    struct task task;
    node_task(node, ground, &task);
    bool written = open->write(open->context, out, &task);
    task_clear(&task);
    return written;
}

bool node_write(const struct node *node, const struct ground *ground, int64_t lower,
                const struct case_writer *open, FILE *out)
{
    if (node->level >= lower && node->basis)
        return write_count(node, ground, lower, out);
    if (!node->cases[AT_MOST])
        return open && write_open_case(node, ground, open, out);
    orbital_split_write(&node->orbital_split, ground, AT_LEAST, out);
    if (!node_write(node->cases[AT_LEAST], ground, lower, open, out))
        return false;
    orbital_split_write(&node->orbital_split, ground, AT_MOST, out);
    return node_write(node->cases[AT_MOST], ground, lower, open, out);
}
