#include "import/weighting.h"

#include "import/rows.h"
#include "kernel/memory.h"
#include "problem/expression.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The weights hold the tops of the fractions until all the bottoms are known. */
struct weigher {
    const struct puzzle *puzzle;
    const struct problem *problem; /* as it is shown */
    struct weighting *weighting;
    mpz_t *bottoms;
    struct fault *fault;
};

static bool give_weight(struct weigher *in, const int64_t *place, const char *text)
{
    struct weights *weights = &in->weighting->weights;
    const size_t known = weights->places.count;
    if (known == MAX_HOLES)
        return reject(in->fault, "there are more weights than the limit of %d", MAX_HOLES);
    struct zphi *top = weights_add(weights, place);
    if (!top)
        return reject(in->fault, "%s is given two weights", place_label(in->problem, place).text);
    struct fraction value;
    fraction_init(&value);
    const bool parsed = expression_parse(&value, text, in->fault);
    zphi_set(top, &value.top);
    in->bottoms = grow(in->bottoms, known, sizeof *in->bottoms);
    mpz_init_set(in->bottoms[known], value.bottom);
    mpz_lcm(in->weighting->scale, in->weighting->scale, value.bottom);
    fraction_clear(&value);
    if (!parsed)
        return blame(in->fault,
                     label_of("the weight of %s", place_label(in->problem, place).text).text);
    if (in->problem->is_army && zphi_sign(top) < 0)
        return reject(in->fault, "an army may leave any soldier out, so no weight can be negative");
    return within_digits(in->weighting->scale, in->fault);
}

static void clear_fractions(struct weigher *in, bool scales)
{
    struct weights *weights = &in->weighting->weights;
    for (size_t i = 0; i < weights->places.count; i++) {
        if (scales) {
            mpz_divexact(in->bottoms[i], in->weighting->scale, in->bottoms[i]);
            mpz_mul(weights->values[i].whole, weights->values[i].whole, in->bottoms[i]);
            mpz_mul(weights->values[i].phi, weights->values[i].phi, in->bottoms[i]);
        }
        mpz_clear(in->bottoms[i]);
    }
    free(in->bottoms);
}

static bool is_null(const char *cell)
{
    static const char *const nulls[] = {"none", "null", "nan"};
    return take_choice(&cell, nulls, COUNT_OF(nulls)) < COUNT_OF(nulls);
}

/* Such as a dot, which stands for no hole, or on a hole for 0. */
static bool is_filler(const char *cell)
{
    return !cell[strspn(cell, ".-_#")] || is_null(cell);
}

static size_t weight_mark_bytes(const void *context, const char *at)
{
    (void)context;
    if (is_letter(*at) && is_null(at))
        return strncasecmp(at, "nan", 3) == 0 ? 3 : 4;
    return *at == '_' ? 1 : expression_piece(at);
}

/* The cells of one row of the file that are not blank. */
struct cells {
    char **at;
    size_t count, numbers;
};

static bool split_cells(struct cells *cells, char *text, char separator, struct fault *fault)
{
    cells->count = cells->numbers = 0;
    for (char *cell; (cell = next_cell(&text, separator));) {
        if (!*cell || strcmp(cell, "|") == 0)
            continue;
        if (cells->count == MAX_GRID_CELLS)
            return reject(fault, "a row has more cells than the limit of %d", MAX_GRID_CELLS);
        cells->at = grow(cells->at, cells->count, sizeof *cells->at);
        cells->at[cells->count++] = cell;
        cells->numbers += !is_filler(cell);
    }
    return true;
}

/* A row that is as wide as the board has a cell for each column, hole or not. */
static bool weigh_columns(struct weigher *in, const struct cells *cells, uint32_t first_cell)
{
    for (size_t i = 0; i < cells->count; i++) {
        const int64_t hole = in->problem->board.hole_at[first_cell + i];
        if (is_filler(cells->at[i]) ||
            (hole == NO_HOLE && !cells->at[i][strspn(cells->at[i], "0.,")]))
            continue;
        if (hole == NO_HOLE)
            return reject(in->fault, "the weight %s in column %zu is on no hole",
                          quote_word(cells->at[i]).text, i + 1);
        if (!give_weight(in, &hole, cells->at[i]))
            return false;
    }
    return true;
}

