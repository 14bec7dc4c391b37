/* What the lines of progress say, whatever the estimates in them come to. */
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include "solve/jobs/work.h"

#include <math.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

struct watcher {
    regex_t form;
    long lower, upper; /* as last shown */
    size_t steps, checks, bad_lines;
};

static void watch(void *context, const char *line)
{
    struct watcher *watcher = context;
    regmatch_t match[4];
    if (regexec(&watcher->form, line, 4, match, 0) != 0) {
        tap_note("%s", line);
        watcher->bad_lines++;
        return;
    }
    const long lower = strtol(line, NULL, 10),
               upper =
                   match[3].rm_so < 0 ? watcher->upper : strtol(line + match[3].rm_so, NULL, 10);
    watcher->bad_lines += lower < watcher->lower || upper > watcher->upper || lower > upper;
    watcher->lower = lower;
    watcher->upper = upper;
    ++*(strstr(line, "checking") ? &watcher->checks : &watcher->steps);
}

static void test(const char *name, const struct problem *problem, enum scope scope)
{
    struct watcher watcher = {.upper = MAX_COUNT};
    regcomp(&watcher.form,
            "^([0-9]+) <= moves( <= ([0-9]+))?; (next step|checking) "
            "(under 1 s|about [0-9]+ (s|min))(; .+)?$",
            REG_EXTENDED);
    const struct effort effort = {.deadline = INFINITY,
                                  .memory = 1 << 28,
                                  .threads = 1,
                                  .host = &(struct host){watch, &watcher}};
    struct job job;
    struct job_part part = {0};
    job_init(&job, problem, (struct question){.measure = MEASURE_MOVES}, scope);
    job_work(&part, &job, &effort);
    tap_ok(watcher.steps > 1 && watcher.checks > 0 && watcher.bad_lines == 0,
           "%s shows bounds that close in, and an estimate for each step and check", name);
    const struct range bounds = job_part_bounds(&part);
    tap_ok(watcher.lower == bounds.low && watcher.upper == bounds.high,
           "and the last are those that it proves");
    job_part_clear(&part);
    job_clear(&job);
    regfree(&watcher.form);
}

int main(void)
{
    struct problem problem;
    struct fault fault;
    if (!problem_load(&problem, "triangle21", &(struct problem_options){0}, &fault))
        return 1;
    test("a search", &problem, SCOPE_WHOLE);
    test("a job's case", &problem, SCOPE_CASE);
    problem_clear(&problem);
    return tap_done();
}
