#include "board/refute/cases.h"

#include "kernel/memory.h"
#include "proof/leaves.h"

#include <stdlib.h>

enum { MOST_SYMMETRIES = 128, LONGEST_RING = 1024 };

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
    /* Enough for a ring, all of whose vacancies are alike. */
    const size_t ring = cases->kind == SPLIT_VACANCY && cases->keys.count <= LONGEST_RING
                            ? 2 * cases->keys.count
                            : 0;
    group_find(&cases->group, &task->problem->board, task->start, task->goal,
               cases->keys.count <= 1   ? 1
               : ring > MOST_SYMMETRIES ? ring
                                        : MOST_SYMMETRIES);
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

static void init_holes(struct cases *cases, const struct task *task, enum split_kind kind,
                       const char *marks, char mark)
{
    *cases = (struct cases){.task = task, .kind = kind};
    set_init(&cases->keys, 1);
    for (int64_t hole = 0; hole < task->problem->board.hole_count; hole++)
        if (marks[hole] == mark)
            set_add(&cases->keys, &hole);
    find_leaders(cases);
}

void cases_init_finish(struct cases *cases, const struct task *task, const char *marks)
{
    init_holes(cases, task, SPLIT_FINISH, marks, MARK_FREE);
}

void cases_init_vacancy(struct cases *cases, const struct task *task)
{
    init_holes(cases, task, SPLIT_VACANCY, task->start, MARK_PEG);
}

void cases_clear(struct cases *cases)
{
    for (size_t i = 0; i < cases->leader_count; i++)
        proof_free(cases->leaders[i].refutation);
    free(cases->leaders);
    group_clear(&cases->group);
    set_clear(&cases->keys);
}

void cases_task(const struct cases *cases, size_t leader, struct task *task)
{
    const int64_t *places = set_key(&cases->keys, cases->leaders[leader].key);
    if (cases->kind == SPLIT_VACANCY) {
        task_init_vacated(task, cases->task, (uint32_t)*places, cases->task->bound);
        return;
    }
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

static void add_case(struct proof *split, const struct cases *cases, size_t key,
                     const struct leader *leader, struct proof *proof)
{
    proof_add_case(split, cases->task->problem,
                   (struct proof_case){cases->keys.keys + key * cases->keys.width,
                                       {leader->lower, UNBOUNDED},
                                       proof});
}

static size_t element_between(const struct cases *cases, size_t key, size_t image)
{
    size_t element = 0;
    while (image_of(cases, key, element) != image)
        element++;
    return element;
}

/* The leader's followers come right after it, and cite it. */
static void add_orbit(struct proof *split, const struct cases *cases, const struct leader *leader)
{
    const bool is_void = leader->refutation->rule == RULE_VOID; /* which no other rule may say */
    struct proof *lemma = proof_share(leader->refutation);
    lemma = is_void ? lemma : proof_citing(RULE_LEMMA, lemma);
    add_case(split, cases, leader->key, leader, lemma);
    for (size_t g = 1; g < cases->group.order; g++) {
        const size_t key = image_of(cases, leader->key, g);
        if (element_between(cases, leader->key, key) != g)
            continue;
        const size_t back = element_between(cases, key, leader->key);
        add_case(split, cases, key, leader,
                 is_void ? proof_share(lemma)
                         : proof_hole_map(lemma, &cases->task->problem->board,
                                          group_element(&cases->group, back)));
    }
}

struct proof *cases_proof(const struct cases *cases, struct proof *otherwise)
{
    struct proof *split = proof_split(cases->kind);
    for (size_t i = 0; i < cases->leader_count; i++)
        add_orbit(split, cases, &cases->leaders[i]);
    if (cases->kind == SPLIT_FINISH)
        proof_add_case(split, cases->task->problem, (struct proof_case){.proof = otherwise});
    return split;
}