/* Any other has a cell, or else a number, for each of these holes. */
static bool weigh_in_order(struct weigher *in, const struct cells *cells, struct range holes)
{
    const struct board *board = &in->problem->board;
    const size_t count = (size_t)(holes.high - holes.low + 1);
    if (cells->count != count && cells->numbers != count)
        return reject(in->fault, "found %zu weights for the %zu holes from %s to %s",
                      cells->numbers, count, board_hole_name(board, (uint32_t)holes.low),
                      board_hole_name(board, (uint32_t)holes.high));
    int64_t hole = holes.low;
    for (size_t i = 0; i < cells->count; i++) {
        if (!is_filler(cells->at[i]) && !give_weight(in, &hole, cells->at[i]))
            return false;
        hole += !is_filler(cells->at[i]) || cells->count == count;
    }
    return true;
}

/* The holes of the row that this hole begins. A graph is one row. */
static struct range row_from(const struct board *board, int64_t hole)
{
    struct range holes = {hole, hole};
    const uint32_t columns = board->grid.columns;
    while (holes.high + 1 < board->hole_count &&
           (board->kind != BOARD_GRID ||
            board->cell_of[holes.high + 1] / columns == board->cell_of[hole] / columns))
        holes.high++;
    return holes;
}

static bool weigh_row(struct weigher *in, const struct cells *cells, bool alone, int64_t *next_hole)
{
    const struct board *board = &in->problem->board;
    if (*next_hole == board->hole_count)
        return reject(in->fault, "there are more rows of weights than the board has rows of holes");
    const bool all = alone && cells->count == board->hole_count;
    const struct range holes =
        all ? (struct range){0, board->hole_count - 1} : row_from(board, *next_hole);
    *next_hole = holes.high + 1;
    const uint32_t columns = board->grid.columns;
    if (!all && board->kind == BOARD_GRID && cells->count == columns)
        return weigh_columns(in, cells, board->cell_of[holes.low] / columns * columns);
    return weigh_in_order(in, cells, holes);
}

static bool read_grid(struct weigher *in, struct lines lines)
{
    const struct row_rules rules = {{weight_mark_bytes, NULL}, .keeps_gaps = true, .is_one = true};
    const struct board *board = &in->problem->board;
    struct rows rows;
    struct cells cells = {0};
    int64_t next_hole = 0;
    bool read = rows_find(&rows, lines, &rules, in->fault);
    if (read && rows.labels == LABELS_UPWARD && in->puzzle->naming != NAMING_CHESS &&
        !in->puzzle->counts_upward)
        read = reject(in->fault, "these labels count the rows upward, and the board's do not; use "
                                 "--names chess, or remove them");
    const char separator = rows_separator(rows.lines);
    for (size_t i = 0; read && i < rows.lines.count; i++) {
        read = split_cells(&cells, rows.lines.at[i].text, separator, in->fault) &&
               (!cells.count || weigh_row(in, &cells, rows.lines.count == 1, &next_hole));
        in->fault->line = rows.lines.at[i].number;
        free(cells.at);
        cells.at = NULL;
    }
    rows_clear(&rows);
    return read &&
           (next_hole == board->hole_count ||
            reject(in->fault,
                   "has no weights for the holes from %s on. Give a row of numbers for each "
                   "row of holes, or a hole and its weight on each line, or \"golden HOLE\"",
                   board_hole_name(board, (uint32_t)next_hole)));
}

static bool read_place_name(const struct weigher *in, const char **at, int64_t *place)
{
    return puzzle_names_are_clear(in->puzzle, in->fault) &&
           parse_place(at, &in->puzzle->problem, in->puzzle->naming, place, in->fault);
}

/* Whether the line gives a place and then its weight. Where holes have numbers for names, a row of
 * weights could begin with one, but it is longer. */
static bool is_pair(const struct puzzle *puzzle, const char *text)
{
    const struct problem *problem = &puzzle->problem;
    int64_t place[MAX_DIMENSION];
    take_any(&text, "{\"'");
    const bool numbered = !problem->is_army && (is_digit(*text) || *text == '-');
    if (!parse_place(&text, problem, puzzle->naming, place, &(struct fault){0}))
        return false;
    take_any(&text, "\"'");
    if (*text == '=' || *text == ':')
        return true;
    take_any(&text, ",;\"'");
    return (expression_piece(text) || *text == '(' || *text == '+') &&
           !(numbered && strpbrk(text, " \t,;"));
}

