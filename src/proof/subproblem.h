/* A task that is being worked on, and what the methods have found out about it. This is the one
 * place where they publish. Nothing in it is believed until the kernel has accepted it. */
#ifndef PAGODA_PROOF_SUBPROBLEM_H
#define PAGODA_PROOF_SUBPROBLEM_H

#include "base/effort.h"
#include "proof/proof.h"
#include "proof/question.h"

#include <pthread.h>

/* Which methods work on a subproblem. A case of a split is usually left to the refuters, because
 * a search for a play does better on the whole. */
enum role { ROLE_FIND = 1, ROLE_REFUTE = 2, ROLE_BOTH = ROLE_FIND | ROLE_REFUTE };

/* What is wanted of a subproblem. */
struct request {
    struct question question; /* with MEASURE_NONE, every play counts as 0 */
    enum role roles;
    struct range aim; /* a play of `low` is short enough, and a bound of `high` high enough */
    struct allowance *allowance;
    bool
        keeps_budget; /* its refutation will be checked under a budget, and is to be made for one */
};

/* Something that several methods use, such as a board's symmetries. The first to ask makes it. */
struct tool {
    size_t size;
    void (*init)(void *tool, const struct task *task, const struct request *request); /* or NULL */
    void (*clear)(void *tool);
};

enum { MOST_TOOLS = 8 };

/* Must not move. */
struct subproblem {
    struct task task; /* its budget means nothing */
    struct request request;

    /* `refutation` shows that no play is below `lower`, which is UNBOUNDED if there is none at all.
     * `upper` is the measure of `play`, or UNBOUNDED. Other threads may raise and lower them. */
    _Atomic int64_t lower, upper;
    atomic_bool is_settled;
    struct proof *refutation;
    struct play play;

    pthread_mutex_t lock;
    size_t tool_count;
    struct {
        const struct tool *kind;
        void *made;
    } tools[MOST_TOOLS];
};

/* Copies the task, and knows what is plain: that it is void, or starts at its goal. */
void subproblem_init(struct subproblem *subproblem, const struct task *task,
                     const struct request *request);
void subproblem_clear(struct subproblem *subproblem);

/* Each of these keeps what it is offered if that is better, and says whether it was. A refutation
 * is taken over, and may be NULL. A play is copied. */
bool offer_refutation(struct subproblem *subproblem, struct proof *refutation);
bool offer_bound(struct subproblem *subproblem, int64_t lower, struct proof *refutation);
bool offer_play(struct subproblem *subproblem, const struct play *play);

/* Initialises a copy of the best play, which is empty if there is none. */
void subproblem_play(struct subproblem *subproblem, struct play *play);

/* There is no use in proving a bound above this. */
int64_t subproblem_enough(const struct subproblem *subproblem);

/* Between turns. */
void subproblem_lower_aim(struct subproblem *subproblem, int64_t high);

void *subproblem_tool(struct subproblem *subproblem, const struct tool *kind);

/* Frees the tools, once no method needs them. */
void subproblem_drop_tools(struct subproblem *subproblem);

/* Initialises `narrowed` as the plays that leave at most `most` pegs, as the kernel will see them,
 * where `task` has every play of a board or of one of its parts. */
void task_leaving(struct task *narrowed, const struct task *task, int64_t most);

/* What a legal play from the task's start comes to. */
int64_t play_measure(const struct play *play, const struct task *task, enum measure measure);

#endif
