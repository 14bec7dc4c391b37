/* generate SEED KIND HOLES COUNT FOLDER
 *
 * Writes COUNT problems of HOLES holes as FOLDER/000000.peg and so on. */
#include "bench/families.h"

#include "base/text.h"
#include "kernel/board.h"
#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

/* A nearly square board with a ragged edge, and two pictures on it. */
struct sketch {
    struct board board;
    char *start, *goal;
};

static uint32_t any_hole(const struct sketch *sketch, struct random *random)
{
    return random_below(random, sketch->board.hole_count);
}

/* Cuts cells off the ends of random rows. */
static void sketch_init(struct sketch *sketch, uint32_t holes, struct random *random)
{
    uint32_t side = 1;
    while (side * side < holes + holes / 8)
        side++;
    char *cells = memset(allocate(side, side), MARK_PEG, (size_t)side * side);
    for (uint32_t left = side * side; left > holes;) {
        char *row = cells + random_below(random, side) * side;
        char *first = memchr(row, MARK_PEG, side), *last = row + side - 1;
        while (*last != MARK_PEG)
            last--;
        if (last - first < 2)
            continue;
        *(random_below(random, 2) ? first : last) = MARK_NONE;
        left--;
    }
    struct fault fault = {0};
    board_init_grid(&sketch->board, (struct grid){LATTICE_ORTHOGONAL, side, side, 1}, cells,
                    &fault);
    free(cells);
    sketch->start = memset(allocate(holes, 1), MARK_PEG, holes);
    sketch->goal = memset(allocate(holes, 1), MARK_EMPTY, holes);
}

static void draw(FILE *out, const struct board *board, const char *title, const char *marks)
{
    fprintf(out, "%s\n", title);
    for (uint32_t row = 0; row < board->grid.rows; row++) {
        for (uint32_t column = 0; column < board->grid.columns; column++) {
            const uint32_t hole = board->hole_at[row * board->grid.columns + column];
            fputc(hole == NO_HOLE ? ' ' : marks[hole], out);
        }
        fputc('\n', out);
    }
}

/* One vacancy and one finish. A colouring refutes most of these. */
static void pair(struct sketch *sketch, struct random *random)
{
    sketch->start[any_hole(sketch, random)] = MARK_EMPTY;
    sketch->goal[any_hole(sketch, random)] = MARK_PEG;
}

/* Undoes up to `jumps` random jumps. */
static void play_backward(const struct board *board, char *marks, uint32_t jumps,
                          struct random *random)
{
    for (; jumps > 0; jumps--) {
        const struct jump *undone = NULL;
        uint32_t choices = 0;
        for (const struct jump *j = board->jumps; j < board->jumps + board->jump_count; j++)
            if (marks[j->to] == MARK_PEG && marks[j->over] == MARK_EMPTY &&
                marks[j->from] == MARK_EMPTY && random_below(random, ++choices) == 0)
                undone = j;
        if (!undone)
            return;
        marks[undone->from] = marks[undone->over] = MARK_PEG;
        marks[undone->to] = MARK_EMPTY;
    }
}

/* The start is the fullest that a few backward plays from one peg reach. */
static void plant(struct sketch *sketch, uint32_t jumps, struct random *random)
{
    enum { PLAYS = 8 };
    const struct board *board = &sketch->board;
    const uint32_t holes = board->hole_count;
    char *marks = allocate(holes, 1);
    for (uint32_t play = 0, most = 0; play < PLAYS; play++) {
        const uint32_t finish = any_hole(sketch, random);
        memset(marks, MARK_EMPTY, holes);
        marks[finish] = MARK_PEG;
        play_backward(board, marks, jumps, random);
        if (board_count(board, marks, MARK_PEG) <= most)
            continue;
        most = board_count(board, marks, MARK_PEG);
        memcpy(sketch->start, marks, holes);
        memset(sketch->goal, MARK_EMPTY, holes);
        sketch->goal[finish] = MARK_PEG;
    }
    free(marks);
}

static void planted(struct sketch *sketch, struct random *random)
{
    plant(sketch, sketch->board.hole_count, random);
}

