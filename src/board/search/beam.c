/* Each successor is only scored, from its parent and its jump. The best are then taken in order,
 * pruned, told apart by hashes of their images, and only then written out. */
#include "board/search/beam.h"

#include "base/random.h"
#include "base/tuning.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_IMAGES = 16,
    MAX_BUCKETS = 4096,
    POLL_MASK = 255,
    PREFETCH_AHEAD = 8,
    HOPELESS = -(1 << 29), /* the lowest score, which keeps sums in range */
};

struct link {
    uint32_t parent, jump;
};

struct candidate {
    struct link link;
    int32_t score;
};

/* A node is a position, a hash of each of its images, and its slack. */
struct nodes {
    size_t count;
    uint64_t *words;
    int32_t *scores; /* beside the best of the layer */
};

struct beam {
    const struct course *course;
    const struct effort *effort;
    const struct evaluation *evaluation;
    size_t width, images, node_words;
    uint64_t *hole_keys, *jump_keys; /* what each adds to the hash of each image */

    struct nodes nodes, next;
    size_t depth;
    struct link **trail; /* for each layer after the seeds */

    size_t candidate_count, candidate_room;
    struct candidate *candidates;
    struct candidate *ranked;
    int32_t worst, best;
    uint32_t *jumps;
    uint32_t *near; /* for each hole, one more than a hole in whose vicinity it lies */

    unsigned seen_bits;
    uint64_t *seen;
    bool complete;
    uint64_t work;
};

static size_t node_words(const struct course *course, size_t images)
{
    return course->engine->words + images +
           course->pruner.blocks * sizeof(block) / sizeof(uint64_t);
}

size_t beam_bytes(const struct course *course)
{
    /* Hardly more than a quarter of the jumps are legal, but their room may have just doubled. */
    return 2 * sizeof(uint64_t) * (node_words(course, MAX_IMAGES) + 3) +
           course->engine->board->hole_count * sizeof(struct link) +
           course->engine->board->jump_count / 2 * 2 * sizeof(struct candidate);
}

static void make_keys(struct beam *beam, const struct group *group)
{
    const struct board *board = beam->course->engine->board;
    const size_t images = beam->images;
    beam->hole_keys = allocate(board->hole_count * images, sizeof(uint64_t));
    beam->jump_keys = allocate(board->jump_count * images, sizeof(uint64_t));
    for (size_t g = 0; g < images; g++) {
        uint64_t *keys = beam->hole_keys + g;
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            keys[hole * images] = random_next(&(struct random){group_element(group, g)[hole]});
        for (size_t i = 0; i < board->jump_count; i++) {
            const struct jump jump = board->jumps[i];
            beam->jump_keys[i * images + g] =
                keys[jump.from * images] ^ keys[jump.over * images] ^ keys[jump.to * images];
        }
    }
}

INLINE int32_t within_range(int64_t score)
{
    return (int32_t)(score < HOPELESS ? HOPELESS : score > -HOPELESS ? -HOPELESS : score);
}

static void plant_seeds(struct beam *beam)
{
    const struct course *course = beam->course;
    const size_t words = course->engine->words;
    const int64_t first = evaluation_position(beam->evaluation, course->seeds);
    for (size_t i = 0; i < course->seed_count; i++) {
        uint64_t *node = beam->nodes.words + beam->nodes.count * beam->node_words;
        memset(node, 0, beam->node_words * sizeof *node);
        position_copy(node, course->seeds + i * words, words);
        for (uint32_t hole = 0; hole < course->engine->board->hole_count; hole++)
            for (size_t g = 0; position_has(node, hole, words) && g < beam->images; g++)
                node[words + g] ^= beam->hole_keys[hole * beam->images + g];
        beam->nodes.scores[beam->nodes.count] =
            within_range(evaluation_position(beam->evaluation, node) - first);
        beam->nodes.count +=
            pruner_slack(&course->pruner, node, (block *)(node + words + beam->images), words);
    }
}

/* Puts first the jumps in the vicinity of the one that led to a node, and returns their number. Of
 * many others, only a sample is left after them. */
static size_t focus(struct beam *beam, uint32_t node, size_t *count)
{
    const struct board *board = beam->course->engine->board;
    const uint32_t centre = board->jumps[beam->trail[beam->depth - 1][node].jump].over;
    const uint32_t *vicinity = beam->evaluation->adjacency->vicinities + (size_t)centre * VICINITY;
    for (size_t i = 0; i < VICINITY; i++)
        beam->near[vicinity[i]] = centre + 1;
    uint32_t *jumps = beam->jumps;
    size_t near = 0;
    for (size_t i = 0; i < *count; i++) {
        const uint32_t jump = jumps[i];
        if (beam->near[board->jumps[jump].over] == centre + 1) {
            jumps[i] = jumps[near];
            jumps[near++] = jump;
        }
    }
    const size_t step = 1 + (*count - near) / FAR_SAMPLE, end = *count;
    *count = near;
    for (size_t i = near + (node + beam->depth) % step; i < end; i += step)
        jumps[(*count)++] = jumps[i];
    beam->complete &= step == 1;
    return near;
}

