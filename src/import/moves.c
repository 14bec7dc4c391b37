#include "import/moves.h"

#include "base/jumps.h"
#include "base/text.h"
#include "kernel/memory.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_PROSE = 3 };

/* What stands between two places, from the tightest. A line's tightest gaps bind places into moves,
 * so that d2-d4, d2 d4 and d2,d4 are all one jump. */
enum gap { GAP_LINK, GAP_BLANK, GAP_COMMA, GAP_SEMICOLON, GAP_BREAK };

struct stop {
    enum gap gap;   /* before it */
    bool is_over;   /* it was marked as the place that is jumped over */
    bool is_undone; /* and so is the move that it is in */
};

struct lister {
    const struct problem *problem;
    enum naming naming;
    size_t width;
    struct play *play;
    char *pegs;      /* on a board, after the jumps so far */
    bool went_wrong; /* one of them was illegal, so the pegs mean nothing */

    size_t count; /* the places of one line */
    struct stop *stops;
    int64_t *places;
    enum gap tightest; /* between them */
    bool has_prose, has_heading;
    bool opens; /* the line begins with a place, or has a word such as "undo" */
    struct fault *fault;
};

static const int64_t *place_at(const struct lister *in, size_t stop)
{
    return in->places + stop * in->width;
}

static struct label name_of(const struct lister *in, const int64_t *place)
{
    return in->problem->is_army ? place_label(in->problem, place)
                                : hole_label(&in->problem->board, in->naming, (uint32_t)*place);
}

static bool too_many_jumps(struct fault *fault)
{
    return reject(fault, "there are more jumps than the limit of %d", MAX_LISTED_JUMPS);
}

/* To the kernel the position alone says whether a jump is undone, so the list must agree with it.
 */
static bool follow(struct lister *in, struct jump jump, bool is_undone)
{
    if (in->problem->any_vacancy && in->play->length == 1)
        in->pegs[in->play->vacancy = jump.to] = MARK_EMPTY;
    in->went_wrong |=
        !board_has_jump(&in->problem->board, jump) || !is_playable(in->problem, in->pegs, jump);
    if (!in->went_wrong && is_undone != is_undoing(in->pegs, jump))
        return reject(in->fault, "jump %zu, %s-%s, can only be %s", in->play->length,
                      name_of(in, &(int64_t){jump.from}).text,
                      name_of(in, &(int64_t){jump.to}).text,
                      is_undone ? "made there, not undone"
                                : "undone there; if that is meant, put undo: before it");
    make_jump(in->pegs, jump);
    return true;
}

/* The jump between two stops, over any stop that lies between them. Otherwise it is over the place
 * between, or over its first if there is none. Of several holes, that is the one with this mark;
 * false if more have it. */
static bool find_jump(const struct lister *in, size_t first, size_t last, char mark, int64_t *jump)
{
    const int64_t *from = place_at(in, first), *to = place_at(in, last);
    int64_t *over = jump + in->width;
    memcpy(jump, from, in->width * sizeof *jump);
    memcpy(over, place_at(in, last - 1), in->width * sizeof *jump);
    memcpy(over + in->width, to, in->width * sizeof *jump);
    if (last > first + 1)
        return true;
    if (in->problem->is_army) {
        bool even = true;
        for (size_t axis = 0; axis < in->width; axis++)
            even &= (from[axis] + to[axis]) % 2 == 0;
        for (size_t axis = 0; even && axis < in->width; axis++)
            over[axis] = (from[axis] + to[axis]) / 2;
        return true;
    }
    const struct board *board = &in->problem->board;
    size_t marked = 0;
    for (size_t j = board->first_jump[*from]; j < board->first_jump[*from + 1]; j++) {
        if (board->jumps[j].to != *to)
            continue;
        *over = marked ? *over : board->jumps[j].over;
        marked += in->pegs[board->jumps[j].over] == mark;
    }
    return marked <= 1;
}

