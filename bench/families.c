#include "bench/families.h"

#include <stdbool.h>

/* With about one hole in `rarity` empty, and one for certain. A triangle's rows grow from 1. */
static void write_grid(FILE *out, const char *jumps, uint32_t rows, uint32_t columns,
                       uint32_t rarity, struct random *random)
{
    const bool is_triangle = columns == 0;
    uint32_t before_vacancy =
        random_below(random, is_triangle ? rows * (rows + 1) / 2 : rows * columns);
    fprintf(out, "jumps %s\nstart\n", jumps);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < (is_triangle ? row + 1 : columns); column++)
            fputc(before_vacancy-- == 0 || random_below(random, rarity) == 0 ? '.' : 'x', out);
        fputc('\n', out);
    }
    fputs("goal any\n", out);
}

void write_row(FILE *out, uint32_t holes, struct random *random)
{
    write_grid(out, "orthogonal", 1, holes, 3 + random_below(random, 8), random);
}

void write_strip(FILE *out, uint32_t holes, struct random *random)
{
    const uint32_t rows = 2 + random_below(random, 3);
    write_grid(out, "orthogonal", rows, holes / rows, 3 + random_below(random, 8), random);
}

void write_triangle(FILE *out, uint32_t holes, struct random *random)
{
    uint32_t side = 1;
    while ((side + 1) * (side + 2) / 2 <= holes)
        side++;
    write_grid(out, "triangular", side, 0, 2 + random_below(random, holes), random);
}

void write_diagonals(FILE *out, uint32_t holes, struct random *random)
{
    uint32_t side = 1;
    while ((side + 1) * (side + 1) <= holes)
        side++;
    write_grid(out, "both", side, holes / side, 2 + random_below(random, 4), random);
}

static void end_graph(FILE *out, uint32_t holes, struct random *random)
{
    fprintf(out, "vacancy v%u\ngoal any\n", random_below(random, holes));
}

/* A random tree with half as many edges again. */
void write_graph(FILE *out, uint32_t holes, struct random *random)
{
    fputs("edges\n", out);
    for (uint32_t hole = 1; hole < holes; hole++) {
        const uint32_t parent = random_below(random, hole), other = random_below(random, hole);
        fprintf(out, "v%u v%u\n", parent, hole);
        if (other != parent && random_below(random, 2))
            fprintf(out, "v%u v%u\n", other, hole);
    }
    end_graph(out, holes, random);
}

/* Each vertex hangs from one of the last few, or from any: the tree is long, or bushy. */
void write_tree(FILE *out, uint32_t holes, struct random *random)
{
    const uint32_t reach = 2 + random_below(random, holes);
    fputs("edges\n", out);
    for (uint32_t hole = 1; hole < holes; hole++)
        fprintf(out, "v%u v%u\n", hole - 1 - random_below(random, hole < reach ? hole : reach),
                hole);
    end_graph(out, holes, random);
}

/* With up to two chords. */
void write_ring(FILE *out, uint32_t holes, struct random *random)
{
    fputs("edges\n", out);
    for (uint32_t hole = 0; hole < holes; hole++)
        fprintf(out, "v%u v%u\n", hole, (hole + 1) % holes);
    for (uint32_t chords = random_below(random, 3); chords > 0 && holes > 3; chords--) {
        const uint32_t end = random_below(random, holes);
        fprintf(out, "v%u v%u\n", end, (end + 2 + random_below(random, holes - 3)) % holes);
    }
    end_graph(out, holes, random);
}

/* A path of two to four hubs, with the other vertices as their leaves. */
void write_hubs(FILE *out, uint32_t holes, struct random *random)
{
    const uint32_t hubs = 2 + random_below(random, 3);
    fputs("edges\n", out);
    for (uint32_t hole = 1; hole < holes; hole++)
        fprintf(out, "v%u v%u\n", hole < hubs ? hole - 1 : random_below(random, hubs), hole);
    end_graph(out, holes, random);
}

/* A half-plane, a few ranks, a few files or a box, of sides up to an eighth of `holes`. One or two
 * targets lie a few rows ahead. */
void write_army(FILE *out, uint32_t holes, struct random *random)
{
    fputs("army\nsoldiers row <= 0", out);
    if (random_below(random, 2))
        fprintf(out, " and row >= -%u", random_below(random, holes / 8));
    if (random_below(random, 2))
        fprintf(out, " and -1 <= column <= %u", random_below(random, holes / 8));
    const uint32_t row = 1 + random_below(random, 4);
    fprintf(out, "\ntarget %u,0", row);
    if (random_below(random, 2))
        fprintf(out, " %u,%u", row, 1 + random_below(random, 4));
    fputc('\n', out);
}

/* A half-plane with any kind of jump, or from 48 `holes` on a half-space. Two or three targets lie
 * well ahead, so that a play takes tens or thousands of jumps. */
void write_raid(FILE *out, uint32_t holes, struct random *random)
{
    static const struct {
        const char *jumps;
        uint32_t row; /* that a few targets can mostly reach */
    } kinds[] = {{"orthogonal", 3}, {"diagonal", 5},   {"both", 6},
                 {"triangular", 5}, {"orthogonal", 5}, {"both", 12}};
    const bool is_space = holes >= 48;
    const uint32_t kind = is_space ? 4 + random_below(random, 2) : random_below(random, 4);
    fprintf(out, "army %d\njumps %s\ntarget", is_space ? 3 : 2, kinds[kind].jumps);
    for (uint32_t left = 2 + random_below(random, 2), column = 0; left > 0; left--) {
        fprintf(out, " %u,%u%s", kinds[kind].row + 1 - random_below(random, 3), column,
                is_space ? ",0" : "");
        column += 1 + random_below(random, 3);
    }
    fputc('\n', out);
}
