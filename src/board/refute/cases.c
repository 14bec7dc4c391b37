#include "board/refute/cases.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/write.h"

#include <stdlib.h>

enum { MOST_SYMMETRIES = 128 };

static size_t image_of(const struct cases *cases, size_t key, size_t element)
{
    const uint32_t *image = group_element(&cases->group, element);
    int64_t places[3];
    for (size_t i = 0; i < cases->keys.width; i++)
        places[i] = image[set_key(&cases->keys, key)[i]];
    return set_find(&cases->keys, places);
}

static void find_leaders(struct cases *cases)
{
    const struct task *task = cases->task;
    group_find(&cases->group, &task->problem->board, task->start, task->goal,
               cases->keys.count > 1 ? MOST_SYMMETRIES : 1);
    cases->leaders = allocate(cases->keys.count + 1, sizeof *cases->leaders);
    for (size_t key = 0; key < cases->keys.count; key++) {
        bool leads = true;
        for (size_t g = 1; leads && g < cases->group.order; g++)
            leads = image_of(cases, key, g) >= key;
        if (leads)
            cases->leaders[cases->leader_count++].key = key;
    }
}

void cases_init_jumps(struct cases *cases, const struct task *task, enum split_kind kind)
{
    *cases = (struct cases){.task = task, .kind = kind};
    if (kind == SPLIT_FIRST)
        task_first_jumps(task, &cases->keys);
    else
        task_last_jumps(task, &cases->keys);
    find_leaders(cases);
}

void cases_init_finish(struct cases *cases, const struct task *task, const char *marks)
{
    *cases = (struct cases){.task = task, .kind = SPLIT_FINISH};
    set_init(&cases->keys, 1);
    for (int64_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (marks[hole] == MARK_FREE)
            set_add(&cases->keys, &hole);
    find_leaders(cases);
}

void cases_clear(struct cases *cases)
{
    for (size_t i = 0; i < cases->leader_count; i++)
        free(cases->leaders[i].refutation);
    free(cases->leaders);
    group_clear(&cases->group);
    set_clear(&cases->keys);
}

void cases_task(const struct cases *cases, size_t leader, struct task *task)
{
    const int64_t *places = set_key(&cases->keys, cases->leaders[leader].key);
    task_copy(task, cases->task);
    if (cases->kind == SPLIT_FINISH)
        task_finish(task, (uint32_t)*places, MARK_PEG);
    else if (cases->kind == SPLIT_FIRST)
        task_peel_first(task, places);
    else
        task_peel_last(task, places);
}

size_t cases_open(const struct cases *cases)
{
    size_t open = 0;
    for (size_t i = 0; i < cases->leader_count; i++)
        open += !cases->leaders[i].refutation;
    return open;
}

static void write_case(FILE *out, const struct cases *cases, size_t key)
{
    fputs("case ", out);
    if (cases->kind == SPLIT_FINISH)
        write_place(out, cases->task->problem, set_key(&cases->keys, key));
    else
        write_jump(out, cases->task->problem, set_key(&cases->keys, key));
    fputc('\n', out);
}

static size_t element_between(const struct cases *cases, size_t key, size_t image)
{
    size_t element = 0;
    while (image_of(cases, key, element) != image)
        element++;
    return element;
}

/* A leader's followers come right after it, so one label serves all the lemmas of a split. */
static void write_orbit(FILE *out, const struct cases *cases, const struct leader *leader,
                        unsigned label)
{
    bool is_followed = false;
    for (size_t g = 1; g < cases->group.order; g++)
        is_followed |= image_of(cases, leader->key, g) != leader->key;
    write_case(out, cases, leader->key);
    if (is_followed)
        fprintf(out, "lemma %u\n", label);
    fputs(leader->refutation, out);
    for (size_t g = 1; g < cases->group.order; g++) {
        const size_t key = image_of(cases, leader->key, g);
        if (element_between(cases, leader->key, key) != g)
            continue;
        write_case(out, cases, key);
        fprintf(out, "symmetry %u\n", label);
        write_hole_map(out, &cases->task->problem->board,
                       group_element(&cases->group, element_between(cases, key, leader->key)));
    }
}

char *cases_text(const struct cases *cases, unsigned label, const char *otherwise)
{
    static const char *const names[] = {"finish", "first", "last"};
    struct text text;
    FILE *out = text_open(&text);
    fprintf(out, "split %s\n", names[cases->kind]);
    for (size_t i = 0; i < cases->leader_count; i++)
        write_orbit(out, cases, &cases->leaders[i], label);
    if (cases->kind == SPLIT_FINISH)
        fprintf(out, "otherwise\n%s", otherwise);
    return text_close(&text);
}
