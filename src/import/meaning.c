/* The third stage of reading a picture: which symbol is a peg, an empty hole and no hole. */
#include "import/picture.h"
#include "kernel/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CORNERS = 4, MOST_CANDIDATES = 6, PEGS_OF_A_GAME = 8 };

/* How well the symbol for no hole sits in the picture. */
enum fit { FIT_NO_CORNER, FIT_SOME_CORNER, FIT_OUTLINE };

struct candidate {
    struct reading reading;
    bool usual, playable, mostly_pegs;
    enum fit fit;
    size_t pegs;
};

struct choice {
    const struct sheet *tokens;
    const struct symbols *symbols;
    const struct style *style;
    uint8_t used[ROLE_COUNT]; /* the symbols in the picture, then blanks */
    size_t count;
    struct candidate candidates[MOST_CANDIDATES];
    struct fault *fault;
};

static const int64_t compass[][2] = {{0, 1},  {1, 0},  {0, -1},  {-1, 0}, {1, 1},
                                     {1, -1}, {-1, 1}, {-1, -1}, {0, 2},  {0, -2}};
enum { ORTHOGONAL_WAYS = 4, ALL_WAYS = 8, STAGGERED_WAYS = COUNT_OF(compass) };

/* Blanks the empty holes that a chain of empty holes and blanks joins to the edge. */
static void blank_the_outside(struct sheet *marks)
{
    const size_t cells = marks->rows * marks->columns;
    uint32_t *queue = allocate(cells + 1, sizeof *queue);
    size_t queued = 0;
    for (size_t next = 0; next < cells + queued; next++) {
        const size_t cell = next < cells ? next : queue[next - cells];
        const int64_t row = (int64_t)(cell / marks->columns);
        const int64_t column = (int64_t)(cell % marks->columns);
        for (size_t way = 0; way < ORTHOGONAL_WAYS; way++) {
            const int64_t y = row + compass[way][0], x = column + compass[way][1];
            const uint8_t neighbour = sheet_get(marks, y, x);
            const bool spreads = next < cells ? marks->cells[cell] == MARK_EMPTY && !neighbour
                                              : neighbour == MARK_EMPTY;
            if (spreads) {
                queue[queued] =
                    (uint32_t)(next < cells ? cell : (size_t)y * marks->columns + (size_t)x);
                marks->cells[queue[queued++]] = 0;
            }
        }
    }
    free(queue);
}

struct sheet apply_reading(const struct sheet *tokens, const struct symbols *symbols,
                           struct reading reading)
{
    uint8_t mark_of[MAX_SYMBOLS] = {[SYMBOL_FREE] = MARK_FREE};
    for (size_t symbol = SYMBOL_FREE + 1; symbol < symbols->count; symbol++)
        mark_of[symbol] = symbols->at[symbol].usual == AS_PEG ? MARK_PEG : MARK_EMPTY;
    mark_of[reading.symbol[ROLE_NONE]] = 0;
    if (reading.symbol[ROLE_EMPTY] != SYMBOL_BLANK || reading.encloses)
        mark_of[reading.symbol[ROLE_EMPTY]] = MARK_EMPTY;
    if (reading.symbol[ROLE_PEG] != SYMBOL_BLANK)
        mark_of[reading.symbol[ROLE_PEG]] = MARK_PEG;

    const size_t cells = tokens->rows * tokens->columns;
    struct sheet marks = {tokens->rows, tokens->columns, allocate(cells + 1, 1)};
    for (size_t cell = 0; cell < cells; cell++)
        marks.cells[cell] = mark_of[tokens->cells[cell]];
    if (reading.encloses)
        blank_the_outside(&marks);
    return marks;
}

static bool has_jump(const struct sheet *marks, enum lattice lattice)
{
    const size_t ways = sheet_is_staggered(marks) ? STAGGERED_WAYS
                        : lattice == LATTICE_ORTHOGONAL && !sheet_is_triangle(marks)
                            ? ORTHOGONAL_WAYS
                            : ALL_WAYS;
    for (int64_t row = 0; row < (int64_t)marks->rows; row++)
        for (int64_t column = 0; column < (int64_t)marks->columns; column++)
            for (size_t way = 0; way < ways && sheet_get(marks, row, column) == MARK_PEG; way++) {
                const int64_t *step = compass[way];
                if (sheet_get(marks, row + step[0], column + step[1]) == MARK_PEG &&
                    sheet_get(marks, row + 2 * step[0], column + 2 * step[1]) == MARK_EMPTY)
                    return true;
            }
    return false;
}

static size_t corners_with(const struct sheet *tokens, uint8_t symbol)
{
    size_t count = 0;
    for (size_t corner = 0; corner < CORNERS; corner++)
        count += *sheet_cell(tokens, corner / 2 * (tokens->rows - 1),
                             corner % 2 * (tokens->columns - 1)) == symbol;
    return count;
}