static bool are_a_jump(const struct lister *in, size_t stop)
{
    int64_t jump[3 * MAX_DIMENSION];
    find_jump(in, stop, stop + 1, MARK_PEG, jump);
    return problem_has_jump(in->problem, jump);
}

/* Three places are from, over and to, unless dashes join them and they make two jumps. */
static bool is_spelt_out(const struct lister *in, size_t first, size_t end)
{
    return end - first == 3 && problem_has_jump(in->problem, place_at(in, first)) &&
           (in->stops[first + 1].gap != GAP_LINK || !are_a_jump(in, first));
}

static bool add_move(struct lister *in, size_t first, size_t end)
{
    if (end - first < 2 || in->stops[first].is_over || in->stops[end - 1].is_over)
        return reject(in->fault, "the move at %s is cut short; a jump is written FROM-TO",
                      name_of(in, place_at(in, first)).text);
    if (is_spelt_out(in, first, end))
        in->stops[first + 1].is_over = true;
    const bool is_undone = in->stops[first].is_undone || in->stops[end - 1].is_undone;
    for (size_t from = first, to; from + 1 < end; from = to) {
        int64_t jump[3 * MAX_DIMENSION];
        to = from + 1 + in->stops[from + 1].is_over;
        if (!find_jump(in, from, to, is_undone ? MARK_EMPTY : MARK_PEG, jump)) {
            const struct label start = name_of(in, jump), finish = name_of(in, jump + 2);
            return reject(
                in->fault, "%s-%s could jump over more than one peg; say which, as in %s-[%s]-%s",
                start.text, finish.text, start.text, name_of(in, jump + 1).text, finish.text);
        }
        if (in->play->length == MAX_LISTED_JUMPS)
            return too_many_jumps(in->fault);
        play_append(in->play, jump);
        if (!in->problem->is_army && !follow(in, jump_from_places(jump), is_undone))
            return false;
    }
    return true;
}

static bool add_moves(struct lister *in)
{
    for (size_t first = 0, end = 1; first < in->count; first = end++) {
        while (end < in->count && in->stops[end].gap == in->tightest)
            end++;
        if (!add_move(in, first, end))
            return false;
    }
    return true;
}

static bool take_place(const char **at, const struct lister *in, int64_t *place)
{
    const char *rest = *at;
    uint32_t hole = 0;
    if (in->problem->is_army
            ? !strchr("([-+0123456789", *rest) || !parse_cell(&rest, in->width, place, in->fault)
            : !take_hole(&rest, &in->problem->board, in->naming, &hole))
        return false;
    *place = in->problem->is_army ? *place : hole;
    *at = rest;
    return true;
}

/* Such as the 12 of "12. d2-d4". Where places are numbers, its punctuation must show what it is. */
static bool take_move_number(const char **at, const struct lister *in)
{
    const char *rest = *at + strspn(*at, "0123456789"), *probe = *at;
    if (rest == *at || !*rest)
        return false;
    int64_t place[MAX_DIMENSION];
    const bool punctuated = strchr(".):", *rest) && rest[1] && (!is_digit(rest[1]) || *rest == ')');
    if (!punctuated && (!strchr(" \t,;", *rest) || take_place(&probe, in, place)))
        return false;
    *at = rest + punctuated;
    return true;
}

static bool add_stop(struct lister *in, struct stop stop, const int64_t *place)
{
    if (in->count > (size_t)3 * MAX_LISTED_JUMPS)
        return too_many_jumps(in->fault);
    in->stops = grow(in->stops, in->count, sizeof *in->stops);
    in->places = grow(in->places, in->count, in->width * sizeof *place);
    memcpy(in->places + in->count * in->width, place, in->width * sizeof *place);
    if (in->count && stop.gap < in->tightest)
        in->tightest = stop.gap;
    in->stops[in->count++] = stop;
    return true;
}

static void forget_stops(struct lister *in)
{
    in->count = 0;
    in->tightest = GAP_SEMICOLON;
    in->has_prose = in->has_heading = in->opens = false;
}

