/* libFuzzer's way into each parser. PAGODA_FUZZ names the one to drive. Besides the sanitizers'
 * findings, a false claim that is accepted or a problem that does not survive being written as a
 * certificate is a crash. */
#define _GNU_SOURCE /* NOLINT: for memmem */

#include "base/text.h"
#include "import/feed.h"
#include "import/moves.h"
#include "import/weighting.h"
#include "kernel/memory.h"
#include "proof/write.h"
#include "sign/signer.h"
#include "tests/support/judge.h"

#include <stdlib.h>
#include <string.h>

enum { POLLS = 50, NAIVE_HOLES = 14, SAMPLES = 5 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void fuzz_certificate(struct bytes input)
{
    int polls_left = POLLS;
    const struct limits limits = limits_of_polls(&polls_left);
    struct certificate certificate;
    struct fault fault;
    const bool accepted = judge(&certificate, input.data, input.size, &limits, &fault);
    require(accepted || (fault.kind != FAULT_NONE && fault.line > 0));
    const struct problem *problem = &certificate.problem;
    if (certificate.has_problem) {
        struct text statement;
        print_statement(text_open(&statement), problem);
        require(!strstr(text_close(&statement), "\nvalid"));
        free(statement.bytes);
    }
    if (accepted && !problem->is_army && problem->board.hole_count <= NAIVE_HOLES) {
        struct naive truth;
        naive_solve(&truth, problem);
        require(claim_holds_on_board(certificate.claim, &truth));
        naive_clear(&truth);
    }
    certificate_clear(&certificate);
}

static void require_certifiable(const struct problem *problem)
{
    struct text text;
    struct certificate certificate;
    struct proof *trivial = proof_new(RULE_VOID);
    write_certificate(text_open(&text), problem, (struct claim){CLAIM_AT_LEAST, MEASURE_JUMPS, 0},
                      NULL, trivial);
    proof_free(trivial);
    text_close(&text);
    require(judge(&certificate, text.bytes, text.size, &generous, &(struct fault){0}));
    certificate_clear(&certificate);
    free(text.bytes);
}

static void fuzz_problem(struct bytes input)
{
    static const struct problem_options options[] = {{0},
                                                     {0},
                                                     {0},
                                                     {.layout = "centred"},
                                                     {.symbols = "o.#"},
                                                     {.goal = "any", .jumps = "both"},
                                                     {.row = "2"},
                                                     {.as = "pack"},
                                                     {.as = "edges", .board_only = true},
                                                     {.as = "adjacency", .board_only = true},
                                                     {.as = "graph6", .board_only = true},
                                                     {.names = "rc-0"}};
    const struct problem_options *chosen = &options[input.size % COUNT_OF(options)];
    struct feed *feed = feed_open_text("", input.data, input.size, chosen);
    for (struct entry entry; feed_next(feed, &entry); entry_clear(&entry)) {
        struct puzzle puzzle;
        if (entry_read(&puzzle, &entry, chosen, &(struct fault){0}))
            require_certifiable(&puzzle.problem);
        puzzle_clear(&puzzle);
    }
    feed_close(feed);
}

static const struct puzzle *sample(size_t number)
{
    static const char *const names[SAMPLES] = {"english", "triangle15", "petersen", "3x3x3",
                                               "conway"};
    static struct puzzle puzzles[SAMPLES];
    struct puzzle *puzzle = &puzzles[number];
    const struct problem_options options = {.row = number == SAMPLES - 1 ? "2" : NULL};
    if (!puzzle->source)
        require(puzzle_load(puzzle, names[number], &options, &(struct fault){0}));
    return puzzle;
}

static void fuzz_moves(struct bytes input)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        struct play play;
        struct replay replay = {0};
        struct fault fault;
        enum naming naming;
        if (moves_infer(&play, sample(i), &naming, false, input.data, input.size, &fault))
            play_replay(&sample(i)->problem, &play, &replay, &fault);
        replay_clear(&replay);
        play_clear(&play);
    }
}

static void fuzz_weights(struct bytes input)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        struct weighting weighting;
        weighting_parse(&weighting, sample(i), input.data, input.size, &(struct fault){0});
        weighting_clear(&weighting);
    }
}

/* The input is tried as each kind of file, and as a public key followed by its signature. */
static void fuzz_signature(struct bytes input)
{
    static char signed_text[] = "signed\n"; /* what the seed's signature is of */
    struct secret_key secret;
    struct public_key public;
    struct fault fault;
    if (secret_key_parse(&secret, input, &fault))
        require(is_key_file(input));
    if (!public_key_parse(&public, input, &fault))
        return;
    char *second =
        memmem(input.data + 1, input.size - 1, UNTRUSTED_COMMENT, strlen(UNTRUSTED_COMMENT));
    const struct bytes signature = {second,
                                    second ? (size_t)(input.data + input.size - second) : 0};
    if (second) {
        require(!signature_verify(&public, signature, (struct bytes){"unsigned\r\n", 10}, &fault));
        signature_verify(&public, signature, (struct bytes){signed_text, sizeof signed_text - 1},
                         &fault);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*run)(struct bytes input);
    } targets[] = {{"certificate", fuzz_certificate},
                   {"problem", fuzz_problem},
                   {"moves", fuzz_moves},
                   {"weights", fuzz_weights},
                   {"signature", fuzz_signature}};
    const char *name = getenv("PAGODA_FUZZ");
    size_t i = 0;
    while (name && i < sizeof targets / sizeof *targets && strcmp(name, targets[i].name) != 0)
        i++;
    require(name && i < sizeof targets / sizeof *targets && sodium_init() >= 0);
    const struct bytes input = {duplicate(data, size, 1), size};
    targets[i].run(input);
    free(input.data);
    return 0;
}
