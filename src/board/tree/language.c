#include "board/tree/language.h"

#include "kernel/board.h"
#include "kernel/memory.h"

#include <stdlib.h>

enum { PEGS = LETTERS, STATE_WORDS, CALLS_PER_POLL = 256, TICKS_PER_CALL = 16 };
enum { UNION, GRAFT };

/* How the letters of a stock and of a branch make one jump, and what the outside sees of it. */
enum { SILENT = LETTERS };
static const struct pairing {
    unsigned stock, branch, outside;
} PAIRINGS[] = {
    {OVER_OUTWARD, SILENT, OVER_OUTWARD},
    {LEAVES, LEAVES, OVER_OUTWARD},
    {OVER_INWARD, SILENT, OVER_INWARD},
    {LEAVES, ARRIVES, OVER_INWARD},
    {LEAVES, SILENT, LEAVES},
    {ARRIVES, SILENT, ARRIVES},
    {ARRIVES, OVER_OUTWARD, SILENT},
    {LEAVES, OVER_INWARD, SILENT},
    {OVER_OUTWARD, ARRIVES, SILENT},
    {OVER_INWARD, LEAVES, SILENT},
};
enum { PAIRING_COUNT = sizeof PAIRINGS / sizeof *PAIRINGS };

static uint32_t state_of(struct languages *languages, const int64_t *state)
{
    return (uint32_t)set_add(&languages->states, state);
}

static uint32_t after(const struct languages *languages, uint32_t language, unsigned letter)
{
    return letter == SILENT ? language : (uint32_t)set_key(&languages->states, language)[letter];
}

int64_t language_pegs(const struct languages *languages, uint32_t language)
{
    return set_key(&languages->states, language)[PEGS];
}

void languages_init(struct languages *languages, int64_t most_pegs, const struct effort *effort)
{
    *languages = (struct languages){most_pegs, .effort = effort};
    set_init(&languages->states, STATE_WORDS);
    set_init(&languages->calls, 1);
    state_of(languages, (int64_t[STATE_WORDS]){[PEGS] = TOO_MANY_PEGS});
}

void languages_clear(struct languages *languages)
{
    set_clear(&languages->states);
    set_clear(&languages->calls);
    free(languages->results);
}

/* The number of a call. If `is_known` is then false, its result is to be filled in. */
static size_t look_up(struct languages *languages, int64_t operation, uint32_t x, uint32_t y,
                      bool *is_known)
{
    const size_t count = languages->calls.count;
    const size_t call =
        set_add(&languages->calls, &(int64_t){operation << 62 | (int64_t)x << 31 | y});
    *is_known = call < count;
    if (*is_known)
        return call;
    languages->results = grow(languages->results, count, sizeof *languages->results);
    languages->results[call] = NO_WORDS;
    if (count % CALLS_PER_POLL == 0) {
        effort_charge(languages->effort, (uint64_t)CALLS_PER_POLL * TICKS_PER_CALL);
        languages->is_stopped |= effort_spent(languages->effort) || count > INT32_MAX / 2 ||
                                 set_bytes(&languages->calls) + set_bytes(&languages->states) >
                                     languages->effort->memory / 8;
    }
    *is_known = languages->is_stopped;
    return call;
}

static uint32_t unite(struct languages *languages, uint32_t x, uint32_t y)
{
    if (x == NO_WORDS || y == NO_WORDS || x == y)
        return x | y;
    bool is_known;
    const size_t call = look_up(languages, UNION, x < y ? x : y, x < y ? y : x, &is_known);
    if (is_known)
        return languages->results[call];
    const int64_t a = language_pegs(languages, x), b = language_pegs(languages, y);
    int64_t state[STATE_WORDS] = {[PEGS] = a < b ? a : b};
    for (unsigned letter = 0; letter < LETTERS; letter++)
        state[letter] = unite(languages, after(languages, x, letter), after(languages, y, letter));
    return languages->results[call] = state_of(languages, state);
}