static enum gap widen(enum gap gap, enum gap to)
{
    return gap == GAP_LINK || gap > to ? gap : to;
}

/* Passes something that is no place, and notes what it makes of the gap. */
static bool take_punctuation(const char **at, struct stop *next)
{
    static const char *const links[] = {"-->", "->", "=>", "--", "-", ">", "to", "into", ":"};
    static const char *const fillers[] = {"from", "jump", "jumps", "move", "step", "then",
                                          "and",  "\"",   "'",     "`",    "*",    "\u2022"};
    if (take_choice(at, links, COUNT_OF(links)) < COUNT_OF(links)) {
        next->gap = GAP_LINK;
    } else if (next->gap == GAP_BLANK && strchr("xX*", **at)) {
        next->gap = GAP_LINK;
        ++*at;
    } else if (take(at, "over")) {
        *next = (struct stop){GAP_LINK, .is_over = true};
    } else if (take(at, "[") || take(at, "(")) {
        next->is_over = next->gap == GAP_LINK;
    } else if (take(at, "]") || take(at, ")") || take(at, ".")) {
        next->gap = widen(next->gap, GAP_BREAK);
    } else if (take(at, ",") || take(at, "/")) {
        next->gap = widen(next->gap, GAP_COMMA);
    } else if (take(at, ";") || take(at, "|")) {
        next->gap = widen(next->gap, GAP_SEMICOLON);
    } else {
        return take_choice(at, fillers, COUNT_OF(fillers)) < COUNT_OF(fillers);
    }
    return true;
}

/* The word stands before a move or, as in JSON, after it. */
static bool take_undo(const char **at, struct lister *in, struct stop *next)
{
    const char *rest = *at;
    if (!in->problem->unjumps || !(take(&rest, "undo") || take(&rest, "unjump")))
        return false;
    take(&rest, ":");
    const char *probe = rest;
    if (take_place(&probe, in, &(int64_t){0}))
        next->is_undone = true;
    else if (in->count)
        in->stops[in->count - 1].is_undone = true;
    else
        return false;
    *at = rest;
    return true;
}

/* Passes a word of prose, or anything that comes after one. */
static bool take_prose(const char **at, struct lister *in)
{
    size_t letters = 0;
    while (is_letter((*at)[letters]) || (*at)[letters] & 0x80)
        letters++;
    in->opens |= in->play->length && is_among(*at, letters, "undo repeat* mirror* again");
    in->has_prose |= letters >= SHORTEST_PROSE && !is_digit((*at)[letters]);
    if (!in->has_prose && !(letters && strchr(" \t", (*at)[letters]) && in->count == 0))
        return false;
    *at += letters ? letters : 1;
    return true;
}

/* A direction leads on from the last place. "Up left" may be one slanting jump or two. */
static bool add_heading(struct lister *in, struct heading heading, const char *rest)
{
    const enum lattice lattice =
        in->problem->is_army ? in->problem->army.lattice : in->problem->board.grid.lattice;
    struct heading next;
    rest = skip_blanks(rest);
    if (lattice != LATTICE_ORTHOGONAL && !heading.right && take_heading(&rest, &next) && !next.down)
        return reject(in->fault,
                      "write a slanting jump as in up-left, and two jumps as in up, left");
    int64_t to[MAX_DIMENSION];
    return heading_landing(in->problem, place_at(in, in->count - 1), heading, to, in->fault) &&
           add_stop(in, (struct stop){.gap = GAP_LINK}, to);
}

/* Whether the places of a line with prose in it could be meant as a move. */
static bool may_be_move(const struct lister *in)
{
    bool may = in->opens || (in->count && in->has_heading) || in->tightest == GAP_LINK;
    may |= in->count && in->play->length && in->stops[0].gap == GAP_LINK;
    for (size_t stop = 0; stop + 1 < in->count; stop++)
        may |= are_a_jump(in, stop);
    return may;
}