static bool is_usual(const struct choice *choice, struct reading reading, enum role role)
{
    const uint8_t symbol = reading.symbol[role];
    return symbol == SYMBOL_BLANK || choice->symbols->at[symbol].usual >> role & 1;
}

static struct candidate weigh_up(const struct choice *choice, struct reading reading)
{
    struct sheet marks = apply_reading(choice->tokens, choice->symbols, reading);
    struct candidate candidate = {reading, .pegs = sheet_count(&marks, MARK_PEG)};
    candidate.playable = has_jump(&marks, choice->style->lattice);
    candidate.mostly_pegs = candidate.pegs > sheet_count(&marks, MARK_EMPTY);
    const uint8_t padding = reading.symbol[ROLE_NONE];
    const size_t corners = padding == SYMBOL_BLANK ? 0 : corners_with(choice->tokens, padding);
    if (corners)
        candidate.fit =
            corners == CORNERS || sheet_is_triangle(&marks) ? FIT_OUTLINE : FIT_SOME_CORNER;
    sheet_clear(&marks);

    /* Any mark will do as padding if it fills the corners round an ordinary game. */
    const bool pads = corners == CORNERS && candidate.playable && candidate.mostly_pegs;
    candidate.usual = is_usual(choice, reading, ROLE_PEG) &&
                      is_usual(choice, reading, ROLE_EMPTY) &&
                      (is_usual(choice, reading, ROLE_NONE) || pads);
    return candidate;
}

/* With two symbols and no empty hole, the second must be one that never means an empty hole. */
static bool is_possible(const struct symbols *symbols, struct reading reading)
{
    const uint8_t *symbol = reading.symbol;
    for (size_t role = 0; role < ROLE_COUNT; role++)
        if (symbol[role] != SYMBOL_BLANK && !(symbols->at[symbol[role]].possible >> role & 1))
            return false;
    return symbol[ROLE_PEG] != SYMBOL_BLANK &&
           (symbol[ROLE_EMPTY] != SYMBOL_BLANK || symbol[ROLE_NONE] == SYMBOL_BLANK ||
            symbols->at[symbol[ROLE_NONE]].usual == AS_NONE);
}

static void list_candidates(struct choice *choice)
{
    static const uint8_t orders[][ROLE_COUNT] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                                 {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        struct reading reading = {0};
        for (size_t role = 0; role < ROLE_COUNT; role++)
            reading.symbol[role] = choice->used[orders[i][role]];
        const bool repeat = choice->used[1] == SYMBOL_BLANK && i > 0;
        if (!repeat && is_possible(choice->symbols, reading))
            choice->candidates[choice->count++] = weigh_up(choice, reading);
    }
}

static struct label symbol_label(const struct choice *choice, uint8_t symbol)
{
    const char *text = choice->symbols->at[symbol].text;
    return quote_symbol(text, strlen(text));
}

static bool find_used(struct choice *choice)
{
    size_t count = 0;
    for (size_t cell = 0; cell < choice->tokens->rows * choice->tokens->columns; cell++) {
        const uint8_t symbol = choice->tokens->cells[cell];
        if (symbol == SYMBOL_BLANK || memchr(choice->used, symbol, count))
            continue;
        if (count == ROLE_COUNT)
            return reject(choice->fault,
                          "this picture has the marks %s, %s, %s and %s, but only three can have a "
                          "meaning: a peg, an empty hole and no hole",
                          symbol_label(choice, choice->used[0]).text,
                          symbol_label(choice, choice->used[1]).text,
                          symbol_label(choice, choice->used[2]).text,
                          symbol_label(choice, symbol).text);
        choice->used[count++] = symbol;
    }
    return true;
}

static bool ambiguous(const struct choice *choice, const char *cause, struct reading first,
                      struct reading second)
{
    const struct label one = reading_option(choice->symbols, first);
    const struct label other = reading_option(choice->symbols, second);
    if (strcmp(one.text, other.text) == 0)
        return reject(choice->fault, "%s; say which is meant with %s", cause, one.text);
    return reject(choice->fault,
                  "%s; say which is meant with %s or %s (a peg, an empty hole, no hole)", cause,
                  one.text, other.text);
}

static int merit(const struct candidate *candidate)
{
    return (FIT_OUTLINE + 1) * 2 * candidate->usual + 2 * (int)candidate->fit + candidate->playable;
}

