#include "import/account.h"

#include "base/utf8.h"
#include "import/symbols.h"
#include "problem/places.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_QUOTE = 60, LONGEST_COUNT = 2, YEAR_DIGITS = 4, SHORTEST_KEYWORD = 4 };

/* What a word may be a sign of. */
enum {
    GOAL = 1 << 0,
    ENDING = 1 << 1, /* a goal too, beside a place or a count */
    PLACE = 1 << 2,
    ONE = 1 << 3, /* as in "the goal is one peg", which is the default */
    JUMP = 1 << 4,
    RULE = 1 << 5, /* a kind of jump, beside a word for a jump */
    HOLE = 1 << 6,
    KIND = 1 << 7,
    DENIAL = 1 << 8,
    PEG = 1 << 9,
    COUNT = 1 << 10, /* a small number other than 1 */
    UNDOING = 1 << 11,
};

static const char numerals[] = "two three four five six seven eight nine ten";

static const struct {
    unsigned signs;
    const char *words;
} lexicon[] = {
    {GOAL, "goal* target* objective* finish* aim must should stuck complement* reverse* fool*"},
    {ENDING, "end ends ending last final* leave* leaving left remain* win wins winning keep* "
             "surviv* reach* stop* most fewest reduc*"},
    {PLACE, "in on at to into onto where same corner* row column position many few possible"},
    {COUNT, numerals},
    {ONE, "one single any anywhere"},
    {PEG, "peg pegs marble* stone* pin pins piece* man men"},
    {JUMP, "jump jumps hop hops capture*"},
    {RULE, "only may can cannot also allow* forbid* both any all over up down triangle* king*"},
    {HOLE, "centre center central middle"},
    {KIND, "torus toroidal wrap* cylind* knight* directions directed slant* backward* "
           "neighbo*"},
    {UNDOING, "unjump*"},
    {DENIAL, "no not without never"},
};

static const char descriptive[] =
    "name names title subtitle id uuid slug key label caption heading author* at by on email "
    "creator designer credit* source url link date created updated exported time year version "
    "revision license licence copyright description desc comment* note notes hint tags category "
    "group pack difficulty rating level stage number no index theme colour color meta* info schema "
    "dtype solitaire puzzle problem game board legend figure fig example";
static const char sizes[] = "size n width w height h rows cols columns";

struct label quote_line(const char *text)
{
    text = skip_blanks(text);
    size_t length = 0;
    while (length < LONGEST_QUOTE && text[length])
        length += character_at(text + length).bytes;
    const char *quote = *text == '"' ? "" : "\"";
    return label_of("%s%.*s%s%s", quote, (int)length, text, text[length] ? "..." : "", quote);
}

/* The length of the number or the word at `at`, which ends before a capital as in pegsLeft. */
static size_t word_length(const char *at)
{
    if (is_digit(*at))
        return strspn(at, "0123456789");
    size_t length = 0;
    while (is_letter(at[length]) && !(length && islower((unsigned char)at[length - 1]) &&
                                      isupper((unsigned char)at[length])))
        length++;
    return length;
}

static unsigned signs_of_word(const char *word, size_t length)
{
    if (is_digit(*word))
        return length == 1 && *word == '1' ? ONE : length <= LONGEST_COUNT ? COUNT : 0;
    unsigned signs = 0;
    for (size_t i = 0; i < COUNT_OF(lexicon); i++)
        signs |= is_among(word, length, lexicon[i].words) ? lexicon[i].signs : 0;
    return signs;
}

/* Whether the word is, or is a slip for, the name of other jumps than the problem has. */
static bool names_other_jumps(const char *word, size_t length, const struct problem *problem)
{
    static const char *const names[] = {"orthogonal", "diagonal", "triangular"};
    const enum lattice lattice =
        problem->is_army ? problem->army.lattice : problem->board.grid.lattice;
    const char *name = is_among(word, length, "hex hexagonal*") ? names[2]
                       : is_among(word, length, "diag")
                           ? names[1]
                           : nearest_choice(word, length, names, COUNT_OF(names));
    return name && strcmp(name, lattice_names[lattice]) != 0;
}

static bool is_size(int64_t number, const struct problem *problem)
{
    return number == problem->board.grid.rows || number == problem->board.grid.columns;
}

/* Whether a hole's name begins here, or that of another cell of the grid, or a pair of small
 * numbers other than the board's size. */
