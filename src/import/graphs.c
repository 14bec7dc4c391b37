#include "import/graphs.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_VERTICES = 3, SHORTEST_ROW = 100 };

static const char gaps[] = " \t,;\"'", digits[] = "0123456789";

static size_t number_bytes(const void *context, const char *at)
{
    (void)context;
    return strspn(at, digits);
}

/* Such as Source,Target. */
static bool is_heading(const char *text)
{
    static const char columns[] = "source* target* from to node* vertex* src dst head tail";
    const char *first = text + strspn(text, gaps), *second = first + strcspn(first, gaps);
    second += strspn(second, gaps);
    return is_among(first, strcspn(first, gaps), columns) &&
           is_among(second, strcspn(second, gaps), columns);
}

/* Contests put the numbers of vertices and of edges first, which would pass for one more edge. */
static bool check_counts(struct lines rows, struct fault *fault)
{
    int64_t first[2] = {0}, highest = 0, edges = -1;
    for (size_t i = 0; i < rows.count; i++) {
        const char *at = rows.at[i].text;
        edges += *at != '\0';
        for (int64_t k = 0, end; k < 2 && (take_any(&at, gaps), take_integer(&at, &end)); k++)
            *(edges == 0 ? &first[k] : &highest) = edges == 0 || end > highest ? end : highest;
    }
    return edges < 2 || first[1] != edges || first[0] < highest || first[0] > highest + 1 ||
           reject_at(fault, rows.at->number,
                     "this may count the vertices and the edges; delete it if so, or else move it "
                     "down");
}

bool import_edges(struct lines *peg, struct lines block, struct fault *fault)
{
    struct lines pairs = {0};
    size_t first = 0;
    for (size_t i = 0; i < block.count; i++) {
        cut_comment(block.at[i].text);
        first += first == i && !*block.at[i].text;
    }
    const bool is_list = first < block.count && *skip_blanks(block.at[first].text) == '[';
    const bool read =
        !is_list || unwrap_rows(&pairs, block, &(struct alphabet){number_bytes, NULL}, fault);
    for (size_t i = 0; pairs.count && i < block.count; i++)
        trim_off(block.at[i].text, " \t[],;");
    lines_add(peg, 1, "edges");
    const size_t top = peg->count;
    lines_append(peg, pairs);
    first += first < block.count && is_heading(block.at[first].text);
    lines_append(peg, (struct lines){block.at + first, block.count - first});
    for (size_t i = top; i < peg->count; i++) {
        char *text = peg->at[i].text, *data = strstr(text, " {");
        if (data && text[strlen(text) - 1] == '}')
            *data = '\0'; /* NetworkX's weights and colours mean nothing to a peg */
        char *out = text;
        for (const char *at = text; *at; at++)
            if (*at != '"')
                *out++ = *at;
        *out = '\0';
    }
    lines_clear(&pairs);
    return read && check_counts((struct lines){peg->at + top, peg->count - top}, fault);
}

/* Why a sheet is no adjacency matrix, or NULL. `row` is the first to blame. */
static const char *matrix_flaw(const struct sheet *sheet, const struct symbols *symbols,
                               size_t *row)
{
    const size_t one = symbols_find(symbols, "1", 1), zero = symbols_find(symbols, "0", 1);
    *row = 0;
    if (sheet->rows != sheet->columns)
        return "is square";
    for (; *row < sheet->rows; ++*row) {
        for (size_t column = 0; column < sheet->columns; column++) {
            const uint8_t cell = *sheet_cell(sheet, *row, column);
            if (cell != zero && (cell != one || column == *row))
                return "has 0 or 1 in every cell, and 0 on its diagonal";
            if (column < *row && cell != *sheet_cell(sheet, column, *row))
                return "is symmetric, since jumps go both ways";
        }
    }
    return NULL;
}

static bool write_matrix(struct lines *peg, const struct rows *rows, const struct sheet *sheet,
                         const struct symbols *symbols, struct fault *fault)
{
    size_t row;
    const char *flaw = matrix_flaw(sheet, symbols, &row);
    if (flaw)
        return reject_at(fault, rows->lines.at[row].number, "an adjacency matrix %s", flaw);
    if (rows->column_letters || (rows->labels != LABELS_NONE && rows->labels != LABELS_FROM_0))
        return reject(fault, "the vertices are named 0, 1 and so on, which the labels of this "
                             "matrix contradict; remove them");
    struct text holes;
    text_open(&holes);
    for (row = 0; row < sheet->rows; row++)
        fprintf(holes.out, " %zu", row);
    lines_add(peg, 1, "holes%s", text_close(&holes));
    free(holes.bytes);
    lines_add(peg, 1, "edges");
    const size_t one = symbols_find(symbols, "1", 1);
    for (row = 0; row < sheet->rows; row++)
        for (size_t column = row + 1; column < sheet->columns; column++)
            if (*sheet_cell(sheet, row, column) == one)
                lines_add(peg, rows->lines.at[row].number, "%zu %zu", row, column);
    return true;
}

bool import_adjacency(struct lines *peg, struct lines *passed, struct lines block,
                      struct fault *fault)
{
    struct symbols symbols;
    struct picture matrix = {0};
    const bool read =
        symbols_init(&symbols, "10", fault) &&
        rows_find(&matrix.rows, block, &(struct row_rules){.alphabet = symbols_alphabet(&symbols)},
                  fault) &&
        (matrix.rows.lines.count || reject(fault, "holds no matrix of 0 and 1")) &&
        tokens_read(&matrix, &symbols, LAYOUT_LEFT, fault) &&
        write_matrix(peg, &matrix.rows, &matrix.tokens, &symbols, fault);
    lines_append(passed, matrix.rows.passed);
    picture_clear(&matrix);
    return read;
}

bool check_not_edges(struct lines rows, struct fault *fault)
{
    bool beyond_1 = false;
    size_t pairs = 0, first = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const char *at = rows.at[i].text;
        int64_t from, to;
        take_any(&at, gaps);
        if (!take_integer(&at, &from))
            continue;
        take_any(&at, gaps);
        if (from < 0 || !is_digit(*at) || (*at == '0' && is_digit(at[1])) ||
            !take_integer(&at, &to))
            return true;
        take_any(&at, gaps);
        if (*at && *at != '{')
            return true;
        beyond_1 |= (from > 1 || to > 1) && to < SHORTEST_ROW; /* or it is a label and a row */
        first = pairs++ ? first : rows.at[i].number;
    }
    return !beyond_1 || pairs < 2 ||
           reject_at(
               fault, first,
               "these pairs of numbers may be edges or coordinates. Read a graph with --as "
               "edges, a picture two cells wide with --as picture, and several with --as pack");
}

bool check_not_adjacency(const struct sheet *tokens, const struct symbols *symbols,
                         struct fault *fault)
{
    size_t row;
    return tokens->rows < FEWEST_VERTICES || matrix_flaw(tokens, symbols, &row) ||
           reject(fault, "this may be the adjacency matrix of a graph; say which it is with --as "
                         "adjacency or --as picture");
}