/* Why another reading makes so much sense that the best cannot be trusted, or NULL. */
static const char *rivalry(const struct candidate *best, const struct candidate *rival)
{
    const uint8_t *symbol = best->reading.symbol;
    if (symbol[ROLE_NONE] != SYMBOL_BLANK && best->fit == FIT_NO_CORNER &&
        rival->fit == FIT_OUTLINE && rival->playable)
        return "the mark that usually means no hole is in no corner, while another fills them";
    if (merit(rival) == merit(best))
        return "these marks have no one usual meaning, and two readings fit the picture";
    if (!best->playable && rival->playable && rival->mostly_pegs && rival->fit >= best->fit &&
        symbol[ROLE_EMPTY] != SYMBOL_BLANK)
        return "with the usual meaning of these marks no jump can be made, while another meaning "
               "gives an ordinary game";
    return NULL;
}

static bool check_rivals(const struct choice *choice, const struct candidate *best)
{
    const struct candidate *strongest = NULL;
    for (size_t i = 0; i < choice->count; i++) {
        const struct candidate *rival = &choice->candidates[i];
        if (rival != best && rivalry(best, rival) && (!strongest || rival->fit > strongest->fit))
            strongest = rival;
    }
    return !strongest ||
           ambiguous(choice, rivalry(best, strongest), best->reading, strongest->reading);
}

static bool pegs_reach_every_side(const struct sheet *marks)
{
    struct sheet pegs = {marks->rows, marks->columns,
                         duplicate(marks->cells, marks->rows * marks->columns + 1, 1)};
    for (size_t cell = 0; cell < pegs.rows * pegs.columns; cell++)
        pegs.cells[cell] = pegs.cells[cell] == MARK_PEG;
    sheet_trim(&pegs, false);
    const bool reach = pegs.columns == marks->columns && sheet_extent(&pegs, 0).count &&
                       sheet_extent(&pegs, pegs.rows - 1).count;
    sheet_clear(&pegs);
    return reach;
}

/* In ..xxx.. the dots may be empty holes of a rectangle, or padding round a cross. */
static bool check_padding(const struct choice *choice, const struct candidate *best)
{
    struct reading padded = best->reading;
    const uint8_t empty = padded.symbol[ROLE_EMPTY];
    if (padded.symbol[ROLE_NONE] != SYMBOL_BLANK || empty == SYMBOL_BLANK ||
        sheet_count(choice->tokens, SYMBOL_BLANK) ||
        (best->pegs < PEGS_OF_A_GAME && !choice->style->has_vacancy))
        return true;
    padded.symbol[ROLE_NONE] = empty;
    padded.encloses = true;
    struct sheet marks = apply_reading(choice->tokens, choice->symbols, padded);
    const size_t inner = sheet_count(&marks, MARK_EMPTY);
    const bool outlined = corners_with(choice->tokens, empty) == CORNERS &&
                          ((best->mostly_pegs && pegs_reach_every_side(&marks)) ||
                           (inner && inner * PEGS_OF_A_GAME <= best->pegs));
    const bool doubtful = outlined || (sheet_is_triangle(&marks) && inner);
    sheet_clear(&marks);
    return !doubtful ||
           ambiguous(choice,
                     "the mark in the corners may be empty holes, or padding wherever it reaches "
                     "the edge",
                     best->reading, padded);
}

/* A row of nothing but padding is as long as the row below it. */
static bool has_banner(const struct sheet *tokens, uint8_t padding)
{
    const struct sheet top = {1, tokens->columns, tokens->cells};
    const struct extent extent = sheet_extent(tokens, 0);
    return tokens->rows > 1 && sheet_count(&top, padding) == extent.count &&
           extent.last != sheet_extent(tokens, 1).last;
}

/* A comment such as #xxx would pass for a row, unless padding makes every row as long. */
static bool check_hashes(const struct choice *choice, struct reading reading)
{
    const struct sheet *tokens = choice->tokens;
    const uint8_t hash = reading.symbol[ROLE_NONE];
    if (hash != symbols_find(choice->symbols, "#", 1))
        return true;
    const size_t hashes = sheet_count(tokens, hash), blanks = sheet_count(tokens, SYMBOL_BLANK);
    for (size_t row = 0; row < tokens->rows; row++) {
        const struct extent extent = sheet_extent(tokens, row);
        const bool closes = *sheet_cell(tokens, row, extent.last) == hash;
        const bool is_banner =
            (blanks && hashes <= 1U + closes) || (row == 0 && has_banner(tokens, hash));
        if (*sheet_cell(tokens, row, extent.first) == hash &&
            (is_banner || (!closes && extent.last + 1 < tokens->columns)))
            return reject(choice->fault,
                          "row %zu begins with #, which may be a missing hole or begin a comment; "
                          "delete it if it is a comment, or else use %s",
                          row + 1, reading_option(choice->symbols, reading).text);
    }
    return true;
}

