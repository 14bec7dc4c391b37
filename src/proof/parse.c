#include "proof/parse.h"

#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What each label stands for now. It holds a share of each. */
struct labelled {
    struct set labels;
    struct proof **nodes;
};

struct parser {
    struct reader *in;
    size_t nesting;
    struct labelled lemmas, weightings, patterns;
};

void skip_line(struct reader *in)
{
    in->at = in->line_end;
    read_line_end(in);
}

void skip_to_refutation(struct reader *in)
{
    while (reader_more(in) && !reader_take(in, "claim"))
        skip_line(in);
    do
        skip_line(in);
    while (reader_take(in, "play") || reader_take(in, "jump"));
}

static bool read_label(struct reader *in, int64_t *label)
{
    return read_integer(in, "a label", 0, MAX_LABEL, label) && read_line_end(in);
}

static void remember(struct labelled *labelled, int64_t label, struct proof *node)
{
    const size_t known = labelled->labels.count, number = set_add(&labelled->labels, &label);
    if (number == known)
        labelled->nodes = grow(labelled->nodes, known, sizeof(struct proof *));
    else
        proof_free(labelled->nodes[number]);
    labelled->nodes[number] = proof_share(node);
}

static bool read_citation(struct reader *in, const struct labelled *labelled, struct proof *proof)
{
    int64_t label;
    if (!read_integer(in, "a label", 0, MAX_LABEL, &label))
        return false;
    const size_t number = set_find(&labelled->labels, &label);
    if (number == SET_ABSENT)
        return refuse(in, FAULT_WRONG, "nothing has the label %" PRId64, label);
    proof->cited = proof_share(labelled->nodes[number]);
    return read_line_end(in);
}

static void labelled_clear(struct labelled *labelled)
{
    for (size_t i = 0; i < labelled->labels.count; i++)
        proof_free(labelled->nodes[i]);
    free(labelled->nodes);
    set_clear(&labelled->labels);
}

static char *copy_text(const char *from, const char *to)
{
    return memcpy(allocate((size_t)(to - from) + 1, 1), from, (size_t)(to - from));
}

