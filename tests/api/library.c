/* pagoda.h, as a host would use it. */
#include "api/pagoda.h"

#include "kernel/parallel.h"
#include "tests/support/tap.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

static pagoda_problem *from_text(const char *text, const char *const *options)
{
    return pagoda_problem_read(text, strlen(text), options);
}

/* Whether the result has this status, and these words in its error or else its output. Frees it. */
static bool gives(pagoda_result *result, enum pagoda_status status, const char *words)
{
    const char *said = pagoda_error(result) ? pagoda_error(result) : pagoda_output(result);
    const bool right = pagoda_status(result) == status && strstr(said, words);
    if (!right)
        tap_note("status %d: %s", (int)pagoda_status(result), said);
    pagoda_result_free(result);
    return right;
}

static void test_questions(void)
{
    pagoda_problem *row = from_text("xx.x\n", NULL),
                   *triangle = pagoda_problem_named("triangle15", NULL);
    tap_ok(gives(pagoda_prove(row, NULL, NULL), PAGODA_DONE, "\"verdict\":\"solvable\""), "prove");
    tap_ok(gives(pagoda_bound(triangle, NULL, NULL, NULL), PAGODA_DONE, "moves = 10"), "bound");
    tap_ok(gives(pagoda_count(row, PAGODA_ALL_FIGURES, NULL), PAGODA_DONE, "\"games\":\"1\""),
           "count");
    tap_ok(gives(pagoda_table(triangle, "moves", false, NULL), PAGODA_DONE, "\"lower\":9"),
           "table");
    tap_ok(gives(pagoda_hint(row, NULL), PAGODA_DONE, "\"jump\":[\"a1\",\"b1\",\"c1\"]"), "hint");
    tap_ok(gives(pagoda_replay(row, "a1-c1, d1-b1", false, NULL), PAGODA_DONE, "\"jumps\":2"),
           "replay");
    tap_ok(gives(pagoda_replay(row, "a1-c1", true, NULL), PAGODA_FAILED, "\"lost\":false"),
           "replay, cut short");
    tap_ok(gives(pagoda_weigh(row, "1 1 1 1", NULL), PAGODA_FAILED, "\"verdict\":\"unknown\""),
           "weigh");
    tap_ok(gives(pagoda_export(row, "cnf", NULL, 0, 0), PAGODA_DONE, "p cnf"), "export");
    tap_ok(gives(pagoda_bound(row, "hops", NULL, NULL), PAGODA_BAD_INPUT, "--count"),
           "a bad measure is refused");
    tap_ok(gives(pagoda_replay(row, "z9-z7", false, NULL), PAGODA_BAD_INPUT, "z9"),
           "and so are bad moves");
    pagoda_problem_free(triangle);
    pagoda_problem_free(row);
}

static bool is_refused(pagoda_problem *problem, const char *words)
{
    const bool has_error = pagoda_problem_error(problem);
    const bool right = gives(pagoda_prove(problem, NULL, NULL), PAGODA_BAD_INPUT, words);
    pagoda_problem_free(problem);
    return has_error && right;
}

static void test_bad_problems(void)
{
    tap_ok(is_refused(from_text("start\nxx.\ngoal q7\n", NULL), "line 3"),
           "bad text is refused with its line");
    tap_ok(is_refused(pagoda_problem_named("Makefile", NULL), "no problem named"),
           "a name is never a file");
    tap_ok(is_refused(pagoda_problem_named("english", OPTIONS("vacant", "d4")), "vacant"),
           "an unknown option");
    tap_ok(is_refused(pagoda_problem_named("english", OPTIONS("vacancy")), "no value"),
           "and one with no value");
}

static void test_play_and_certificate(void)
{
    pagoda_problem *problem =
        from_text("start\n..x\n", OPTIONS("unjumps", "", "goal", "1 2", "names", "from-1"));
    pagoda_result *result = pagoda_bound(problem, "jumps", NULL, NULL);
    pagoda_problem_free(problem);
    const struct pagoda_jump *jump = pagoda_jump(result, 0);
    tap_ok(pagoda_lower(result) == 1 && pagoda_upper(result) == 1 && jump && jump->is_undone &&
               strcmp(jump->to, "3") == 0 && !pagoda_jump(result, 1),
           "a result outlives its problem, and names the holes as asked");
    const char *text = pagoda_certificate(result) ? pagoda_certificate(result) : "";
    tap_ok(gives(pagoda_check(text, strlen(text), NULL), PAGODA_DONE, "jumps = 1"),
           "its certificate is valid");
    tap_ok(gives(pagoda_check(text, strlen(text) - strlen("end\n"), NULL), PAGODA_BAD_INPUT, "end"),
           "but not in part");
    tap_ok(gives(pagoda_explain(text, strlen(text), "svg", NULL), PAGODA_DONE, "<svg"),
           "and can be explained");
    pagoda_result_free(result);
}

struct watcher {
    pthread_t thread;
    int lines;
    bool was_elsewhere;
};

static void count_line(void *context, const char *line)
{
    struct watcher *watcher = context;
    watcher->lines += *line != '\0';
    watcher->was_elsewhere |= !pthread_equal(watcher->thread, pthread_self());
}

static bool has_seen_enough(void *context)
{
    return ((const struct watcher *)context)->lines >= 3;
}

static void test_cancelling(void)
{
    struct watcher watcher = {.thread = pthread_self()};
    const struct pagoda_limits limits = {1e6, 1 << 28, 2, has_seen_enough, count_line, &watcher};
    pagoda_problem *problem = pagoda_problem_named("21x21", NULL);
    tap_ok(gives(pagoda_bound(problem, "moves", NULL, &limits), PAGODA_UNDECIDED,
                 "\"count\":\"moves\"") &&
               !watcher.was_elsewhere,
           "an endless search shows its progress on the caller's thread, and is cancelled");
    pagoda_problem_free(problem);
}

struct shared {
    const pagoda_problem *problem;
    atomic_int right;
};

static void bound_shared(void *context, size_t index, unsigned worker)
{
    (void)index, (void)worker;
    struct shared *shared = context;
    pagoda_result *result = pagoda_bound(shared->problem, NULL, NULL, NULL);
    shared->right += pagoda_lower(result) == 7 && pagoda_upper(result) == 7;
    pagoda_result_free(result);
}

static void test_threads(void)
{
    enum { CALLS = 8 };
    pagoda_problem *problem = pagoda_problem_named("conway", OPTIONS("row", "3"));
    struct shared shared = {problem, 0};
    parallel_for(4, CALLS, bound_shared, &shared);
    tap_ok(shared.right == CALLS, "four threads share a problem");
    pagoda_problem_free(problem);
}

int main(void)
{
    test_questions();
    test_bad_problems();
    test_play_and_certificate();
    test_cancelling();
    test_threads();
    return tap_done();
}