uint32_t language_of_hole(struct languages *languages, char start, char goal, uint32_t changes)
{
    uint32_t language = NO_WORDS;
    for (uint32_t done = changes + 1; done-- > 0;) {
        const bool is_full = (start == MARK_PEG) != done % 2;
        int64_t state[STATE_WORDS] = {
            [PEGS] = goal == (is_full ? MARK_EMPTY : MARK_PEG) ? TOO_MANY_PEGS : is_full};
        state[is_full ? LEAVES : ARRIVES] = language;
        language = state_of(languages, state);
    }
    return language;
}

static int64_t pegs_together(const struct languages *languages, uint32_t stock, uint32_t branch)
{
    const int64_t pegs = language_pegs(languages, stock) + language_pegs(languages, branch);
    return pegs > languages->most_pegs ? TOO_MANY_PEGS : pegs;
}

uint32_t language_graft(struct languages *languages, uint32_t stock, uint32_t branch)
{
    if (stock == NO_WORDS || branch == NO_WORDS)
        return NO_WORDS;
    bool is_known;
    const size_t call = look_up(languages, GRAFT, stock, branch, &is_known);
    if (is_known)
        return languages->results[call];
    uint32_t next[LETTERS + 1] = {NO_WORDS};
    for (const struct pairing *pairing = PAIRINGS; pairing < PAIRINGS + PAIRING_COUNT; pairing++)
        next[pairing->outside] =
            unite(languages, next[pairing->outside],
                  language_graft(languages, after(languages, stock, pairing->stock),
                                 after(languages, branch, pairing->branch)));
    const int64_t state[STATE_WORDS] = {next[0], next[1], next[2], next[3],
                                        pegs_together(languages, stock, branch)};
    const uint32_t result = unite(languages, state_of(languages, state), next[SILENT]);
    return languages->results[call] = result;
}

static int64_t pegs_after(struct languages *languages, uint32_t stock, uint32_t branch,
                          struct crossings word)
{
    uint32_t language = language_graft(languages, stock, branch);
    for (size_t i = 0; i < word.count; i++)
        language = after(languages, language, word.list[i].letter);
    return language_pegs(languages, language);
}

static void append(struct crossings *word, unsigned letter, bool is_passed, uint32_t jump)
{
    if (letter == SILENT)
        return;
    word->list = grow(word->list, word->count, sizeof *word->list);
    word->list[word->count++] = (struct crossing){(enum letter)letter, is_passed, jump};
}

/* Every graft that this asks for is remembered. */
void language_divide(struct languages *languages, uint32_t stock, uint32_t branch,
                     struct crossings word, struct crossings *of_stock, struct crossings *of_branch,
                     uint32_t *jump_count)
{
    const int64_t pegs = pegs_after(languages, stock, branch, word);
    for (const struct pairing *pairing = PAIRINGS;
         word.count > 0 || pegs_together(languages, stock, branch) != pegs;) {
        const bool is_seen = pairing->outside != SILENT;
        const uint32_t next_stock = after(languages, stock, pairing->stock),
                       next_branch = after(languages, branch, pairing->branch);
        if (is_seen && (word.count == 0 || word.list->letter != pairing->outside)) {
            pairing++;
            continue;
        }
        const struct crossings rest =
            is_seen ? (struct crossings){word.count - 1, word.list + 1} : word;
        if (pegs_after(languages, next_stock, next_branch, rest) != pegs) {
            pairing++;
            continue;
        }
        const uint32_t jump = is_seen ? word.list->jump : (*jump_count)++;
        append(of_stock, pairing->stock,
               is_seen && (word.list->is_passed || pairing->branch != SILENT), jump);
        append(of_branch, pairing->branch, false, jump);
        stock = next_stock, branch = next_branch, word = rest, pairing = PAIRINGS;
    }
}
