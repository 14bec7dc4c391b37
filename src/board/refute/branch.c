#include "board/refute/branch.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_DEPTH = 100 };
static const double WHOLE = 1e-6; /* a count this near to an integer is one */
static const size_t NO_JUMP = SIZE_MAX;

void jump_tree_init(struct jump_tree *tree, const struct board *board, size_t nodes)
{
    *tree = (struct jump_tree){.separator = separator_new(board),
                               .values = allocate(board->hole_count, sizeof *tree->values),
                               .nodes_left = nodes};
}

void jump_tree_clear(struct jump_tree *tree)
{
    separator_free(tree->separator);
    free(tree->values);
}

static size_t most_fractional(const struct board *board, const double *times)
{
    size_t best = NO_JUMP;
    double largest = WHOLE;
    for (size_t j = 0; j < board->jump_count; j++) {
        const double fraction = fabs(times[j] - round(times[j]));
        if (fraction > largest) {
            best = j;
            largest = fraction;
        }
    }
    return best;
}

static bool refute(struct jump_tree *tree, const struct task *task, unsigned depth, FILE *out,
                   const struct effort *effort);

static bool split(struct jump_tree *tree, const struct task *task, size_t j, double times,
                  unsigned depth, FILE *out, const struct effort *effort)
{
    const int64_t most = (int64_t)floor(times);
    int64_t places[3];
    jump_to_places(task->problem->board.jumps[j], places);
    fputs("split jump ", out);
    write_jump(out, task->problem, places);
    fprintf(out, " %" PRId64 "\n", most);
    bool refuted = true;
    for (int many = 1; refuted && many >= 0; many--) {
        struct task narrowed;
        task_copy(&narrowed, task);
        task_assume(&narrowed, places,
                    many ? (struct range){most + 1, UNBOUNDED} : (struct range){0, most});
        fputs(many ? "case at-least\n" : "case at-most\n", out);
        refuted = refute(tree, &narrowed, depth + 1, out, effort);
        task_clear(&narrowed);
    }
    return refuted;
}

static bool refute(struct jump_tree *tree, const struct task *task, unsigned depth, FILE *out,
                   const struct effort *effort)
{
    if (tree->nodes_left == 0 || depth > MOST_DEPTH)
        return false;
    tree->nodes_left--;
    if (separator_find(tree->separator, task, tree->values, effort)) {
        fputs("pagoda\n", out);
        write_hole_values(out, task->problem, tree->values);
        return true;
    }
    const double *times = separator_times(tree->separator);
    const size_t j = times ? most_fractional(&task->problem->board, times) : NO_JUMP;
    return j != NO_JUMP && split(tree, task, j, times[j], depth, out, effort);
}

char *branch_refutation(struct jump_tree *tree, const struct task *task,
                        const struct effort *effort)
{
    struct text text;
    const bool refuted = refute(tree, task, 0, text_open(&text), effort);
    char *refutation = text_close(&text);
    if (refuted)
        return refutation;
    free(refutation);
    return NULL;
}
