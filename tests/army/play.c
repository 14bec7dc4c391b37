/* The search for armies' plays. Every play is replayed here, whatever the search has checked. */
#include "army/methods.h"
#include "army/search/guide.h"
#include "army/search/ordering.h"
#include "army/search/slice.h"
#include "army/search/survey.h"
#include "kernel/memory.h"
#include "tests/support/reading.h"
#include "tests/support/solo.h"
#include "tests/support/tap.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PLENTY = 20000000, A_LITTLE = 20000, NO_PLAY = -1 };

/* A problem, a search on it, and the last play that was found. */
struct trial {
    struct problem problem;
    struct solo solo;
    struct play play;
};

static void trial_init(struct trial *trial, const char *text)
{
    struct fault fault;
    if (!problem_parse(&trial->problem, text, strlen(text), &(struct problem_options){0}, &fault)) {
        tap_note("%s\n%s", text, fault.reason);
        exit(EXIT_FAILURE);
    }
    solo_init(&trial->solo, &local_search_method, &trial->problem, MEASURE_JUMPS, &ample);
    play_init(&trial->play, trial->problem.army.dimension);
}

static void trial_clear(struct trial *trial)
{
    play_clear(&trial->play);
    solo_clear(&trial->solo);
    problem_clear(&trial->problem);
}

/* The length of the play, which must be a solution. */
static int64_t checked_length(const struct trial *trial)
{
    struct replay replay;
    struct fault fault;
    if (!play_replay(&trial->problem, &trial->play, &replay, &fault) || !replay.at_goal)
        tap_ok(false, "a play that was handed back is a solution");
    replay_clear(&replay);
    return (int64_t)trial->play.length;
}

/* Looks for a play of at most `most` jumps for so many microseconds, as if none were known. */
static int64_t run(struct trial *trial, int64_t most, int64_t work, const struct effort *effort)
{
    struct subproblem *subproblem = &trial->solo.subproblem;
    subproblem->upper = UNBOUNDED;
    subproblem->is_settled = false;
    subproblem->request.aim =
        most == UNBOUNDED ? (struct range){MAX_COUNT, UNBOUNDED} : (struct range){most, most + 1};
    solo_run(&trial->solo, (uint64_t)work * TICKS_PER_MICROSECOND, effort);
    if (subproblem->upper == UNBOUNDED)
        return NO_PLAY;
    play_clear(&trial->play);
    subproblem_play(subproblem, &trial->play);
    return checked_length(trial);
}

static int64_t search(const char *text, int64_t most, int64_t work, const struct effort *effort)
{
    struct trial trial;
    trial_init(&trial, text);
    int64_t length = run(&trial, most, work, effort);
    trial_clear(&trial);
    return length;
}

static void test_any_play(void)
{
    static const char *const armies[][2] = {
        {"a line", "army 1\ntarget 1"},
        {"row 7 in space", "army 3\ntarget 7,0,0"},
        {"row 8 in 100 dimensions", "army 100\ntarget row 8"},
        {"diagonal jumps in 6 dimensions", "army 6\njumps diagonal\ntarget 8,0,1,0,1,0"},
        {"both kinds in space", "army 3\njumps both\ntarget 10,0,0"},
        {"triangular row 7", "army\njumps triangular\ntarget 7,0"},
        {"three abreast", "army\ntarget 3,-1 3,0 3,1"},
        {"targets far apart", "army\ntarget 4,0 -5,50"},
        {"a cone", "army\nsoldiers row + column <= 0 and row - column <= 0\ntarget 3,0"},
        {"a strip", "army\nground -2 <= column <= 2\ntarget 4,0"},
        {"one-way steps", "army\njumps 1,0 0,1 1,1\ntarget 3,0"},
        {"a wall", "army\nground row <= 0 or column <= 0 or row >= 2\ntarget 2,1"},
        {"the edge of the coordinates", "army\nsoldiers row <= -999998\ntarget -999996,0"},
    };
    for (size_t i = 0; i < sizeof armies / sizeof *armies; i++)
        tap_ok(search(armies[i][1], UNBOUNDED, PLENTY, &ample) > 0, "a play for %s", armies[i][0]);
    tap_ok(search("army\ntarget 0,0 -1,3", UNBOUNDED, PLENTY, &ample) == 0,
           "no jumps where soldiers stand on the targets");
}

