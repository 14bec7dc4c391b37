#include "problem/moves.h"

#include "base/jumps.h"
#include "kernel/memory.h"
#include "problem/places.h"
#include "problem/source.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_PROSE = 3 };

/* What stands between two places, from the tightest. A line's tightest gaps bind places into moves,
 * so that d2-d4, d2 d4 and d2,d4 are all one jump. */
enum gap { GAP_LINK, GAP_BLANK, GAP_COMMA, GAP_SEMICOLON, GAP_BREAK };

struct stop {
    enum gap gap; /* before it */
    bool is_over; /* it was marked as the place that is jumped over */
};

struct lister {
    const struct problem *problem;
    size_t width, longest_name;
    struct play *play;
    char *pegs; /* on a board, after the jumps so far */

    size_t count; /* the places of one line */
    struct stop *stops;
    int64_t *places;
    enum gap tightest; /* between them */
    bool has_prose;
    struct fault *fault;
};

static const int64_t *place_at(const struct lister *in, size_t stop)
{
    return in->places + stop * in->width;
}

static bool too_many_jumps(struct fault *fault)
{
    return reject(fault, "there are more jumps than the limit of %d", MAX_LISTED_JUMPS);
}

static bool append(struct lister *in, const int64_t *from, const int64_t *over, const int64_t *to)
{
    if (in->play->length == MAX_LISTED_JUMPS)
        return too_many_jumps(in->fault);
    int64_t jump[3 * MAX_DIMENSION];
    const size_t bytes = in->width * sizeof *jump;
    mempcpy(mempcpy(mempcpy(jump, from, bytes), over, bytes), to, bytes);
    play_append(in->play, jump);
    if (in->pegs)
        make_jump(in->pegs, jump_from_places(jump));
    return true;
}

/* Finds the place between two others, or gives the first if there is none. Of several holes, it is
 * the one with a peg; false if more have one. */
static bool find_over(const struct lister *in, const int64_t *from, const int64_t *to,
                      int64_t *over)
{
    memcpy(over, from, in->width * sizeof *over);
    if (in->problem->is_army) {
        bool even = true;
        for (size_t axis = 0; axis < in->width; axis++)
            even &= (from[axis] + to[axis]) % 2 == 0;
        for (size_t axis = 0; even && axis < in->width; axis++)
            over[axis] = (from[axis] + to[axis]) / 2;
        return true;
    }
    const struct board *board = &in->problem->board;
    size_t with_pegs = 0;
    for (size_t j = board->first_jump[*from]; j < board->first_jump[*from + 1]; j++) {
        if (board->jumps[j].to != *to)
            continue;
        *over = with_pegs ? *over : board->jumps[j].over;
        with_pegs += in->pegs[board->jumps[j].over] == MARK_PEG;
    }
    return with_pegs <= 1;
}

/* Three places are from, over and to, unless dashes join them and they make two jumps. */
static bool is_spelt_out(const struct lister *in, size_t first, size_t end)
{
    if (end - first != 3)
        return false;
    int64_t jump[3 * MAX_DIMENSION];
    memcpy(jump, place_at(in, first), in->width * sizeof *jump);
    memcpy(jump + 2 * in->width, place_at(in, first + 1), in->width * sizeof *jump);
    find_over(in, jump, jump + 2 * in->width, jump + in->width);
    return problem_has_jump(in->problem, place_at(in, first)) &&
           (in->stops[first + 1].gap != GAP_LINK || !problem_has_jump(in->problem, jump));
}

static bool add_move(struct lister *in, size_t first, size_t end)
{
    if (end - first < 2 || in->stops[first].is_over || in->stops[end - 1].is_over)
        return reject(in->fault, "the move at %s is cut short; a jump is written FROM-TO",
                      place_label(in->problem, place_at(in, first)).text);
    if (is_spelt_out(in, first, end))
        in->stops[first + 1].is_over = true;
    for (size_t from = first, to; from + 1 < end; from = to) {
        int64_t over[MAX_DIMENSION];
        to = from + 1 + in->stops[from + 1].is_over;
        if (to == from + 2) {
            memcpy(over, place_at(in, from + 1), in->width * sizeof *over);
        } else if (!find_over(in, place_at(in, from), place_at(in, to), over)) {
            const struct label start = place_label(in->problem, place_at(in, from));
            const struct label finish = place_label(in->problem, place_at(in, to));
            return reject(in->fault,
                          "%s-%s could jump over more than one peg; say which, as in %s-[%s]-%s",
                          start.text, finish.text, start.text, place_label(in->problem, over).text,
                          finish.text);
        }
        if (!append(in, place_at(in, from), over, place_at(in, to)))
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
            : !take_short_hole(&rest, &in->problem->board, in->longest_name, &hole))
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
    in->has_prose = false;
}

static enum gap widen(enum gap gap, enum gap to)
{
    return gap == GAP_LINK || gap > to ? gap : to;
}

/* Passes something that is no place, and notes what it makes of the gap. */
static bool take_punctuation(const char **at, struct stop *next)
{
    static const char *const links[] = {"-->", "->", "=>", "--", "-", ">", "to", ":", "/"};
    static const char *const fillers[] = {"from", "jump", "jumps", "move", "step", "then",
                                          "and",  "\"",   "'",     "`",    "*",    "\u2022"};
    if (take_choice(at, links, COUNT_OF(links)) < COUNT_OF(links)) {
        next->gap = GAP_LINK;
    } else if (next->gap == GAP_BLANK && (**at == 'x' || **at == 'X')) {
        next->gap = GAP_LINK;
        ++*at;
    } else if (take(at, "over")) {
        *next = (struct stop){GAP_LINK, true};
    } else if (take(at, "[") || take(at, "(")) {
        next->is_over = next->gap == GAP_LINK;
    } else if (take(at, "]") || take(at, ")") || take(at, ".")) {
        next->gap = widen(next->gap, GAP_BREAK);
    } else if (take(at, ",")) {
        next->gap = widen(next->gap, GAP_COMMA);
    } else if (take(at, ";") || take(at, "|")) {
        next->gap = widen(next->gap, GAP_SEMICOLON);
    } else {
        return take_choice(at, fillers, COUNT_OF(fillers)) < COUNT_OF(fillers);
    }
    return true;
}