/* Reads a line's places. A word that is none leaves its fault in `stray`. */
static bool read_stops(struct lister *in, const char *at, struct fault *stray)
{
    forget_stops(in);
    for (struct stop next = {.gap = GAP_BREAK}; *(at = skip_blanks(at));) {
        const char *word = at;
        struct heading heading;
        int64_t place[MAX_DIMENSION];
        if (next.gap != GAP_LINK &&
            (in->count == 0 || next.gap != GAP_BLANK || in->stops[in->count - 1].gap == GAP_LINK) &&
            take_move_number(&at, in)) {
            next.gap = GAP_BREAK;
            take(&at, ":");
        } else if (take_place(&at, in, place)) {
            if (next.gap == GAP_BLANK && (is_digit(word[-1]) || word[-1] == ')'))
                next.gap = GAP_LINK;
            in->opens |= !stray->kind && !is_digit(*word);
            if (!add_stop(in, next, place))
                return false;
            next = (struct stop){.gap = GAP_BLANK};
        } else if (take_heading(&at, &heading)) {
            in->has_heading = true;
            if (!stray->kind && !in->count)
                expected(word, "a hole before the direction", stray);
            if (!stray->kind && !add_heading(in, heading, at))
                return false;
            in->has_prose |= stray->kind != FAULT_NONE;
            next = (struct stop){.gap = GAP_BLANK};
        } else if (!take_undo(&at, in, &next) && !take_punctuation(&at, &next)) {
            if (!in->problem->unjumps && take(&(const char *){at}, "undo:"))
                return reject(stray, "a jump can be undone only on a board with --unjumps");
            if (!stray->kind)
                parse_place(&word, in->problem, in->naming, place, stray);
            if (!take_prose(&at, in))
                return false;
            /* A heading ends as in "Solution: d2-d4" or "moves = [". */
            if (!may_be_move(in) && (take(&at, ":") || take(&at, "="))) {
                *stray = (struct fault){0};
                forget_stops(in);
            }
        }
    }
    return true;
}

/* A line of prose is a title or a heading, unless it holds what looks like a jump. */
static bool read_line(struct lister *in, const char *text, bool *has_prose)
{
    struct fault stray = {0};
    const bool read = read_stops(in, text, &stray);
    if (!stray.kind)
        return read && add_moves(in);
    *has_prose = true;
    if (read && in->has_prose && !may_be_move(in) && (in->count < 2 || !in->play->length))
        return true;
    *in->fault = stray;
    return false;
}

/* A line runs on after a dash, and within square brackets. Passes those that it takes in, and
 * returns a new string. */
static char *join_lines(struct lines lines, size_t *next)
{
    struct text joined;
    text_open(&joined);
    int64_t open = 0;
    bool runs_on = false;
    const size_t first = *next;
    do {
        char *text = lines.at[*next].text;
        cut_comment(text);
        if (*text) {
            fprintf(joined.out, "%s%s", *next > first ? " " : "", text);
            runs_on = text[strlen(text) - 1] == '-' && (*next > first || text[strspn(text, "- ")]);
        }
        for (; *text; text++)
            open += (*text == '[') - (*text == ']');
    } while (++*next < lines.count && (open > 0 || runs_on));
    return text_close(&joined);
}

/* Of a JSON object, such as `pagoda prove --json` prints, keeps only the list of jumps, and the
 * vacancy in case that is empty. Returns a new string, or NULL if the text is no such object. */
static char *keep_solution(const struct lister *in, const char *bytes, size_t size)
{
    static const char *const keys[] = {"solution", "play", "moves", "jumps"};
    json_t *object = json_loadb(bytes, size, 0, NULL);
    char *list = NULL;
    for (size_t i = 0; !list && i < COUNT_OF(keys); i++)
        if (json_is_array(json_object_get(object, keys[i])))
            list = json_dumps(json_object_get(object, keys[i]), 0);
    const char *vacancy = json_string_value(json_object_get(object, "vacancy"));
    int64_t hole;
    if (vacancy && in->problem->any_vacancy && take_place(&vacancy, in, &hole))
        in->play->vacancy = (uint32_t)hole;
    json_decref(object);
    return list;
}

