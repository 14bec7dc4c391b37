/* Random boards, drawn in random styles, are read as they were drawn or else refused. */
#include "base/random.h"
#include "base/text.h"
#include "problem/words.h"
#include "tests/support/reading.h"
#include "tests/support/tap.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 3000, LARGEST = 12, REFUSALS_IN_A_HUNDRED = 2 };
enum cell { PEG, EMPTY, NONE };

static const char *const alphabets[][3] = {
    {"x", ".", " "}, {"X", "O", " "},  {"*", "o", "."},           {"o", ".", "#"},
    {"o", "-", " "}, {"1", "0", " "},  {"1", "0", "2"},           {"2", "1", "0"},
    {"x", ".", "-"}, {"1", "0", "-1"}, {"\u25cf", "\u25cb", " "}, {"\u25cf", "\u25cb", "\u00b7"},
};
static const char *const separators[] = {"", " ", "  ", ",", ", ", ";", "\t", " | "};
static const char *const titles[] = {"",
                                     "Problem 10\n",
                                     "Cross, from the box (1 left)\n\n",
                                     "# a comment\n",
                                     "\n\n",
                                     "SOLITAIRE\n=========\n",
                                     "jumps orthogonal\n"};
static const char *const captions[] = {"", "\n", "\nSource: a book of puzzles\n", "goal any"};
static const char *const line_ends[] = {"\n", "\r\n", "  \n"};

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

struct sample {
    uint32_t rows, columns;
    enum cell cells[LARGEST][LARGEST];
};

/* A full cross that touches every side, with nibbled corners and a jump into its middle. */
static void draw_sample(struct sample *sample, struct random *random)
{
    sample->rows = 5 + random_below(random, LARGEST - 4);
    sample->columns = 5 + random_below(random, LARGEST - 4);
    for (uint32_t row = 0; row < sample->rows; row++) {
        const bool on_edge = row == 0 || row + 1 == sample->rows;
        const uint32_t left = row == 2 ? 0 : on_edge + random_below(random, 2);
        const uint32_t right = row == 2 ? 0 : on_edge + random_below(random, 2);
        for (uint32_t column = 0; column < sample->columns; column++)
            sample->cells[row][column] =
                column < left || column + right >= sample->columns ? NONE : PEG;
    }
    sample->cells[2][2] = EMPTY;
}

static void write_rows(FILE *out, const struct sample *sample, struct random *random)
{
    const char *const *marks = PICK(random, alphabets);
    const char *separator = PICK(random, separators), *line_end = PICK(random, line_ends);
    const bool labelled = random_below(random, 3) == 0;
    const int indent = (int)random_below(random, 2) * 4;
    separator = !*separator && strcmp(marks[NONE], "-1") == 0 ? " " : separator;
    const char *after_label = strspn(separator, " ") == strlen(separator) ? " " : separator;
    for (uint32_t column = 0; labelled && column < sample->columns; column++)
        fprintf(out, "%s%c", column ? separator : after_label, 'a' + column);
    fputs(labelled ? line_end : "", out);
    for (uint32_t row = 0; row < sample->rows; row++) {
        fprintf(out, "%*s", indent, "");
        if (labelled)
            fprintf(out, "%2u%s", row + 1, after_label);
        for (uint32_t column = 0; column < sample->columns; column++)
            fprintf(out, "%s%s", column ? separator : "", marks[sample->cells[row][column]]);
        fputs(line_end, out);
    }
}

static bool matches(const struct problem *problem, const struct sample *sample)
{
    const struct board *board = &problem->board;
    bool same = board->grid.rows == sample->rows && board->grid.columns == sample->columns &&
                board->grid.lattice == LATTICE_ORTHOGONAL && problem->most == 1;
    for (uint32_t cell = 0; same && cell < sample->rows * sample->columns; cell++) {
        const uint32_t hole = board->hole_at[cell];
        same = sample->cells[cell / sample->columns][cell % sample->columns] ==
               (hole == NO_HOLE                    ? NONE
                : problem->start[hole] == MARK_PEG ? PEG
                                                   : EMPTY);
    }
    return same;
}

int main(void)
{
    struct random random = {1};
    unsigned misread = 0, refused = 0;
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        struct sample sample;
        struct text text;
        draw_sample(&sample, &random);
        fputs(PICK(&random, titles), text_open(&text));
        write_rows(text.out, &sample, &random);
        fputs(PICK(&random, captions), text.out);
        char *file = text_close(&text);

        struct problem problem;
        struct fault fault;
        if (!problem_parse(&problem, file, text.size, &(struct problem_options){0}, &fault)) {
            refused++;
        } else if (!matches(&problem, &sample) && misread++ < 3) {
            tap_note("misread:\n%s", file);
        }
        problem_clear(&problem);
        free(file);
    }
    tap_ok(misread == 0, "no picture is misread");
    tap_ok(refused * 100 <= TRIALS * REFUSALS_IN_A_HUNDRED, "few are refused (%u)", refused);
    return tap_done();
}