/* Several pairs on a line are parted by a comma or a semicolon, before the next = or colon. */
static char *cut_pair(char *weight)
{
    char *sign = strpbrk(weight, "=:"), *cut = NULL;
    size_t depth = 0;
    for (char *at = weight; sign && at < sign; at++) {
        depth += (size_t)(*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        cut = depth == 0 && (*at == ',' || *at == ';') ? at : cut;
    }
    char *rest = cut ? cut + 1 : weight + strlen(weight);
    if (cut)
        *cut = '\0';
    trim_off(weight, " \t,;\"'}");
    return rest;
}

static bool read_pairs(struct weigher *in, char *text)
{
    for (const char *at = text; take_any(&at, "{}\"',;"), *at;) {
        int64_t place[MAX_DIMENSION];
        if (!read_place_name(in, &at, place))
            return false;
        take_any(&at, "\"'=:,;");
        char *weight = text + (at - text);
        at = cut_pair(weight);
        if (!give_weight(in, place, weight))
            return false;
    }
    return true;
}

static bool takes_tails(const struct weigher *in, const char **at)
{
    return in->problem->is_army && take(at, "tails");
}

static bool read_tails(struct weigher *in, char *text)
{
    if (in->weighting->has_tails)
        return reject(in->fault, "the tails are given twice");
    in->weighting->has_tails = true;
    return ratios_parse(&in->weighting->tails, text, in->fault);
}

static bool read_list(struct weigher *in, struct lines lines)
{
    for (size_t i = 0; i < lines.count; i++) {
        cut_comment(lines.at[i].text);
        char *text = lines.at[i].text;
        const char *at = text;
        if (takes_tails(in, &at) ? !read_tails(in, text + (at - text)) : !read_pairs(in, text))
            return blame_line(in->fault, lines.at[i].number);
    }
    return true;
}

/* With no place, about the army's one target or the goal's one peg. */
static bool read_golden_centre(struct weigher *in, const char *at)
{
    const struct problem *problem = in->problem;
    int64_t *centre = in->weighting->centre;
    in->weighting->is_golden = true;
    if (*at)
        return read_place_name(in, &at, centre) &&
               (!*at || expected(at, "only one centre", in->fault));
    if (problem->is_army ? problem->army.targets.count != 1
                         : board_count(&problem->board, problem->goal, MARK_PEG) != 1)
        return reject(in->fault, "\"golden\" needs a centre, as the goal has no single peg");
    if (problem->is_army)
        memcpy(centre, set_key(&problem->army.targets, 0),
               problem->army.dimension * sizeof *centre);
    else
        *centre = (const char *)memchr(problem->goal, MARK_PEG, problem->board.hole_count) -
                  problem->goal;
    return true;
}

/* The first line that could be no title shows the form. */
static bool read_weighting_lines(struct weigher *in, struct lines lines)
{
    size_t content = 0;
    for (size_t i = 0; i < lines.count; i++)
        content += *skip_blanks(lines.at[i].text) && !is_comment(lines.at[i].text);
    for (size_t i = 0; i < lines.count; i++) {
        const char *at = lines.at[i].text;
        if (content == 1 && take(&at, "golden")) {
            cut_comment(lines.at[i].text);
            return read_golden_centre(in, at);
        }
        if (is_pair(in->puzzle, at) || takes_tails(in, &at))
            return read_list(in, (struct lines){lines.at + i, lines.count - i});
        take_any(&at, ",;|[(\"");
        if (!in->problem->is_army && expression_piece(at))
            break;
        if (is_letter(*at) && is_digit(at[1]) &&
            expression_piece(skip_blanks(at + strcspn(at, " \t"))))
            return read_list(in, (struct lines){lines.at + i, lines.count - i});
    }
    if (in->problem->is_army)
        return reject(in->fault, "an army's weights are \"golden CELL\", or a cell and its weight "
                                 "on each line, such as \"(1,0) 3\"");
    return read_grid(in, lines);
}

bool weighting_parse(struct weighting *weighting, const struct puzzle *puzzle, const char *bytes,
                     size_t size, struct fault *fault)
{
    *weighting = (struct weighting){0};
    const struct problem shown = puzzle_shown(puzzle);
    weights_init(&weighting->weights, &puzzle->problem);
    tails_init(&weighting->tails, &puzzle->problem);
    mpz_init_set_ui(weighting->scale, 1);
    struct weigher in = {puzzle, &shown, weighting, .fault = fault};
    struct lines lines;
    const bool parsed = lines_read(&lines, bytes, size, fault) && read_weighting_lines(&in, lines);
    clear_fractions(&in, parsed);
    lines_clear(&lines);
    return parsed && (!weighting->has_tails || tails_enclose(&weighting->tails, &weighting->weights,
                                                             &puzzle->problem, fault));
}

void weighting_clear(struct weighting *weighting)
{
    weights_clear(&weighting->weights);
    tails_clear(&weighting->tails);
    mpz_clear(weighting->scale);
}