static bool names_hole(const char *at, size_t length, const struct problem *problem)
{
    const struct grid grid = problem->board.grid;
    const char *rest = at + length;
    uint32_t hole;
    if (!is_digit(*at))
        return !problem->is_army && is_digit(*rest) &&
               ((length == 1 && (uint32_t)(lower_case(*at) - 'a') < grid.columns &&
                 strtol(rest, NULL, 10) <= grid.rows) ||
                take_hole(&at, &problem->board, NAMING_A1, &hole));
    take_any(&rest, ",");
    return length <= LONGEST_COUNT && is_digit(*rest) && word_length(rest) <= LONGEST_COUNT &&
           !(is_size(strtol(at, NULL, 10), problem) && is_size(strtol(rest, NULL, 10), problem));
}

/* Whether a COUNT, in digits or as a word, is that of the pegs at the start. */
static bool counts_pegs(const char *word, const struct problem *problem)
{
    int64_t count = 2;
    if (!take_integer(&word, &count))
        for (const char *at = numerals; strncasecmp(at, word, 3) != 0; count++)
            at += strcspn(at, " ") + 1;
    return problem->is_army || count == board_count(&problem->board, problem->start, MARK_PEG);
}

static unsigned signs_of(const char *at, const char *end, const struct problem *problem)
{
    unsigned signs = 0, before = 0;
    for (const char *first = at, *last = at; at < end;) {
        const size_t length = word_length(at);
        if (!length) {
            at++;
            continue;
        }
        const unsigned own = signs_of_word(at, length);
        if ((!(before & DENIAL) && names_other_jumps(at, length, problem)) ||
            (before & COUNT && is_among(at, length, "way connected")))
            signs |= KIND;
        if ((at == first || !isalnum((unsigned char)at[-1])) && names_hole(at, length, problem))
            signs |= HOLE;
        if ((before & PEG && own & PLACE) ||
            (before & COUNT && own & PEG && lower_case(at[length - 1]) == 's' &&
             !counts_pegs(last, problem)))
            signs |= ENDING | PLACE;
        signs |= before = own;
        last = at;
        at += length;
    }
    return signs;
}

/* How many of the words of a key, such as authorName, are in the list, and how many are not. */
static size_t count_among(const char *key, size_t length, const char *list, size_t *others)
{
    size_t found = *others = 0;
    for (size_t at = 0, size; at < length; at += size ? size : 1) {
        size = word_length(key + at);
        if (is_letter(key[at]) || key[at] & 0x80)
            ++*(is_among(key + at, size, list) ? &found : others);
    }
    return found;
}

bool is_picture_key(const char *key, size_t length)
{
    static const char pictures[] = "board grid rows start* initial level puzzle layout map pattern "
                                   "picture pic cells tiles matrix data field state position setup "
                                   "shape adjacency edges lines triples";
    size_t others;
    return count_among(key, length, pictures, &others) && !others;
}

static bool is_in_key(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c & 0x80;
}

/* Whether what follows a key is a value as programs write them, and not prose or nothing. */
static bool is_value(const char *at)
{
    take_any(&at, "[({");
    if (*at == '"' || *at == '\'')
        return at[1] && at[1] != *at; /* three quotes open a picture */
    if (is_digit(at[*at == '-']))
        return word_length(at) != YEAR_DIGITS;
    const char *end = at;
    while (is_in_key(*end))
        end++;
    return end > at && strchr(",;})]", *skip_blanks(end));
}

static bool is_harmless_field(const char *key, size_t length, const char *value,
                              const struct problem *problem, struct settled settled)
{
    const struct board *board = &problem->board;
    const char *at = value;
    int64_t number;
    size_t others;
    take_any(&at, is_among(key, length, "size") ? "[(\"'" : "\"'");
    if (!problem->is_army && take_integer(&at, &number)) {
        const uint32_t pegs = board_count(board, problem->start, MARK_PEG);
        if (is_among(key, length, sizes))
            return is_size(number, problem);
        if (is_among(key, length, "pegs holes"))
            return number == (lower_case(*key) == 'p' ? pegs : board->hole_count);
    }
    const unsigned signs = signs_of(key, key + length, problem);
    if (signs & UNDOING)
        return problem->unjumps;
    if (signs & (JUMP | KIND))
        return settled.jumps;
    if (signs & (GOAL | ENDING))
        return settled.goal;
    return (count_among(key, length, descriptive, &others) && !others) ||
           is_legend_field(key, length, value);
}

/* Such as the 2 of solve(board, 2), or one that has a line to itself. */
static bool is_bare_argument(const char *at)
{
    at = skip_blanks(at);
    const size_t length = word_length(at);
    return (is_digit(*at) ? length <= LONGEST_COUNT : is_among(at, length, "true false")) &&
           at[length] && strchr(",)}]", at[length]);
}

