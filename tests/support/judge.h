/* The kernel's verdict on a text, and the truth of a claim. */
#ifndef PAGODA_TESTS_SUPPORT_JUDGE_H
#define PAGODA_TESTS_SUPPORT_JUDGE_H

#include "proof/answer.h"
#include "tests/support/naive.h"

/* No time limit, and 256 MB. */
extern const struct limits generous;

/* The time runs out when the kernel has asked this often, counting the number down. */
struct limits limits_of_polls(int *polls_left);

/* Writes the text to the folder $PAGODA_KEEP_JUDGED, if that is set. Every judged text goes there.
 */
void keep_for_second_checker(const char *text, size_t size);

/* Checks a copy of the text that ends with its last byte, so that a sanitizer sees any read beyond.
 * Clear the certificate either way. */
bool judge(struct certificate *certificate, const char *text, size_t size,
           const struct limits *limits, struct fault *fault);

bool is_accepted(const char *text, size_t size);

/* How often the answer's refutation uses the rule. */
size_t rule_uses(const struct answer *answer, enum rule rule);

/* `fewest` is the least of the claim's measure (of jumps, if it has none), or NAIVE_NONE. */
bool claim_holds(struct claim claim, int64_t fewest);
bool claim_holds_on_board(struct claim claim, const struct naive *truth);

#endif