/* A half-full start in which holes three apart in a row change places, which no colouring sees. */
static void spoilt(struct sketch *sketch, struct random *random)
{
    const struct board *board = &sketch->board;
    const uint32_t columns = board->grid.columns;
    plant(sketch, board->hole_count / 2, random);
    for (uint32_t tries = 0; tries < board->hole_count / 4; tries++) {
        const uint32_t a = random_below(random, board->hole_count - 3), b = a + 3;
        if (board->cell_of[a] / columns != board->cell_of[b] / columns)
            continue;
        const char mark = sketch->start[a];
        sketch->start[a] = sketch->start[b];
        sketch->start[b] = mark;
    }
}

/* The top five rows are empty, and a peg must reach the first. A pagoda refutes it. */
static void distant(struct sketch *sketch, struct random *random)
{
    enum { EMPTY_ROWS = 5 };
    const struct board *board = &sketch->board;
    uint32_t top_holes = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        const uint32_t row = board->cell_of[hole] / board->grid.columns;
        top_holes += row == 0;
        if (row < EMPTY_ROWS || random_below(random, 10) == 0)
            sketch->start[hole] = MARK_EMPTY;
        sketch->goal[hole] = MARK_FREE;
    }
    sketch->goal[random_below(random, top_holes)] = MARK_PEG;
}

static void write_pictures(FILE *out, uint32_t holes, struct random *random,
                           void (*fill)(struct sketch *, struct random *))
{
    struct sketch sketch;
    sketch_init(&sketch, holes, random);
    fill(&sketch, random);
    draw(out, &sketch.board, "jumps orthogonal\nstart", sketch.start);
    draw(out, &sketch.board, "goal", sketch.goal);
    board_clear(&sketch.board);
    free(sketch.start);
    free(sketch.goal);
}

static void ragged_pair(FILE *out, uint32_t holes, struct random *random)
{
    write_pictures(out, holes, random, pair);
}

static void ragged_planted(FILE *out, uint32_t holes, struct random *random)
{
    write_pictures(out, holes, random, planted);
}

static void ragged_spoilt(FILE *out, uint32_t holes, struct random *random)
{
    write_pictures(out, holes, random, spoilt);
}

static void ragged_distant(FILE *out, uint32_t holes, struct random *random)
{
    write_pictures(out, holes, random, distant);
}

static const struct {
    const char *name;
    family *write;
} kinds[] = {{"pair", ragged_pair},        {"planted", ragged_planted},
             {"spoilt", ragged_spoilt},    {"distant", ragged_distant},
             {"row", write_row},           {"strip", write_strip},
             {"triangle", write_triangle}, {"diagonals", write_diagonals},
             {"graph", write_graph},       {"tree", write_tree},
             {"ring", write_ring},         {"hubs", write_hubs},
             {"army", write_army},         {"raid", write_raid}};

static bool write_problem(FILE *out, const char *kind, uint32_t holes, struct random *random)
{
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(kind, kinds[i].name) == 0) {
            kinds[i].write(out, holes, random);
            return true;
        }
    return false;
}

int main(int argc, char **argv)
{
    enum { FEWEST_HOLES = 8 };
    const unsigned long holes = argc == 6 ? strtoul(argv[3], NULL, 10) : 0;
    bool written = holes >= FEWEST_HOLES && holes <= MAX_HOLES;
    struct random random = {written ? strtoull(argv[1], NULL, 10) + (holes << 32) : 0};
    for (unsigned long i = 0; written && i < strtoul(argv[4], NULL, 10); i++) {
        char *path = text_format("%s/%06lu.peg", argv[5], i);
        FILE *out = fopen(path, "w");
        written = out && write_problem(out, argv[2], (uint32_t)holes, &random);
        if (!out || fclose(out) != 0) {
            perror(path);
            written = false;
        }
        free(path);
    }
    if (!written)
        fputs("usage: generate SEED KIND HOLES COUNT FOLDER; bench/README.md lists the kinds\n",
              stderr);
    return written ? 0 : 2;
}
