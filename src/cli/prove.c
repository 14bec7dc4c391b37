/* pagoda prove and pagoda bound. */
#include "cli/batch.h"
#include "cli/common.h"
#include "cli/earlier.h"

static enum status settle(const struct options *options, const struct entry *entry, size_t *verdict)
{
    struct puzzle puzzle;
    struct fault fault;
    if (!output_is_safe(options, &fault))
        return report_fault(NULL, &fault);
    const bool loaded = entry_read(&puzzle, entry, &options->problem, &fault);
    const struct problem *problem = &puzzle.problem;
    struct question question;
    enum status status;
    if (loaded && pose(&question, &options->query, problem, &fault)) {
        question.advise = !options->json;
        question.naming = puzzle.naming;
        question.is_unread = options->json && !options->output;
        const struct effort effort = effort_begin(options);
        struct answer answer = {0};
        resume(&answer, options->output, problem, &question, &effort);
        solve(&answer, problem, &question, &effort);
        const bool is_plain = answer_settles(&answer, &question) && !effort_spent(&effort) &&
                              (!options->expect || answer_verdict(&answer) == options->expect);
        status = is_plain || !options->attempt /* which is to leave no file if it is run again */
                     ? deliver(options, &puzzle, &question, &answer, &effort)
                     : STATUS_UNDECIDED;
        *verdict = answer_verdict(&answer);
        answer_clear(&answer);
    } else {
        status = refuse_puzzle(options, &puzzle, &fault);
    }
    puzzle_clear(&puzzle);
    return status;
}

static enum status run_prove(const struct options *options)
{
    return batch_run(
        &(struct batch_command){settle, ".cert", verdict_names, COUNT_OF(verdict_names), true},
        options);
}

static enum status run_bound(const struct options *options)
{
    struct options bounding = *options;
    bounding.query.is_bounding = true;
    return run_prove(&bounding);
}

enum {
    TAKES =
        TAKES_PROBLEM | TAKES_EFFORT | TAKES_CERTIFICATE | TAKES_JSON | TAKES_METHOD | TAKES_EXPECT
};

const struct command command_prove = {
    .name = "prove",
    .operands = "PROBLEM...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes = TAKES,
    .summary = "Can it be done? A solution, or a proof that there is none.",
    .details = "Nothing is said to be solvable or impossible until the checker's kernel has\n"
               "accepted its certificate. At --time or at --memory the answer is \"unknown\",\n"
               "with exit status 3. -o writes the certificate, and its signature as\n"
               "FILE.minisig. Several problems each get --time, and -o then names a folder.\n",
    .examples = "pagoda prove conway --row 5 -o row5.cert\n"
                "pagoda prove french --vacancy d4 --finish d4\n"
                "pagoda prove triangle15 --finish any --json\n",
    .run = run_prove,
};

const struct command command_bound = {
    .name = "bound",
    .operands = "PROBLEM...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes = TAKES | TAKES_COUNT,
    .summary = "How few jumps, moves or pegs left? A lower bound and the best play.",
    .details = "A move is a run of jumps by one peg, and pegs-left ignores the goal. The default\n"
               "is moves on a board and jumps in an army. The exit status is 0 if the bound and\n"
               "the play meet, if --method gave its bound, or if the problem is impossible.\n"
               "Otherwise it is 3, and the certificate holds the best of each that was found.\n"
               "To carry on from there, run the same command again.\n",
    .examples = "pagoda bound conway --row 4\n"
                "pagoda bound conway --dim 3 --row 7 --method greedy\n"
                "pagoda bound triangle15 --count moves\n"
                "pagoda bound french --count pegs-left\n",
    .run = run_bound,
};
