#include "tests/support/judge.h"

#include "base/text.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdlib.h>

static bool never(const void *context)
{
    (void)context;
    return false;
}

const struct limits generous = {.memory = 256 << 20, .expired = never};

static bool count_down(const void *polls_left)
{
    return --*(int *)polls_left < 0;
}

struct limits limits_of_polls(int *polls_left) /* NOLINT(readability-non-const-parameter) */
{
    return (struct limits){generous.memory, count_down, polls_left, 1};
}

void keep_for_second_checker(const char *text, size_t size)
{
    const char *folder = getenv("PAGODA_KEEP_JUDGED");
    if (!folder)
        return;
    uint64_t hash = 0; /* as the name, so that a text is kept once */
    for (size_t i = 0; i < size; i++)
        hash = (hash + (uint8_t)text[i] + 1) * UINT64_C(0x100000001b3);
    char *path = text_format("%s/%016" PRIx64, folder, hash);
    FILE *out = fopen(path, "w");
    if (!out || fwrite(text, 1, size, out) != size || fclose(out) != 0)
        abort();
    free(path);
}

bool judge(struct certificate *certificate, const char *text, size_t size,
           const struct limits *limits, struct fault *fault)
{
    keep_for_second_checker(text, size);
    char *copy = duplicate(text, size, 1);
    const bool accepted = certificate_check(certificate, copy, size, limits, fault);
    free(copy);
    return accepted;
}

bool is_accepted(const char *text, size_t size)
{
    struct certificate certificate;
    const bool accepted = judge(&certificate, text, size, &generous, &(struct fault){0});
    certificate_clear(&certificate);
    return accepted;
}

size_t rule_uses(const struct answer *answer, enum rule rule)
{
    struct task task;
    struct proof *proof = answer_refutation(answer, &task);
    if (!proof)
        return 0;
    const size_t uses = proof_size(proof).uses[rule];
    proof_free(proof);
    task_clear(&task);
    return uses;
}

bool claim_holds(struct claim claim, int64_t fewest)
{
    if (fewest == NAIVE_NONE)
        return claim.kind == CLAIM_IMPOSSIBLE || claim.kind == CLAIM_AT_LEAST;
    return claim.kind == CLAIM_SOLVABLE ||
           (claim.kind == CLAIM_AT_LEAST && fewest >= claim.value) ||
           (claim.kind == CLAIM_AT_MOST && fewest <= claim.value) ||
           (claim.kind == CLAIM_EXACTLY && fewest == claim.value);
}

bool claim_holds_on_board(struct claim claim, const struct naive *truth)
{
    return claim_holds(claim, truth->fewest[claim.measure ? claim.measure : MEASURE_JUMPS]);
}