static bool read_lines(struct lister *in, struct lines lines)
{
    bool has_prose = false;
    for (size_t next = 0; next < lines.count;) {
        const size_t number = lines.at[next].number;
        char *text = join_lines(lines, &next);
        const bool read = read_line(in, text, &has_prose);
        free(text);
        if (!read)
            return blame_line(in->fault, number);
    }
    if (in->problem->any_vacancy && in->play->vacancy == NO_HOLE)
        return reject(in->fault, "holds no jump, and so shows no vacancy; give one with --vacancy");
    return in->play->length || !has_prose ||
           reject(in->fault, "holds no jump; write them as %s",
                  in->problem->is_army ? "(-1,0)-(1,0)" : "FROM-TO, such as d2-d4");
}

bool moves_parse(struct play *play, const struct puzzle *puzzle, enum naming naming,
                 const char *bytes, size_t size, struct fault *fault)
{
    const struct problem *problem = &puzzle->problem;
    struct lister in = {problem, naming, problem_width(problem), .play = play, .fault = fault};
    play_init(play, in.width);
    play->vacancy = NO_HOLE;
    if (!puzzle_names_are_clear(puzzle, fault))
        return false;
    if (!problem->is_army)
        in.pegs = duplicate(problem->start, problem->board.hole_count, 1);
    const char *text = skip_mark(bytes, size);
    char *list = keep_solution(&in, text, size - (size_t)(text - bytes));
    struct lines lines;
    const bool parsed =
        lines_read(&lines, list ? list : bytes, list ? strlen(list) : size, fault) &&
        read_lines(&in, lines);
    lines_clear(&lines);
    free(list);
    free(in.pegs);
    free(in.stops);
    free(in.places);
    return parsed;
}

static bool has_only_jumps(const struct problem *problem, const struct play *play)
{
    for (size_t i = 0; i < play->length; i++)
        if (!problem_has_jump(problem, play_jump(play, i)))
            return false;
    return true;
}

static bool plays_agree(const struct problem *problem, const struct play *x, const struct play *y,
                        bool exactly)
{
    if (x->length != y->length || exactly)
        return x->length == y->length &&
               memcmp(x->places, y->places, 3 * x->length * sizeof *x->places) == 0;
    struct replay first, second;
    struct fault illegal;
    play_replay(problem, x, &first, &illegal);
    play_replay(problem, y, &second, &illegal);
    const bool agree = first.legal == second.legal && first.at_goal == second.at_goal &&
                       first.count[MEASURE_MOVES] == second.count[MEASURE_MOVES];
    replay_clear(&first);
    replay_clear(&second);
    return agree;
}

bool moves_infer(struct play *play, const struct puzzle *puzzle, enum naming *naming, bool exactly,
                 const char *bytes, size_t size, struct fault *fault)
{
    const struct problem *problem = &puzzle->problem;
    *naming = NAMING_A1;
    if (moves_parse(play, puzzle, NAMING_A1, bytes, size, fault))
        return true;
    bool is_clear = true;
    for (enum naming next = NAMING_FROM_1; is_clear && next <= NAMING_RC_0; next++) {
        struct play other = {0};
        struct fault unfit;
        const bool fits = naming_choose(&next, naming_names[next], problem, &unfit) &&
                          moves_parse(&other, puzzle, next, bytes, size, &unfit) && other.length &&
                          has_only_jumps(problem, &other);
        if (fits && *naming == NAMING_A1) {
            *naming = next;
            play_clear(play);
            *play = other;
            continue;
        }
        if (fits && !plays_agree(problem, play, &other, exactly))
            is_clear = reject(fault,
                              "these numbers are jumps in two schemes, with different results; say "
                              "which with --names %s or --names %s",
                              naming_names[*naming], naming_names[next]);
        play_clear(&other);
    }
    return is_clear && *naming != NAMING_A1;
}