INLINE void propose(struct beam *beam, size_t words)
{
    const struct engine engine = *beam->course->engine;
    const struct pagoda_blocks pruner = beam->course->pruner;
    const struct evaluation evaluation = *beam->evaluation;
    uint32_t *jumps = beam->jumps;
    int32_t worst = INT32_MAX, best = INT32_MIN;
    size_t count = 0;
    for (uint32_t i = 0; i < beam->nodes.count; i++) {
        if ((i & POLL_MASK) == POLL_MASK && effort_spent(beam->effort))
            break;
        uint64_t *node = beam->nodes.words + i * beam->node_words;
        size_t legal = engine_jumps(&engine, node, jumps, words);
        beam->work += legal + words;
        const size_t near = evaluation.wandering && beam->depth ? focus(beam, i, &legal) : legal;
        if (count + legal > beam->candidate_room) {
            beam->candidate_room = 2 * (count + legal);
            beam->candidates =
                reallocate(beam->candidates, beam->candidate_room, sizeof *beam->candidates);
            beam->ranked = reallocate(beam->ranked, beam->candidate_room, sizeof *beam->ranked);
        }
        struct candidate *candidates = beam->candidates;
        const int32_t base = beam->nodes.scores[i];
        for (size_t k = 0; k < legal; k++) {
            const int32_t score = base + evaluation_jump(&evaluation, node, jumps[k], words) -
                                  (k < near ? 0 : evaluation.wandering);
            candidates[count] = (struct candidate){{i, jumps[k]}, score};
            count += pruner_allows(&pruner, (const block *)(node + words + beam->images), jumps[k]);
            worst = score < worst ? score : worst;
            best = score > best ? score : best;
        }
    }
    beam->candidate_count = count;
    beam->worst = worst;
    beam->best = best;
}

