/* From the text of a leaf back to its numbers, by the kernel's own readers where it has them. */
#include "proof/leaves.h"

#include "base/text.h"
#include "kernel/memory.h"
#include "proof/parse.h"

#include <stdlib.h>
#include <string.h>

/* A leaf as the kernel met it: from after the rule's name. Must not move. */
struct leaf_text {
    char *text;
    struct fault fault;
    struct reader in;
};

/* The word in front keeps the reader on the rule's line when the head is empty. */
static struct reader *open_leaf(struct leaf_text *text, const struct proof *leaf)
{
    const char *body = proof_original(leaf)->body;
    text->text = text_format("rule %s\n%s", leaf->head ? leaf->head : "", body ? body : "");
    reader_init(&text->in, text->text, strlen(text->text), &text->fault);
    reader_take(&text->in, "rule");
    return &text->in;
}

void leaf_colouring(const struct proof *leaf, const struct problem *problem,
                    struct colouring *colouring)
{
    struct leaf_text text;
    read_colouring(open_leaf(&text, leaf), problem, colouring);
    free(text.text);
}

void leaf_weights(const struct proof *leaf, const struct problem *problem, struct weights *weights,
                  struct zphi *gain)
{
    struct leaf_text text;
    struct reader *in = open_leaf(&text, leaf);
    weights_init(weights, problem);
    zphi_init(gain);
    if (leaf->rule == RULE_COUNT)
        read_zphi(in, gain);
    read_line_end(in);
    read_weighting(in, problem, &(struct shelf){0}, weights);
    free(text.text);
}

void leaf_golden(const struct proof *leaf, const struct army *army, struct golden *golden)
{
    struct leaf_text text;
    (leaf->rule == RULE_GOLDEN ? read_golden : read_greedy)(open_leaf(&text, leaf), army, golden);
    free(text.text);
}

void leaf_tails(const struct proof *leaf, const struct problem *problem, struct tails *tails)
{
    struct leaf_text text;
    struct reader *in = open_leaf(&text, leaf);
    tails_init(tails, problem);
    skip_line(in);
    read_axes(in, &problem->army, tails);
    read_table(in, problem, tails);
    free(text.text);
}

void leaf_pattern(const struct proof *leaf, const struct board *board, struct pattern *pattern)
{
    struct leaf_text text;
    read_pattern(open_leaf(&text, leaf), board, &(struct shelf){0}, pattern);
    free(text.text);
}

void leaf_diagram(const struct proof *leaf, const struct board *board, struct diagram *diagram)
{
    struct leaf_text text;
    read_diagram(open_leaf(&text, leaf), board, diagram);
    free(text.text);
}

/* The rest of the line. Returns how many there are. */
static size_t read_holes(struct reader *in, const struct board *board, uint32_t *holes)
{
    size_t count = 0;
    while (count < board->hole_count && reader_more(in) && read_hole(in, board, &holes[count]))
        count++;
    read_line_end(in);
    return count;
}

/* From the end of the heading. */
static void read_rows(struct reader *in, const struct problem *problem, int64_t *values)
{
    read_line_end(in);
    struct weights weights;
    weights_init(&weights, problem);
    read_weights(in, problem, &weights);
    for (int64_t hole = 0; hole < problem->board.hole_count; hole++)
        values[hole] = mpz_get_si(weights_at(&weights, &hole)->whole);
    weights_clear(&weights);
}

static void read_prune(struct reader *in, const struct problem *problem, int64_t *prune)
{
    int64_t *gain = &prune[problem->board.hole_count];
    *gain = 0;
    if (reader_more(in))
        read_integer(in, "a gain", 1, MAX_SMALL_WEIGHT, gain);
    read_rows(in, problem, prune);
}

static void read_patterns(struct reader *in, struct exhaust *exhaust)
{
    const size_t entries = exhaust->cover.entry_count;
    int64_t *values = allocate(entries, sizeof *values);
    set_init(&exhaust->patterns[0], entries);
    set_init(&exhaust->patterns[1], entries);
    for (size_t side;
         reader_take(in, "pattern") && read_choice(in, "a side", side_names, 2, &side);) {
        for (int64_t *value = values; read_line_end(in) && reader_take(in, "values");)
            while (reader_more(in))
                read_integer(in, "a value", -MAX_WINDOW_VALUE, MAX_WINDOW_VALUE, value++);
        set_add(&exhaust->patterns[side], values);
    }
    free(values);
}

void leaf_exhaust(const struct proof *leaf, const struct problem *problem, struct exhaust *exhaust)
{
    const struct board *board = &problem->board;
    struct leaf_text text;
    struct reader *in = open_leaf(&text, leaf);
    uint32_t *holes = allocate(board->hole_count, sizeof *holes);
    int64_t *key = allocate(board->hole_count + 1, sizeof *key);
    exhaust_init(exhaust, board, 0);
    if (reader_take(in, "cut")) {
        read_integer(in, "a threshold", -MAX_COUNT, MAX_COUNT, &exhaust->threshold);
        read_rows(in, problem, exhaust->cut = allocate(board->hole_count, sizeof *exhaust->cut));
    } else {
        read_integer(in, "a depth", 0, MAX_COUNT, &exhaust->back);
        read_line_end(in);
    }
    while (reader_take(in, "map")) {
        for (size_t hole = read_holes(in, board, holes); hole-- > 0;)
            key[hole] = holes[hole];
        set_add(&exhaust->maps, key);
    }
    while (reader_take(in, "twins"))
        hole_lists_add(&exhaust->twins, holes, read_holes(in, board, holes));
    while (reader_take(in, "prune")) {
        read_prune(in, problem, key);
        set_add(&exhaust->prunes, key);
    }
    while (reader_take(in, "region"))
        hole_lists_add(&exhaust->regions, holes, read_holes(in, board, holes));
    while (reader_take(in, "window"))
        read_window(in, &exhaust->cover);
    while (reader_take(in, "class"))
        read_class(in, &exhaust->cover);
    set_init(&exhaust->databases,
             board->hole_count + DATABASE_CHARGES + charge_count(&exhaust->cover));
    key = reallocate(key, exhaust->databases.width, sizeof *key);
    for (size_t side;
         reader_take(in, "database") && read_choice(in, "a side", side_names, 2, &side);) {
        read_prune(in, problem, key);
        key[board->hole_count + DATABASE_SIDE] = (int64_t)side;
        read_charges(in, &exhaust->cover, key + board->hole_count + DATABASE_CHARGES);
        set_add(&exhaust->databases, key);
    }
    read_patterns(in, exhaust);
    free(key);
    free(holes);
    free(text.text);
}

static struct reader *open_map(struct leaf_text *text, const struct proof *leaf)
{
    struct reader *in = open_leaf(text, leaf);
    read_line_end(in);
    reader_take(in, "map");
    return in;
}

void leaf_hole_map(const struct proof *leaf, const struct board *board, uint32_t *image)
{
    struct leaf_text text;
    read_holes(open_map(&text, leaf), board, image);
    free(text.text);
}

void leaf_mirror(const struct proof *leaf, const struct army *army, int64_t *mirror)
{
    struct leaf_text text;
    struct reader *in = open_map(&text, leaf);
    for (size_t row = 0; row <= army->dimension; row++)
        read_vector(in, army->dimension, MAX_COORDINATE, mirror + row * army->dimension);
    free(text.text);
}
