#include "proof/proof.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_BYTE = 6 };

const char *const split_names[SPLIT_KINDS] = {"finish", "first", "last", "jump", "vacancy", "undo"};

struct proof *proof_new(enum rule rule)
{
    struct proof *proof = allocate(1, sizeof *proof);
    proof->rule = rule;
    atomic_init(&proof->owners, 1);
    return proof;
}

struct proof *proof_split(enum split_kind kind)
{
    struct proof *proof = proof_new(RULE_SPLIT);
    proof->split = kind;
    return proof;
}

struct proof *proof_citing(enum rule rule, struct proof *cited)
{
    struct proof *proof = proof_new(rule);
    proof->cited = cited;
    return proof;
}

struct proof *proof_share(struct proof *proof)
{
    if (proof)
        atomic_fetch_add(&proof->owners, 1);
    return proof;
}

void proof_free(struct proof *proof)
{
    if (!proof || atomic_fetch_sub(&proof->owners, 1) > 1)
        return;
    for (size_t i = 0; i < proof->case_count; i++) {
        free(proof->cases[i].places);
        proof_free(proof->cases[i].proof);
    }
    proof_free(proof->cited);
    free(proof->cases);
    free(proof->head);
    free(proof->body);
    free(proof);
}

bool proof_can_reuse(const struct proof *proof)
{
    return proof->rule == RULE_PAGODA || proof->rule == RULE_COUNT || proof->rule == RULE_PATTERN;
}

const struct proof *proof_original(const struct proof *proof)
{
    return proof->cited && proof_can_reuse(proof) ? proof->cited : proof;
}

bool proof_has_hole_cases(const struct proof *proof)
{
    return proof->rule == RULE_PARTS || proof->split == SPLIT_FINISH ||
           proof->split == SPLIT_VACANCY;
}

void proof_add_case(struct proof *proof, const struct problem *problem, struct proof_case added)
{
    const size_t words = proof_has_hole_cases(proof) ? 1 : 3 * problem_width(problem);
    if (added.places)
        added.places = duplicate(added.places, words, sizeof *added.places);
    proof->cases = grow(proof->cases, proof->case_count, sizeof *proof->cases);
    proof->cases[proof->case_count++] = added;
}

static void keep_part(struct task *task, const struct proof_case *part)
{
    uint32_t *part_of = allocate(task->problem->board.hole_count, sizeof *part_of);
    board_parts(&task->problem->board, part_of);
    task_keep_part(task, part_of, part_of[*part->places], part->times.low - 1);
    free(part_of);
}

/* Each case rules its hole out for those after it. */
static void keep_finish(struct task *task, const struct proof_case *cases, size_t number)
{
    for (size_t i = 0; i < number; i++)
        task->goal[*cases[i].places] = MARK_EMPTY;
    if (cases[number].places)
        task_finish(task, (uint32_t)*cases[number].places, MARK_PEG);
    else if (number > 0)
        task_finish(task, (uint32_t)*cases[number - 1].places, MARK_EMPTY);
}

void proof_case_task(const struct proof *proof, size_t number, const struct task *task,
                     struct task *narrowed)
{
    const struct proof_case *chosen = &proof->cases[number];
    if (proof->split == SPLIT_VACANCY) {
        task_init_vacated(narrowed, task, (uint32_t)*chosen->places, chosen->times.low);
        return;
    }
    task_copy(narrowed, task);
    if (proof->rule == RULE_PARTS)
        keep_part(narrowed, chosen);
    else if (proof->rule == RULE_TAILS)
        task_limit_jumps(narrowed, chosen->times.high);
    else if (proof->split == SPLIT_FINISH)
        keep_finish(narrowed, proof->cases, number);
    else if (proof->split == SPLIT_UNDO)
        task_forbid_undoing(narrowed);
    else if (proof->split == SPLIT_FIRST)
        task_peel_first(narrowed, chosen->places);
    else if (proof->split == SPLIT_LAST)
        task_peel_last(narrowed, chosen->places);
    else
        task_assume(narrowed, chosen->places, chosen->times);
}

bool proof_each_open(struct proof *proof, const struct task *task,
                     bool (*visit)(void *context, struct proof *open, const struct task *task),
                     void *context)
{
    if (proof->rule == RULE_OPEN && !proof->cited)
        return visit(context, proof, task);
    bool goes_on = proof->rule != RULE_LEMMA || proof_each_open(proof->cited, task, visit, context);
    for (size_t i = 0; goes_on && i < proof->case_count; i++) {
        struct task narrowed;
        proof_case_task(proof, i, task, &narrowed);
        goes_on = proof_each_open(proof->cases[i].proof, &narrowed, visit, context);
        task_clear(&narrowed);
    }
    return goes_on;
}

/* The new splits go only with a problem that needs format 2 anyway. */
static bool is_of_format_2(const struct proof *proof)
{
    static const char *const new_words[] = {"twins ", "window ", "class ", "database ", "pattern "};
    if (proof->rule != RULE_EXHAUST)
        return proof->rule == RULE_DIAGRAM || proof->rule == RULE_TAILS ||
               (proof->rule == RULE_PATTERN && proof->cited);
    if (strstr(proof->head, "cut"))
        return true;
    for (const char *line = proof->body; line; line = strchr(line, '\n')) {
        line += strspn(line, " \n");
        for (size_t i = 0; i < sizeof new_words / sizeof *new_words; i++)
            if (strncmp(line, new_words[i], strlen(new_words[i])) == 0)
                return true;
    }
    return false;
}

static void add_size(struct proof_size *size, const struct proof *proof, size_t depth)
{
    size->uses[proof->rule]++;
    size->needs_format_2 |= is_of_format_2(proof);
    size->cases += proof->case_count;
    size->depth = depth > size->depth ? depth : size->depth;
    const char *body = proof_original(proof)->body;
    size->ticks += proof->ticks + (body ? TICKS_PER_BYTE * strlen(body) : 0);
    if (proof->cited && (proof->rule == RULE_LEMMA || proof->rule == RULE_OPEN))
        add_size(size, proof->cited, depth);
    for (size_t i = 0; i < proof->case_count; i++)
        add_size(size, proof->cases[i].proof, depth + 1);
}

struct proof_size proof_size(const struct proof *proof)
{
    struct proof_size size = {0};
    add_size(&size, proof, 0);
    return size;
}