/* A counting sort, best first, on as many of the scores' leading bits as are worth the while. */
static void rank(struct beam *beam)
{
    const size_t count = beam->candidate_count;
    const uint32_t spread = (uint32_t)beam->best - (uint32_t)beam->worst;
    unsigned shift = 0;
    while (spread >> shift >= MAX_BUCKETS || spread >> shift > 4 * count)
        shift++;
    uint32_t starts[MAX_BUCKETS + 1];
    memset(starts, 0, ((spread >> shift) + 2) * sizeof *starts);
    const struct candidate *candidates = beam->candidates;
    const uint32_t best = (uint32_t)beam->best;
    for (size_t i = 0; i < count; i++)
        starts[((best - (uint32_t)candidates[i].score) >> shift) + 1]++;
    for (uint32_t i = 1; i <= spread >> shift; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        beam->ranked[starts[(best - (uint32_t)candidates[i].score) >> shift]++] = candidates[i];
}

INLINE bool is_unseen(uint64_t *seen, unsigned bits, uint64_t key)
{
    key |= UINT64_C(1) << 63; /* never zero; the least of several hashes has no news there */
    const size_t mask = ((size_t)1 << bits) - 1;
    size_t slot = key & mask;
    for (; seen[slot]; slot = (slot + 1) & mask)
        if (seen[slot] == key)
            return false;
    seen[slot] = key;
    return true;
}

INLINE void admit(struct beam *beam, struct link *links, size_t words)
{
    const struct beam at = *beam;
    const struct pagoda_blocks pruner = at.course->pruner;
    size_t count = 0, i = 0;
    for (; i < at.candidate_count && count < at.width; i++) {
        if (i + PREFETCH_AHEAD < at.candidate_count)
            __builtin_prefetch(at.nodes.words +
                               at.ranked[i + PREFETCH_AHEAD].link.parent * at.node_words);
        const struct link link = at.ranked[i].link;
        const uint64_t *parent = at.nodes.words + link.parent * at.node_words;
        uint64_t *node = at.next.words + count * at.node_words, key = UINT64_MAX;
        for (size_t g = 0; g < at.images; g++) {
            node[words + g] = parent[words + g] ^ at.jump_keys[link.jump * at.images + g];
            key = node[words + g] < key ? node[words + g] : key;
        }
        if (!is_unseen(at.seen, at.seen_bits, key))
            continue;
        position_copy(node, parent, words);
        position_jump(node, pruner.board->jumps[link.jump], words);
        pruner_pay(&pruner, (const block *)(parent + words + at.images), link.jump,
                   (block *)(node + words + at.images));
        at.next.scores[count] = within_range((int64_t)at.ranked[i].score - at.best);
        links[count++] = link;
    }
    beam->next.count = count;
    beam->complete &= i == at.candidate_count;
}

/* Makes the next layer the current one, unless it is empty. */
INLINE void step_body(struct beam *beam, size_t words)
{
    beam->next.count = 0;
    propose(beam, words);
    if (beam->candidate_count == 0)
        return;
    rank(beam);
    const size_t most = beam->candidate_count < beam->width ? beam->candidate_count : beam->width;
    for (beam->seen_bits = 2; (size_t)1 << beam->seen_bits < 2 * most;)
        beam->seen_bits++;
    memset(beam->seen, 0, sizeof *beam->seen << beam->seen_bits);
    beam->trail[beam->depth] = reallocate(NULL, most, sizeof **beam->trail);
    admit(beam, beam->trail[beam->depth++], words);
    const struct nodes parents = beam->nodes;
    beam->nodes = beam->next;
    beam->next = parents;
}
SPECIALISE(step, step_body)

/* The first node that is a goal position, or the number of nodes. */
static size_t find_goal(const struct beam *beam)
{
    size_t i = 0;
    while (i < beam->nodes.count &&
           !course_is_goal(beam->course, beam->nodes.words + i * beam->node_words,
                           beam->course->engine->words))
        i++;
    return i;
}

static void follow_trail(const struct beam *beam, size_t node, struct play *play)
{
    uint32_t *jumps = allocate(beam->depth, sizeof *jumps);
    for (size_t i = 0; i < beam->depth; i++) {
        const struct link link = beam->trail[beam->depth - 1 - i][node];
        jumps[i] = link.jump;
        node = link.parent;
    }
    course_append(beam->course, play, jumps, beam->depth);
    free(jumps);
}

static void beam_init(struct beam *beam, const struct course *course, const struct group *group,
                      const struct evaluation *evaluation, size_t width,
                      const struct effort *effort)
{
    const size_t room = width > course->seed_count ? width : course->seed_count;
    *beam =
        (struct beam){.course = course, .effort = effort, .evaluation = evaluation, .width = width};
    beam->complete = true;
    beam->images = group->order < MAX_IMAGES ? group->order : MAX_IMAGES;
    beam->node_words = node_words(course, beam->images);
    beam->nodes.words = reallocate(NULL, room * beam->node_words, sizeof(uint64_t));
    beam->next.words = reallocate(NULL, room * beam->node_words, sizeof(uint64_t));
    beam->nodes.scores = reallocate(NULL, room, sizeof(int32_t));
    beam->next.scores = reallocate(NULL, room, sizeof(int32_t));
    beam->trail = allocate(course->engine->board->hole_count, sizeof(struct link *));
    beam->jumps = allocate(course->engine->board->jump_count, sizeof *beam->jumps);
    beam->near = allocate(course->engine->board->hole_count, sizeof *beam->near);
    beam->seen = reallocate(NULL, 4 * width, sizeof *beam->seen);
    make_keys(beam, group);
    plant_seeds(beam);
}

static void beam_clear(struct beam *beam)
{
    for (size_t i = 0; i < beam->depth; i++)
        free(beam->trail[i]);
    free(beam->trail);
    free(beam->hole_keys);
    free(beam->jump_keys);
    free(beam->nodes.words);
    free(beam->next.words);
    free(beam->nodes.scores);
    free(beam->next.scores);
    free(beam->candidates);
    free(beam->ranked);
    free(beam->jumps);
    free(beam->near);
    free(beam->seen);
}

void beam_run(struct beam_result *result, const struct course *course, const struct group *group,
              const struct evaluation *evaluation, size_t width, const struct effort *effort)
{
    struct beam beam;
    beam_init(&beam, course, group, evaluation, width, effort);
    size_t goal = find_goal(&beam);
    while (goal == beam.nodes.count && (int64_t)beam.depth < course->length &&
           !effort_spent(effort)) {
        step(course->engine, &beam);
        if (beam.candidate_count == 0)
            break;
        goal = find_goal(&beam);
    }
    *result = (struct beam_result){.at_goal = goal < beam.nodes.count,
                                   .complete = beam.complete && !effort_spent(effort),
                                   .work = beam.work};
    play_init(&result->play, 1);
    follow_trail(&beam, result->at_goal ? goal : 0, &result->play);
    const uint32_t holes = course->engine->board->hole_count;
    result->last_pegs = allocate(holes, sizeof *result->last_pegs);
    positions_mean(result->last_pegs, holes, beam.nodes.words,
                   beam.nodes.count < REGRET_SAMPLE ? beam.nodes.count : REGRET_SAMPLE,
                   beam.node_words);
    beam_clear(&beam);
}

void beam_result_clear(struct beam_result *result)
{
    play_clear(&result->play);
    free(result->last_pegs);
}
