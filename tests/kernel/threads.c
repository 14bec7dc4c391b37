/* Enumerations that are large enough for shards and threads. CI runs this under ThreadSanitizer. */
#include "base/text.h"
#include "tests/support/judge.h"
#include "tests/support/tap.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 3, JUMPS = 15, ROOM_FOR_TWO = 128 << 20 };

struct outcome {
    bool accepted;
    uint64_t positions;
    struct fault fault;
};

/* A board of jumps that share no hole, all of which must be made, so that the positions k strides
 * from either end number C(jumps, k). Idle holes come first. If those are `free` in the goal, every
 * other one has a peg. */
static char *scattered(int jumps, int idle, bool are_free, const char *proof)
{
    struct text text;
    fputs("pagoda-certificate 2\ngraph triples\nholes", text_open(&text));
    for (int hole = 0; hole < idle + 3 * jumps; hole++)
        fprintf(text.out, " h%d", hole - idle);
    for (int hole = 0; hole < 3 * jumps; hole += 3)
        fprintf(text.out, "\ntriple h%d h%d h%d", hole, hole + 1, hole + 2);
    for (int is_goal = 0; is_goal < 2; is_goal++) {
        fputs(is_goal ? "\ngoal\n" : "\nstart\n", text.out);
        for (int hole = 0; hole < idle; hole++)
            fputc(!are_free ? '.' : is_goal ? '?' : "x."[hole % 2], text.out);
        for (int jump = 0; jump < jumps; jump++)
            fputs(is_goal ? "..x" : "xx.", text.out);
    }
    fprintf(text.out, "\n%s\nend\n", proof);
    text_close(&text);
    return text.bytes;
}

static struct outcome check(const char *text, struct limits limits, unsigned threads)
{
    struct certificate certificate;
    struct outcome outcome = {0};
    limits.threads = threads;
    outcome.accepted = judge(&certificate, text, strlen(text), &limits, &outcome.fault);
    outcome.positions = certificate.positions;
    certificate_clear(&certificate);
    return outcome;
}

static bool ends_in(struct outcome outcome, enum fault_kind kind, const char *reason)
{
    return !outcome.accepted && outcome.fault.kind == kind && strstr(outcome.fault.reason, reason);
}

static bool finds_the_play(const char *text)
{
    return ends_in(check(text, generous, 1), FAULT_WRONG, "finds a play") &&
           ends_in(check(text, generous, THREADS), FAULT_WRONG, "finds a play");
}

static uint64_t subsets(int members, int most)
{
    uint64_t count = 0;
    for (uint32_t subset = 0; subset >> members == 0; subset++)
        count += __builtin_popcount(subset) <= most;
    return count;
}

static bool keeps(const char *text, uint64_t positions)
{
    const struct outcome one = check(text, generous, 1), many = check(text, generous, THREADS);
    return one.accepted && many.accepted && one.positions == positions &&
           many.positions == positions;
}

static void test_counts(const char *measure, int back, int idle, const char *devices)
{
    for (int bound = JUMPS; bound <= JUMPS + 1; bound++) {
        char *proof = text_format("claim %s >= %d\nexhaust %d%s", measure, bound, back, devices);
        char *text = scattered(JUMPS, idle, false, proof);
        if (bound == JUMPS) {
            /* The last forward layer is not kept. */
            tap_ok(
                keeps(text, (back ? subsets(JUMPS, back) : 0) + subsets(JUMPS, JUMPS - back - 2)),
                "%s, %d of them backward: each position is kept once", measure, back);
        } else {
            tap_ok(finds_the_play(text), "and with one more, the play is found");
        }
        free(text);
        free(proof);
    }
}

/* Each jump takes a peg, so a cut on pegs leaves `back` of them to the backward side. An idle peg
 * that would have to move makes the claim true. */
static void test_cut(int back)
{
    struct text proof;
    fprintf(text_open(&proof), "claim impossible\nexhaust cut %d\nat h0", JUMPS + back);
    for (int hole = 0; hole < 3 * JUMPS; hole++)
        fputs(" 1", proof.out);
    text_close(&proof);
    char *text = scattered(JUMPS, 2, false, proof.bytes);
    tap_ok(finds_the_play(text), "the sides meet at a cut %d jumps from the goal", back);
    strstr(text, "start\n")[strlen("start\n")] = 'x';
    strstr(text, "goal\n.")[strlen("goal\n.")] = 'x';
    tap_ok(keeps(text, subsets(JUMPS, back) + subsets(JUMPS, JUMPS - back - 1)),
           "and if they cannot, each keeps just its own positions");
    free(text);
    free(proof.bytes);
}

/* Here a position may be reached at several depths. The count is that of release 0.1.0, which
 * had one set for each side. */
static void test_square(void)
{
    static const char text[] =
        "pagoda-certificate 2\ngrid 5 5 1\njumps orthogonal\nstart\nxx.xx\nxxxxx\nxxxxx\nxxxxx\n"
        "xxxxx\ngoal at-most 1\nclaim moves >= 9\nexhaust 0\nend\n";
    tap_ok(keeps(text, 42352), "shards inherit the earlier layers");
}

/* A goal position has up to 9 pegs on the idle holes, and up to 8 if a jump is to be undone. */
static void test_single_parents(void)
{
    char *text = scattered(2, 14, true, "claim moves >= 2\nexhaust 1");
    tap_ok(keeps(text, 1 + subsets(14, 9) + 2 * subsets(14, 8)), "every position is expanded");
    free(text);
}

static void test_meetings(void)
{
    for (int back = 1; back <= 2; back++) {
        char *proof = text_format("claim moves >= 3\nexhaust %d", back);
        char *text = scattered(2, 14, true, proof);
        tap_ok(finds_the_play(text), "the sides meet in %d of thousands of positions", 3 - back);
        free(text);
        free(proof);
    }
}

struct watch {
    pthread_t caller;
    bool others_ran, ends_when_they_do;
};

static bool note_thread(const void *context)
{
    struct watch *watch = (struct watch *)context;
    watch->others_ran |= !pthread_equal(pthread_self(), watch->caller);
    return watch->others_ran && watch->ends_when_they_do;
}

static void test_resources(void)
{
    char *text = scattered(40, 2000, false, "claim moves >= 40\nexhaust 0");
    struct watch watch = {pthread_self(), false, false};
    const struct limits limits = {ROOM_FOR_TWO, note_thread, &watch, 0};
    tap_ok(ends_in(check(text, limits, THREADS), FAULT_RESOURCES, "out of memory") &&
               watch.others_ran,
           "threads keep to the memory");
    watch = (struct watch){pthread_self(), false, true};
    tap_ok(ends_in(check(text, limits, THREADS), FAULT_RESOURCES, "out of time"),
           "and to the time");
    watch = (struct watch){pthread_self(), false, true};
    const struct limits cramped = {ROOM_FOR_TWO / 4, note_thread, &watch, 0};
    tap_ok(ends_in(check(text, cramped, THREADS), FAULT_RESOURCES, "out of memory"),
           "none starts where its stack might not fit");
    free(text);
}

int main(void)
{
    test_counts("jumps", 0, 0, "");
    test_counts("jumps", 7, 40, "");
    test_counts("moves", 0, 40, "\nwindow h0 h1\ndatabase forward 1\ntolls 1 0 0");
    test_counts("moves", 7, 0, "\nwindow h0 h1\ndatabase backward 1\ntolls 1 0 0");
    test_cut(2);
    test_cut(7);
    test_cut(13);
    test_square();
    test_single_parents();
    test_meetings();
    test_resources();
    return tap_done();
}