static void test_least_plays(void)
{
    static const struct {
        const char *text;
        int64_t least;
    } armies[] = {
        {"army\ntarget 4,0", 19},       {"army\njumps diagonal\ntarget 6,0", 45},
        {"army 3\ntarget 5,0,0", 29},   {"army 3\ntarget 7,0,0", 195},
        {"army 4\ntarget 6,0,0,0", 51},
    };
    for (size_t i = 0; i < sizeof armies / sizeof *armies; i++) {
        struct trial trial;
        trial_init(&trial, armies[i].text);
        int64_t least = armies[i].least;
        tap_ok(run(&trial, least, PLENTY, &ample) == least &&
                   run(&trial, least - 1, A_LITTLE, &ample) == NO_PLAY &&
                   checked_length(&trial) == least,
               "a play of %" PRId64 " jumps, which a search for fewer leaves alone", least);
        trial_clear(&trial);
    }
}

static void test_limits(void)
{
    tap_ok(search("army\ntarget 6,0", UNBOUNDED, INT32_MAX, &ample) == NO_PLAY,
           "too light an army is given up at once");
    tap_ok(search("army\njumps -1,0 0,1\ntarget 1,0", UNBOUNDED, INT32_MAX, &ample) == NO_PLAY,
           "and so is one that cannot advance");
    tap_ok(search("army\nground column = 0\ntarget 1,0 2,0 0,0", UNBOUNDED, A_LITTLE, &ample) ==
               NO_PLAY,
           "a search with no play to find ends with its work");

    const char *hard = "army 3\ntarget 7,0,0";
    struct effort effort = ample;
    effort.deadline = 0;
    tap_ok(search(hard, UNBOUNDED, INT32_MAX, &effort) == NO_PLAY, "or with its time");
    effort = ample;
    effort.memory = 100000;
    tap_ok(search(hard, UNBOUNDED, INT32_MAX, &effort) == NO_PLAY, "or with its memory");
    effort = ample;
    effort.threads = 3;
    tap_ok(search("army 4\ntarget 8,0,0,0", 233, PLENTY, &effort) > 0, "threads share a search");
}

static void test_repeatable(void)
{
    struct trial trials[2];
    for (size_t i = 0; i < 2; i++) {
        trial_init(&trials[i], "army\njumps both\ntarget 8,0");
        for (int slice = 0; slice < 1000 && run(&trials[i], 140, 700, &ample) == NO_PLAY; slice++)
            continue;
    }
    const struct play *first = &trials[0].play, *second = &trials[1].play;
    tap_ok(first->length > 0 && first->length == second->length &&
               memcmp(first->places, second->places, first->length * 6 * sizeof(int64_t)) == 0,
           "a search in slices goes on where it was, and gives the same play each time");
    trial_clear(&trials[0]);
    trial_clear(&trials[1]);
}

/* Guides a search for a row in space by Fibonacci weights, folded. */
static void guide(struct trial *trial, int32_t depth, const struct task *task, int64_t lower)
{
    const int64_t *target = set_key(&trial->problem.army.targets, 0);
    struct guide made = {.owners = 1, .lower = lower, .fold = 1};
    set_init(&made.places, 3);
    int64_t offset[] = {-depth, -depth, -depth};
    do {
        const int64_t cell[] = {target[0] + offset[0], offset[1], offset[2]};
        int64_t distance = lattice_distance(LATTICE_ORTHOGONAL, 3, target, cell);
        double weight = fibonacci_weight(depth, (int32_t)distance);
        if (weight > 0 && cell[1] >= cell[2] && cell[2] >= 0) {
            made.prices = grow(made.prices, made.places.count, sizeof *made.prices);
            made.prices[set_add(&made.places, cell)] = weight;
        }
    } while (lattice_next(offset, 3, depth));
    if (task) {
        set_copy(&made.assumed, &task->assumed);
        made.ranges = duplicate(task->ranges, task->assumed.count, sizeof *task->ranges);
    }
    trial->solo.method = &guided_search_method;
    offer_guide(&trial->solo.subproblem, duplicate(&made, 1, sizeof made));
}

static int64_t times_made(const struct play *play, const int64_t *jump)
{
    int64_t times = 0;
    for (size_t i = 0; i < play->length; i++)
        times += memcmp(play_jump(play, i), jump, 3 * play->width * sizeof *jump) == 0;
    return times;
}

