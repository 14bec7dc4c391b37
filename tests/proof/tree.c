/* Every stored refutation, parsed into a tree and printed again, is still a proof. Its leaves come
 * back from their numbers as well. */
#include "base/file.h"
#include "base/text.h"
#include "proof/answer.h"
#include "proof/leaves.h"
#include "proof/parse.h"
#include "proof/print.h"
#include "tests/support/judge.h"
#include "tests/support/tap.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct effort PLENTY = {.deadline = INFINITY, .memory = 1 << 28, .threads = 1};

static struct proof *remake_leaf(const struct proof *leaf, const struct problem *problem)
{
    struct proof *made = NULL;
    if (leaf->rule == RULE_COLOURING) {
        struct colouring colouring;
        leaf_colouring(leaf, problem, &colouring);
        made = proof_colouring(problem, &colouring);
        colouring_clear(&colouring);
    } else if (leaf->rule == RULE_PAGODA || leaf->rule == RULE_COUNT) {
        struct weights weights;
        struct zphi gain;
        leaf_weights(leaf, problem, &weights, &gain);
        if (mpz_sgn(gain.phi) == 0)
            made = proof_weights(problem, &weights, mpz_get_si(gain.whole));
        weights_clear(&weights);
        zphi_clear(&gain);
    } else if (leaf->rule == RULE_GOLDEN || leaf->rule == RULE_GREEDY) {
        struct golden golden;
        leaf_golden(leaf, &problem->army, &golden);
        made = proof_golden(leaf->rule, &problem->army, &golden);
    } else if (leaf->rule == RULE_TAILS && leaf->case_count == 0) {
        struct tails tails;
        leaf_tails(leaf, problem, &tails);
        made = proof_tails(problem, &tails);
        tails_clear(&tails);
    } else if (leaf->rule == RULE_PATTERN) {
        struct pattern pattern;
        leaf_pattern(leaf, &problem->board, &pattern);
        made = proof_pattern(&problem->board, &pattern);
        pattern_clear(&pattern);
    } else if (leaf->rule == RULE_EXHAUST) {
        struct exhaust exhaust;
        leaf_exhaust(leaf, problem, &exhaust);
        made = proof_exhaust(problem, &exhaust);
        exhaust_clear(&exhaust);
    }
    return made;
}

static void remake_leaves(struct proof **node, const struct problem *problem)
{
    struct proof *made = remake_leaf(*node, problem);
    if (made) {
        proof_free(*node);
        *node = made;
    } else if ((*node)->rule == RULE_LEMMA) {
        remake_leaves(&(*node)->cited, problem);
    }
    for (size_t i = 0; i < (*node)->case_count; i++)
        remake_leaves(&(*node)->cases[i].proof, problem);
}

static char *printed(const struct proof *proof, const struct problem *problem)
{
    struct text text;
    proof_print(text_open(&text), problem, proof);
    return text_close(&text);
}

static bool refutes(const struct proof *proof, const struct answer *answer)
{
    const struct certificate *original = answer->certificate;
    struct answer again = {0};
    const bool accepted = answer_certify(&again, &original->problem, original->claim,
                                         answer_play(answer), proof, &PLENTY);
    answer_clear(&again);
    return accepted;
}

static void test_file(const char *path)
{
    struct answer answer = {0};
    struct fault fault;
    struct task task;
    struct bytes bytes;
    if (!file_read(path, 1 << 20, &bytes, &fault) ||
        !answer_accept(&answer, bytes.data, bytes.size, &PLENTY, &fault)) {
        tap_ok(false, "%s: %s", path, fault.reason);
        return;
    }
    struct proof *proof = answer_refutation(&answer, &task);
    if (proof) {
        const bool kept = refutes(proof, &answer);
        remake_leaves(&proof, task.problem);
        tap_ok(kept && refutes(proof, &answer), "%s survives its tree", strrchr(path, '/') + 1);
        proof_free(proof);
        task_clear(&task);
    }
    answer_clear(&answer);
}

/* What the parser and then the printer make of a refutation for a row of four holes. */
static bool becomes(const char *text, const char *expected)
{
    static const char ROW[] = "grid 1 4 1\njumps orthogonal\nstart\nxx.x\ngoal at-most 1\n";
    struct problem problem = {0};
    struct fault fault = {0};
    struct reader in;
    struct task task;
    reader_init(&in, ROW, strlen(ROW), &fault);
    read_problem(&in, &problem);
    task_init(&task, &problem, MEASURE_NONE, 0);
    reader_init(&in, text, strlen(text), &fault);
    struct proof *proof = proof_parse(&in, &task);
    char *result = proof ? printed(proof, &problem) : text_format("%s", fault.reason);
    const bool is_expected = strcmp(result, expected) == 0;
    if (!is_expected)
        tap_note("%s", result);
    free(result);
    proof_free(proof);
    task_clear(&task);
    problem_clear(&problem);
    return is_expected;
}

int main(void)
{
    const char *source = getenv("PAGODA_SOURCE");
    char *pattern = text_format("%s/tests/data/explain/*.cert", source ? source : ".");
    char *results = text_format("%s/certs/[c-e]*.cert", source ? source : ".");
    glob_t files;
    tap_ok(glob(pattern, 0, NULL, &files) == 0 && glob(results, GLOB_APPEND, NULL, &files) == 0,
           "there are samples");
    for (size_t i = 0; i < files.gl_pathc; i++)
        test_file(files.gl_pathv[i]);
    globfree(&files);
    free(pattern);
    free(results);

    tap_ok(becomes("split finish\ncase a1\nlemma 7\npagoda\nkeep 9\nat a1 1\ncase b1\nlemma 8\n"
                   "count 2\nreuse 9\ncase c1\nsymmetry 7\nmap a1\notherwise\njob 5\n",
                   "split finish\ncase a1\nlemma 0\npagoda\nkeep 0\nat a1 1\ncase b1\n"
                   "count 2\nreuse 0\ncase c1\nsymmetry 0\nmap a1\notherwise\njob 1\n"),
           "the printer gives out labels only where they are used");
    tap_ok(becomes("symmetry 3\nmap a1\n", "nothing has the label 3"), "a label must be known");
    const char *nested = "split finish\ncase a1\nsplit first\ncase a1 b1 c1\nvoid\ncase b1\nvoid\n"
                         "otherwise\nvoid\n";
    tap_ok(becomes(nested, nested), "a split on jumps ends with the last of them");
    return tap_done();
}