/* The first field of the line that could change the problem, or NULL. */
static const char *find_field(const char *text, const struct problem *problem,
                              struct settled settled)
{
    for (const char *sign = text; (sign = strpbrk(sign, ":=")); sign++) {
        const char *end = sign;
        while (end > text && strchr(" \t", end[-1]))
            end--;
        const bool quoted = end > text && strchr("\"'", end[-1]);
        const char *key = end -= quoted;
        while (key > text && (is_in_key(key[-1]) || (quoted && strchr("- $", key[-1]))))
            key--;
        const bool is_field = quoted
                                  ? !is_picture_key(key, (size_t)(end - key)) || is_value(sign + 1)
                                  : !is_digit(*key) && is_value(sign + 1);
        if (key < end && is_field &&
            !is_harmless_field(key, (size_t)(end - key), sign + 1, problem, settled))
            return key - (key > text && key[-1] == '"');
    }
    if (is_bare_argument(text) && !strchr(skip_blanks(text), ' '))
        return text;
    for (const char *comma = text; !settled.goal && (comma = strchr(comma, ',')); comma++)
        if (!is_digit(comma[-(comma > text)]) && is_bare_argument(comma + 1))
            return comma;
    return NULL;
}

static bool refuse_line(const struct source_line *line, const char *what, const char *cure,
                        struct fault *fault)
{
    return reject_at(fault, line->number,
                     "%s may %s, and is not understood. Say that with %s; or, if it is only a "
                     "title or a remark, begin it with # or remove it",
                     quote_line(line->text).text, what, cure);
}

bool account_for(const struct source_line *line, const struct problem *problem,
                 struct settled settled, struct fault *fault)
{
    const char *field = settled.all ? NULL : find_field(line->text, problem, settled);
    if (field)
        return reject_at(fault, line->number,
                         "the field %s is not understood, and may change the problem. Remove it, "
                         "and give any goal with --goal and other jumps with --jumps",
                         quote_line(field).text);
    const unsigned signs = signs_of(line->text, line->text + strlen(line->text), problem);
    if (signs & UNDOING && !(signs & DENIAL) && !problem->unjumps)
        return refuse_line(line, "allow jumps to be undone", "a line \"unjumps\" or with --unjumps",
                           fault);
    if (!settled.jumps && (signs & KIND || (signs & JUMP && signs & RULE)))
        return refuse_line(line, "name a kind of jump", "a line \"jumps KIND\" or with --jumps",
                           fault);
    const bool gives_goal =
        (signs & (GOAL | ENDING) && signs & (PLACE | COUNT)) || (signs & GOAL && !(signs & ONE));
    return settled.goal || !(signs & HOLE || gives_goal) ||
           refuse_line(line, signs & HOLE ? "name a hole" : "give a goal",
                       "a line \"goal ...\" or with --goal", fault);
}

bool account_for_spelling(const struct source_line *line, const struct problem *problem,
                          const struct sections *file, struct fault *fault)
{
    const char *word = skip_blanks(line->text);
    const size_t length = word_length(word);
    const char *nearest = nearest_choice(word, length, keyword_names, KEYWORD_NONE), *at = nearest;
    if (!nearest || length < SHORTEST_KEYWORD)
        return true;
    const enum keyword keyword = (enum keyword)take_choice(&at, keyword_names, KEYWORD_NONE);
    if (file->of[keyword].line)
        return true;
    if (problem->is_army && (keyword == KEYWORD_GROUND || keyword == KEYWORD_SOLDIERS))
        return reject_at(fault, line->number,
                         "\"%s\" must come after the line \"army\". (A comment begins with #.)",
                         nearest);
    if (is_among(word, length, nearest))
        return true;
    const char *rest = word + length;
    take_any(&rest, ":=");
    const bool has_keywords = file->of[KEYWORD_GOAL].line || file->of[KEYWORD_VACANCY].line;
    enum lattice lattice;
    uint32_t hole;
    const bool fits = *rest ? take_lattice(&rest, &lattice) ||
                                  (!problem->is_army && keyword >= KEYWORD_VACANCY &&
                                   take_hole(&rest, &problem->board, NAMING_A1, &hole))
                            : has_keywords && keyword == KEYWORD_START;
    return !fits || reject_at(fault, line->number,
                              "\"%.*s\" is no keyword; did you mean \"%s\"? (A comment begins "
                              "with #.)",
                              (int)length, word, nearest);
}