/* Passes a word of prose, or anything that comes after one. */
static bool take_prose(const char **at, struct lister *in)
{
    size_t letters = 0;
    while (is_letter((*at)[letters]) || (*at)[letters] & 0x80)
        letters++;
    in->has_prose |= letters >= SHORTEST_PROSE && !is_digit((*at)[letters]);
    if (!in->has_prose && !(letters && strchr(" \t", (*at)[letters]) && in->count == 0))
        return false;
    *at += letters ? letters : 1;
    return true;
}

/* Reads a line's places. A word that is none leaves its fault in `stray`. */
static bool read_stops(struct lister *in, const char *at, struct fault *stray)
{
    forget_stops(in);
    for (struct stop next = {GAP_BREAK, false}; *(at = skip_blanks(at));) {
        const char *word = at;
        int64_t place[MAX_DIMENSION];
        if (next.gap != GAP_LINK &&
            (in->count == 0 || next.gap != GAP_BLANK || in->stops[in->count - 1].gap == GAP_LINK) &&
            take_move_number(&at, in)) {
            next.gap = GAP_BREAK;
            take(&at, ":");
        } else if (take_place(&at, in, place)) {
            if (next.gap == GAP_BLANK && (is_digit(word[-1]) || word[-1] == ')'))
                next.gap = GAP_LINK;
            if (!add_stop(in, next, place))
                return false;
            next = (struct stop){GAP_BLANK, false};
        } else if (!take_punctuation(&at, &next)) {
            if (!stray->kind)
                parse_place(&word, in->problem, place, stray);
            if (!take_prose(&at, in))
                return false;
            /* A heading ends as in "Solution: d2-d4" or "moves = [". */
            if (in->tightest != GAP_LINK && (take(&at, ":") || take(&at, "="))) {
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
    if (read && in->has_prose && (in->count < 2 || (!in->play->length && in->tightest != GAP_LINK)))
        return true;
    *in->fault = stray;
    return false;
}

static int64_t open_brackets(const char *text)
{
    int64_t open = 0;
    for (; *text; text++)
        open += (*text == '[') - (*text == ']');
    return open;
}

/* A line runs on after a dash, and within square brackets. It swallows the next ones, which follow
 * it in memory. */
static size_t join_lines(struct lines lines, size_t first)
{
    char *text = lines.at[first].text;
    cut_comment(text);
    char *end = text + strlen(text);
    size_t next = first + 1;
    const bool is_rule = !text[strspn(text, "- ")];
    for (int64_t open = open_brackets(text);
         next < lines.count && (open > 0 || (!is_rule && end[-1] == '-')); next++) {
        char *more = lines.at[next].text;
        cut_comment(more);
        open += open_brackets(more);
        const size_t length = strlen(more);
        if (length) {
            *end++ = ' ';
            end = (char *)memmove(end, more, length + 1) + length;
        }
    }
    return next;
}

/* From what `pagoda prove --json` prints, keeps only the solution's list. */
static struct lines keep_solution(struct lines lines)
{
    static const char key[] = "\"solution\"";
    for (size_t i = 0; i < lines.count; i++) {
        char *list = strstr(lines.at[i].text, key);
        if (!list)
            continue;
        list = lines.at[i].text = list + strlen(key) + strspn(list + strlen(key), ": ");
        join_lines(lines, i);
        for (int64_t open = 0; *list && (open += (*list == '[') - (*list == ']')) > 0;)
            list++;
        list[*list != '\0'] = '\0';
        return (struct lines){lines.at + i, 1};
    }
    return lines;
}

static bool read_lines(struct lister *in, struct lines lines)
{
    bool has_prose = false;
    for (size_t i = 0, next; i < lines.count; i = next) {
        next = join_lines(lines, i);
        if (!read_line(in, lines.at[i].text, &has_prose)) {
            in->fault->line = lines.at[i].number;
            return false;
        }
    }
    return in->play->length || !has_prose ||
           reject(in->fault, "holds no jump; write them as %s",
                  in->problem->is_army ? "(-1,0)-(1,0)" : "FROM-TO, such as d2-d4");
}

bool moves_parse(struct play *play, const struct problem *problem, const char *bytes, size_t size,
                 struct fault *fault)
{
    struct lister in = {problem, problem_width(problem), .play = play, .fault = fault};
    for (uint32_t hole = 0; hole < problem->board.hole_count; hole++) {
        const size_t length = strlen(board_hole_name(&problem->board, hole));
        in.longest_name = length > in.longest_name ? length : in.longest_name;
    }
    play_init(play, in.width);
    if (!problem->is_army)
        in.pegs = duplicate(problem->start, problem->board.hole_count, 1);
    struct source source;
    const bool parsed =
        source_init(&source, bytes, size, fault) && read_lines(&in, keep_solution(source.lines));
    source_clear(&source);
    free(in.pegs);
    free(in.stops);
    free(in.places);
    return parsed;
}