static void test_guides(void)
{
    struct trial trial;
    trial_init(&trial, "army 3\ntarget 7,0,0");
    int met = 0;
    for (int i = 0; i < 5; i++) {
        guide(&trial, 15, NULL, 195);
        met += run(&trial, 195, PLENTY, &ample) == 195;
    }
    tap_ok(met == 5, "folded weights lead to 195 jumps, time after time");
    trial_clear(&trial);

    const int64_t sideways[] = {1, 2, 0, 1, 1, 0, 1, 0, 0},
                  straight[] = {-1, 0, 0, 0, 0, 0, 1, 0, 0};
    struct task task;
    trial_init(&trial, "army 3\ntarget 2,0,0");
    task_init(&task, &trial.problem, MEASURE_NONE, 0);
    task_assume(&task, sideways, (struct range){1, 1});
    task_assume(&task, straight, (struct range){0, 0});
    guide(&trial, 5, &task, 8);
    tap_ok(run(&trial, 8, PLENTY, &ample) > 3 && times_made(&trial.play, sideways) == 1 &&
               times_made(&trial.play, straight) == 0,
           "a guide's assumptions are kept");
    task_clear(&task);
    trial_clear(&trial);
}

static int64_t order(const char *text, const int64_t (*jumps)[6], const int64_t *times,
                     size_t count)
{
    struct trial trial;
    struct set listed;
    trial_init(&trial, text);
    set_init(&listed, 6);
    for (size_t i = 0; i < count; i++)
        set_add(&listed, jumps[i]);
    bool found = army_order_jumps(&trial.problem, &listed, times, 1000, &ample, &trial.play);
    int64_t length = found ? checked_length(&trial) : NO_PLAY;
    set_clear(&listed);
    trial_clear(&trial);
    return length;
}

static void test_order(void)
{
    const int64_t row2[][6] = {
        {0, 0, 1, 0, 2, 0}, {-1, 0, 0, 0, 1, 0}, {0, 2, 0, 1, 0, 0}, {-1, 5, 0, 5, 1, 5}};
    tap_ok(order("army\ntarget 2,0", row2, (int64_t[]){1, 1, 1, 1}, 4) == 3,
           "jumps are put in order, and a needless one is left out");
    tap_ok(order("army\ntarget 2,0", row2, (int64_t[]){1, 1, 0, 1}, 4) == NO_PLAY,
           "too few give no play");

    /* Each jump takes a peg that only the other could bring. */
    const int64_t cycle[][6] = {{0, 0, 0, 1, 0, 2}, {0, 3, 0, 2, 0, 1}};
    tap_ok(order("army\nsoldiers column <= 0 or column >= 3\ntarget 0,2", cycle, (int64_t[]){1, 1},
                 2) == NO_PLAY,
           "nor does a cycle that feeds itself");

    const int64_t there_and_back[][6] = {
        {0, 0, 0, 1, 0, 2}, {0, 3, 0, 2, 0, 1}, {2, 2, 1, 2, 0, 2}};
    tap_ok(order("army\nsoldiers column <= 0 or column >= 3 or row >= 1\ntarget 0,2",
                 there_and_back, (int64_t[]){1, 1, 1}, 3) > 0,
           "but a cycle with a way in does");
}

static void test_slices(void)
{
    struct trial trial;
    struct slice slice;
    trial_init(&trial, "army 4\nsoldiers x2 <= 0\ntarget 5,2,7,2 5,2,7,3");
    const struct army *army = &trial.problem.army;
    tap_ok(!slice_init(&slice, army, 1), "a line that misses a target is no slice");
    slice_clear(&slice);

    int64_t lifted[4];
    bool fits = slice_init(&slice, army, 2);
    slice_lift(&slice, (int64_t[]){-1, -2}, lifted);
    tap_ok(fits && slice.army.steps.count == 4 &&
               memcmp(lifted, (int64_t[]){5, -1, 7, -2}, sizeof lifted) == 0,
           "a plane keeps the axes that matter, and passes through the targets");
    slice_clear(&slice);
    trial_clear(&trial);
}

int main(void)
{
    test_any_play();
    test_least_plays();
    test_limits();
    test_repeatable();
    test_guides();
    test_order();
    test_slices();
    return tap_done();
}