/* Programs often keep a board's rows end to end: those of a square, or of a well-known board. */
static bool check_flat(const struct choice *choice, struct reading reading)
{
    enum { TRIANGLE = 15, ENGLISH = 33, FRENCH = 37, SMALLEST_SQUARE = 25 };
    const size_t cells = choice->tokens->columns, side = (size_t)lround(sqrt((double)cells));
    const bool is_square = side * side == cells && cells > PEGS_OF_A_GAME &&
                           (reading.symbol[ROLE_NONE] != SYMBOL_BLANK || cells >= SMALLEST_SQUARE);
    return choice->tokens->rows > 1 ||
           !(is_square || cells == TRIANGLE || cells == ENGLISH || cells == FRENCH) ||
           reject(choice->fault,
                  "this one row may be several rows end to end; put each on a line of its own, or "
                  "confirm it with %s",
                  reading_option(choice->symbols, reading).text);
}

/* A mark that need not mean a missing hole may as well show the goal or be a label, if it is in no
 * corner or is there only once. */
static bool check_stray_mark(const struct choice *choice, const struct candidate *best)
{
    const uint8_t padding = best->reading.symbol[ROLE_NONE];
    return padding == SYMBOL_BLANK ||
           (best->fit != FIT_NO_CORNER && sheet_count(choice->tokens, padding) > 1) ||
           choice->symbols->at[padding].usual == AS_NONE ||
           reject(choice->fault,
                  "%s does not fill the corners, so it may not be a missing hole; if it is, "
                  "confirm that with %s",
                  symbol_label(choice, padding).text,
                  reading_option(choice->symbols, best->reading).text);
}

static bool check_game(const struct choice *choice, const struct candidate *best)
{
    struct reading reading = best->reading;
    if (choice->style->has_vacancy || best->playable)
        return true;
    if (reading.symbol[ROLE_EMPTY] == SYMBOL_BLANK) {
        reading.symbol[ROLE_EMPTY] = reading.symbol[ROLE_NONE];
        reading.symbol[ROLE_NONE] = SYMBOL_BLANK;
        return reject(choice->fault,
                      "no hole is empty, since %s means no hole. Mark the vacancy with a dot or "
                      "name it with --vacancy; or, if %s means an empty hole, use %s",
                      reading.symbol[ROLE_EMPTY]
                          ? symbol_label(choice, reading.symbol[ROLE_EMPTY]).text
                          : "a blank",
                      reading.symbol[ROLE_EMPTY] ? "that mark" : "a blank among the pegs",
                      reading_option(choice->symbols, reading).text);
    }
    /* A few pegs that cannot move are a fair question, if nothing else can be meant. One is more
     * likely the vacancy among dots, or a goal. */
    const struct symbol *peg = &choice->symbols->at[reading.symbol[ROLE_PEG]];
    const bool is_plain = best->usual && (peg->usual == AS_PEG || is_digit(*peg->text)) &&
                          !(choice->symbols->at[reading.symbol[ROLE_NONE]].usual & AS_EMPTY);
    return (is_plain && best->pegs > 1 && best->pegs < PEGS_OF_A_GAME) ||
           reject(choice->fault,
                  "no jump can be made as this picture reads, which suggests that it was misread; "
                  "name a peg, an empty hole and no hole with --symbols, or confirm it with %s",
                  reading_option(choice->symbols, reading).text);
}

bool choose_reading(struct style *style, const struct sheet *tokens, struct fault *fault)
{
    const struct symbols *symbols = &style->symbols;
    struct reading *reading = &style->symbols.reading;
    if (sheet_count(tokens, SYMBOL_FREE))
        return reject(fault,
                      "? marks a hole that the goal leaves free, and has no place in a start");
    if (symbols->given)
        return true;
    struct choice choice = {tokens, symbols, style, .fault = fault};
    if (!find_used(&choice))
        return false;
    static const char clean[ROLE_COUNT] = {MARK_PEG, MARK_EMPTY, MARK_PADDING};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        reading->symbol[role] = (uint8_t)symbols_find(symbols, &clean[role], 1);
    bool is_clean = style->keyed;
    for (size_t i = 0; i < ROLE_COUNT; i++)
        is_clean &= !choice.used[i] || memchr(reading->symbol, choice.used[i], ROLE_COUNT);
    if (is_clean)
        return true;

    list_candidates(&choice);
    if (!choice.count && !choice.used[1] && style->has_vacancy) {
        *reading = (struct reading){.symbol = {choice.used[0]}};
        return true;
    }
    if (!choice.count)
        return reject(fault, "the marks of this picture have no usual meaning together, or none is "
                             "a peg; name a peg, an empty hole and no hole with --symbols");
    const struct candidate *best = choice.candidates;
    for (size_t i = 1; i < choice.count; i++)
        best = merit(&choice.candidates[i]) > merit(best) ? &choice.candidates[i] : best;
    *reading = best->reading;
    return check_flat(&choice, best->reading) && check_rivals(&choice, best) &&
           check_padding(&choice, best) && check_hashes(&choice, best->reading) &&
           check_stray_mark(&choice, best) && check_game(&choice, best);
}