static bool is_at_leaf_end(struct reader in)
{
    static const char *const endings[] = {"case", "otherwise", "part", "total", "end"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (reader_take(&in, endings[i]))
            return true;
    return !reader_more(&in);
}

static char *read_body(struct reader *in)
{
    const char *first = in->at, *end = first;
    for (; !is_at_leaf_end(*in); skip_line(in))
        end = in->next_line;
    return copy_text(first, end);
}

static bool read_leaf(struct parser *parser, struct proof *proof)
{
    struct reader *in = parser->in;
    if (proof->rule == RULE_SYMMETRY) {
        if (!read_citation(in, &parser->lemmas, proof))
            return false;
    } else {
        proof->head = reader_more(in) ? copy_text(in->at, in->line_end) : NULL;
        skip_line(in);
    }
    struct labelled *kept = proof->rule == RULE_PATTERN ? &parser->patterns : &parser->weightings;
    if (proof_can_reuse(proof) && reader_take(in, "reuse"))
        return read_citation(in, kept, proof);
    if (proof_can_reuse(proof) && reader_take(in, "keep")) {
        int64_t label;
        if (!read_label(in, &label))
            return false;
        remember(kept, label, proof);
    }
    proof->body = read_body(in);
    return true;
}

static struct proof *parse(struct parser *parser, const struct task *task);

static bool read_lemma(struct parser *parser, struct proof *lemma, const struct task *task)
{
    int64_t label;
    if (!read_label(parser->in, &label))
        return false;
    lemma->cited = parse(parser, task);
    remember(&parser->lemmas, label, lemma);
    return lemma->cited;
}

/* From the end of a case's heading. */
static bool read_case(struct parser *parser, struct proof *proof, const struct task *task,
                      struct proof_case heading)
{
    const size_t number = proof->case_count;
    proof_add_case(proof, task->problem, heading);
    struct task narrowed;
    proof_case_task(proof, number, task, &narrowed);
    proof->cases[number].proof = read_line_end(parser->in) ? parse(parser, &narrowed) : NULL;
    task_clear(&narrowed);
    return proof->cases[number].proof;
}

static bool read_hole_cases(struct parser *parser, struct proof *proof, const struct task *task)
{
    struct reader *in = parser->in;
    const bool of_parts = proof->rule == RULE_PARTS;
    const size_t most = proof->split == SPLIT_VACANCY
                            ? board_count(&task->problem->board, task->start, MARK_PEG)
                            : SIZE_MAX;
    if (task->problem->is_army)
        return refuse(in, FAULT_WRONG, "an army has no holes to split on");
    bool read = read_line_end(in);
    while (read && proof->case_count < most && reader_take(in, of_parts ? "part" : "case")) {
        struct proof_case heading = {.places = &(int64_t){0}};
        heading.times.low = UNBOUNDED;
        read = read_place(in, task->problem, heading.places) &&
               (!(of_parts || proof->has_bounds) || reader_take(in, "impossible") ||
                read_integer(in, "a bound", 0, MAX_COUNT, &heading.times.low)) &&
               read_case(parser, proof, task, heading);
    }
    if (proof->split == SPLIT_VACANCY)
        return read;
    if (of_parts)
        return read && read_keyword(in, "total") && read_line_end(in);
    return read && read_keyword(in, "otherwise") &&
           read_case(parser, proof, task, (struct proof_case){0});
}

static bool read_counted_cases(struct parser *parser, struct proof *proof, const struct task *task,
                               int64_t *jump)
{
    static const char *const sides[] = {"at-most", "at-least"};
    struct reader *in = parser->in;
    int64_t most;
    bool read = read_jump(in, task->problem, jump) &&
                read_integer(in, "a number of times", 0, MAX_COUNT, &most) && read_line_end(in);
    for (size_t many; read && proof->case_count < 2;)
        read = read_keyword(in, "case") && read_choice(in, "a case", sides, 2, &many) &&
               read_case(parser, proof, task,
                         (struct proof_case){.places = jump,
                                             .times = many ? (struct range){most + 1, UNBOUNDED}
                                                           : (struct range){0, most}});
    return read;
}

static bool read_peeled_cases(struct parser *parser, struct proof *proof, const struct task *task,
                              int64_t *jump)
{
    struct reader *in = parser->in;
    if (proof->split == SPLIT_FIRST && task->problem->is_army)
        return refuse(in, FAULT_WRONG, "an army has no first jump to split on");
    struct set jumps;
    (proof->split == SPLIT_FIRST ? task_first_jumps : task_last_jumps)(task, &jumps);
    bool read = read_line_end(in);
    while (read && proof->case_count < jumps.count)
        read = read_keyword(in, "case") && read_jump(in, task->problem, jump) &&
               read_case(parser, proof, task, (struct proof_case){.places = jump});
    set_clear(&jumps);
    return read;
}

static bool read_split(struct parser *parser, struct proof *proof, const struct task *task)
{
    size_t kind;
    if (!read_choice(parser->in, "a kind of split", split_names, SPLIT_KINDS, &kind))
        return false;
    proof->split = (enum split_kind)kind;
    proof->has_bounds = kind == SPLIT_VACANCY && task->claimed != MEASURE_NONE;
    if (kind == SPLIT_FINISH || kind == SPLIT_VACANCY || kind == SPLIT_UNDO)
        return read_hole_cases(parser, proof, task);
    int64_t *jump = allocate(3 * problem_width(task->problem), sizeof *jump);
    const bool read =
        (kind == SPLIT_JUMP ? read_counted_cases : read_peeled_cases)(parser, proof, task, jump);
    free(jump);
    return read;
}

static bool read_tails(struct parser *parser, struct proof *proof, const struct task *task)
{
    struct reader head = *parser->in;
    struct proof_case heading = {0};
    return read_leaf(parser, proof) &&
           (!proof->head ||
            (read_integer(&head, "a number of jumps", 0, MAX_COUNT, &heading.times.high) &&
             read_keyword(parser->in, "otherwise") && read_case(parser, proof, task, heading)));
}

static bool read_rule(struct parser *parser, struct proof *proof, const struct task *task)
{
    if (parser->nesting > MAX_NESTING)
        return refuse(parser->in, FAULT_MALFORMED, "rules have a nesting limit of %d", MAX_NESTING);
    switch (proof->rule) {
    case RULE_LEMMA:
        return read_lemma(parser, proof, task);
    case RULE_PARTS:
        return read_hole_cases(parser, proof, task);
    case RULE_SPLIT:
        return read_split(parser, proof, task);
    case RULE_TAILS:
        return read_tails(parser, proof, task);
    default:
        return read_leaf(parser, proof);
    }
}

static struct proof *parse(struct parser *parser, const struct task *task)
{
    if (reader_take(parser->in, "job")) {
        skip_line(parser->in);
        return proof_new(RULE_OPEN);
    }
    size_t rule;
    if (!read_choice(parser->in, "a rule", rule_names, RULE_KINDS, &rule))
        return NULL;
    struct proof *proof = proof_new((enum rule)rule);
    parser->nesting++;
    const bool read = read_rule(parser, proof, task);
    parser->nesting--;
    if (read)
        return proof;
    proof_free(proof);
    return NULL;
}

struct proof *proof_parse(struct reader *in, const struct task *task)
{
    struct parser parser = {.in = in};
    set_init(&parser.lemmas.labels, 1);
    set_init(&parser.weightings.labels, 1);
    set_init(&parser.patterns.labels, 1);
    struct proof *proof = parse(&parser, task);
    labelled_clear(&parser.lemmas);
    labelled_clear(&parser.weightings);
    labelled_clear(&parser.patterns);
    return proof;
}
