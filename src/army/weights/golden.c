#include "army/weights/golden.h"

#include "army/weights/mirrors.h"
#include "army/weights/total.h"
#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8, COORDINATES_PER_WORK = 20 };

struct search {
    const struct army *army;
    const struct effort *effort;
    int64_t work;
    struct set centres;
    struct weighing **weighings; /* for each centre: the cases share most of them */
    struct set mirrors;          /* of the whole task */
    FILE *out;
};

static void search_init(struct search *search, const struct task *task, int64_t work,
                        const struct effort *effort)
{
    *search = (struct search){.army = &task->problem->army, .effort = effort, .work = work};
    set_init(&search->centres, search->army->dimension);
    set_init(&search->mirrors, 1);
}

static void search_clear(struct search *search)
{
    for (size_t i = 0; i < search->centres.count; i++) {
        weighing_clear(search->weighings[i]);
        free(search->weighings[i]);
    }
    free(search->weighings);
    set_clear(&search->centres);
    set_clear(&search->mirrors);
}

static bool can_go_on(const struct search *search)
{
    return search->work > 0 && !effort_spent(search->effort);
}

static bool refute_about(struct search *search, const struct task *task, const int64_t *centre)
{
    for (size_t axis = 0; axis < search->army->dimension; axis++)
        if (llabs(centre[axis]) > MAX_COORDINATE)
            return false;
    size_t known = search->centres.count, number = set_add(&search->centres, centre);
    if (number == known) {
        search->weighings = grow(search->weighings, known, sizeof(struct weighing *));
        search->weighings[number] = allocate(1, sizeof(struct weighing));
        weighing_init(search->weighings[number], search->army, centre);
    }
    struct weighing *weighing = search->weighings[number];
    if (!weighing_refutes(weighing, &task->targets, &search->work, search->effort))
        return false;
    weighing_write(search->out, weighing);
    return true;
}

static bool refute_about_targets(struct search *search, const struct task *task)
{
    for (size_t i = 0; i < task->targets.count && can_go_on(search); i++)
        if (refute_about(search, task, set_key(&task->targets, i)))
            return true;
    return false;
}

/* Several targets may weigh most about a cell between them. For a single one, no centre is better
 * than itself: a step away divides its weight by phi, and no soldier's by more. */
static bool refute_between_targets(struct search *search, const struct task *task)
{
    const struct set *targets = &task->targets;
    int64_t centre[MAX_DIMENSION] = {0};
    for (size_t i = 0; i < targets->count; i++)
        for (size_t k = 0; k < targets->count && can_go_on(search); k++) {
            if (k == i)
                continue;
            for (size_t axis = 0; axis < targets->width; axis++)
                centre[axis] = (set_key(targets, i)[axis] + set_key(targets, k)[axis]) / 2;
            if (refute_about(search, task, centre))
                return true;
            /* And the corner of the box that the two span. */
            memcpy(centre, set_key(targets, i), targets->width * sizeof *centre);
            centre[0] = set_key(targets, k)[0];
            if (refute_about(search, task, centre))
                return true;
        }
    return false;
}

static void write_case(const struct search *search, const struct task *task, const int64_t *jump)
{
    fputs("case ", search->out);
    write_jump(search->out, task->problem, jump);
    fputc('\n', search->out);
}

/* The mirrors that take a last jump to others that are not yet done, which then count as done. */
static size_t find_images(const struct search *search, const struct set *jumps, size_t number,
                          bool *done, size_t *mirrors)
{
    size_t count = 0;
    int64_t image[3 * MAX_DIMENSION];
    for (size_t i = 0; i < search->mirrors.count; i++) {
        mirror_jump(search->army->dimension, set_key(&search->mirrors, i), set_key(jumps, number),
                    image);
        size_t other = set_find(jumps, image);
        if (other != SET_ABSENT && !done[other]) {
            done[other] = true;
            mirrors[count++] = i;
        }
    }
    return count;
}

static bool refute(struct search *search, const struct task *task, size_t depth, bool is_whole);

static bool refute_case(struct search *search, const struct task *task, const int64_t *jump,
                        size_t depth)
{
    struct task narrowed;
    task_copy(&narrowed, task);
    task_peel_last(&narrowed, jump);
    bool refuted = refute(search, &narrowed, depth, false);
    task_clear(&narrowed);
    return refuted;
}

static bool split_last(struct search *search, const struct task *task, size_t depth, bool is_whole)
{
    struct set jumps;
    task_last_jumps(task, &jumps);
    search->work -= (int64_t)(jumps.count * (1 + jumps.width / COORDINATES_PER_WORK));
    bool *done = allocate(jumps.count + 1, sizeof *done), refuted = true;
    size_t *mirrors = allocate(jumps.count + 1, sizeof *mirrors);
    fputs("split last\n", search->out);
    for (size_t i = 0; refuted && i < jumps.count; i++) {
        if (done[i])
            continue;
        done[i] = true;
        size_t images = is_whole ? find_images(search, &jumps, i, done, mirrors) : 0;
        write_case(search, task, set_key(&jumps, i));
        if (images > 0)
            write_lemma(search->out);
        refuted = refute_case(search, task, set_key(&jumps, i), depth - 1);
        for (size_t k = 0; refuted && k < images; k++) {
            int64_t image[3 * MAX_DIMENSION];
            const int64_t *mirror = set_key(&search->mirrors, mirrors[k]);
            mirror_jump(search->army->dimension, mirror, set_key(&jumps, i), image);
            write_case(search, task, image);
            write_mirrored(search->out, search->army->dimension, mirror);
        }
    }
    free(mirrors);
    free(done);
    set_clear(&jumps);
    return refuted;
}

/* Only the cases of the whole task use mirrors. */
static bool refute(struct search *search, const struct task *task, size_t depth, bool is_whole)
{
    if (task_starts_at_goal(task))
        return false;
    if (refute_about_targets(search, task) || refute_between_targets(search, task))
        return true;
    return depth > 0 && task->targets.count < MAX_TARGETS && can_go_on(search) &&
           split_last(search, task, depth, is_whole);
}

static char *refute_to_depth(struct search *search, const struct task *task, size_t depth)
{
    struct text text;
    search->out = text_open(&text);
    bool refuted = refute(search, task, depth, true);
    char *refutation = text_close(&text);
    search->out = NULL;
    if (refuted)
        return refutation;
    free(refutation);
    return NULL;
}

char *golden_refute(const struct task *task, int64_t work, const struct effort *effort)
{
    struct search search;
    search_init(&search, task, work, effort);
    char *refutation = refute_to_depth(&search, task, 0);
    search_clear(&search);
    return refutation;
}

char *golden_refute_cases(const struct task *task, int64_t work, const struct effort *effort)
{
    struct search search;
    search_init(&search, task, work, effort);
    set_clear(&search.mirrors);
    mirrors_find(&search.mirrors, task);
    char *refutation = NULL;
    for (size_t depth = 1; depth <= DEEPEST && !refutation && can_go_on(&search); depth++)
        refutation = refute_to_depth(&search, task, depth);
    search_clear(&search);
    return refutation;
}
