/* Pasted text, into the strict form of a .peg file, with an account of every line. */
#include "base/text.h"
#include "import/account.h"
#include "import/entry.h"
#include "import/graphs.h"
#include "problem/peg.h"

#include <string.h>

struct importer {
    const struct entry *entry;
    const struct problem_options *options;
    struct puzzle *puzzle;
    struct sections file; /* of a copy of the entry's text */
    struct style style;
    struct row_rules rules;
    struct picture pictures[KEYWORD_NONE]; /* that are to stand under the keywords */
    struct lines graph;                    /* or the keywords and rows of one that had none */
    unsigned rewritten;                    /* a bit for each section that these replace */
    struct lines passed;                   /* the titles and captions */
    struct lines legends;                  /* those of them that were understood as a legend */
    struct fault *fault;
};

/* The rows under a keyword, which may begin on the keyword's own line. */
static bool find_keyed_rows(struct importer *in, enum keyword keyword)
{
    struct rows *rows = &in->pictures[keyword].rows;
    struct row_rules rules = in->rules;
    struct section *section = &in->file.of[keyword];
    const bool on_its_line = keyword == KEYWORD_START && *section->rest;
    struct lines block = section->body;
    if (on_its_line) {
        block = (struct lines){block.at - 1, block.count + 1};
        memset(block.at->text, ' ', (size_t)(section->rest - block.at->text));
        section->rest = "";
    }
    rules.keyed = true;
    rules.airy |= section->after_blank;
    in->rewritten |= 1U << keyword;
    if (!rows_find(rows, block, &rules, in->fault))
        return false;
    rows->literal &= !on_its_line; /* the keyword's place is no margin */
    lines_append(&in->passed, rows->passed);
    return rows->lines.count || reject_at(in->fault, section->line, "a picture should follow this");
}

/* With no "start", the picture may stand anywhere but under a bare "goal". */
static bool find_bare_rows(struct importer *in, struct rows *rows)
{
    static const enum keyword places[] = {KEYWORD_NONE, KEYWORD_JUMPS, KEYWORD_GOAL,
                                          KEYWORD_VACANCY, KEYWORD_UNJUMPS};
    for (size_t i = 0; i < COUNT_OF(places) && !rows->lines.count; i++) {
        if (places[i] != KEYWORD_UNJUMPS && section_is_drawn(&in->file.of[places[i]]))
            continue;
        rows_clear(rows);
        if (!rows_find(rows, in->file.of[places[i]].body, &in->rules, in->fault))
            return false;
        in->rewritten |= 1U << places[i];
        lines_append(&in->passed, rows->passed);
    }
    return rows->lines.count ||
           reject(in->fault, "holds no picture of a board. Draw one with x for a peg and . for an "
                             "empty hole, or name its marks with --symbols. A graph needs a line "
                             "\"edges\" or \"lines\", or --as edges or --as graph6, and an army "
                             "a line \"army\"");
}

/* Above the first keyword, all is title but what could only be a row. */
static bool pass_title(struct importer *in)
{
    const struct lines title = in->file.of[KEYWORD_NONE].body;
    for (size_t i = 0; !(in->rewritten >> KEYWORD_NONE & 1) && i < title.count; i++) {
        char *text = title.at[i].text;
        cut_comment(text);
        if (!text[strspn(text, "xX. ")] && strchr(text, '.') && strpbrk(text, "xX"))
            return reject_at(in->fault, title.at[i].number,
                             "this row is under no keyword; remove it, or if the file holds "
                             "several problems use --as pack");
        if (text[strspn(text, " \t,;`-=_*")])
            lines_add(&in->passed, title.at[i].number, "%s", text);
    }
    in->rewritten |= 1U << KEYWORD_NONE;
    return true;
}

static bool read_legend_line(struct importer *in, const bool *used, const struct source_line *line,
                             const char *comment)
{
    const char *text = comment ? comment + 1 + (*comment == '/') : line->text;
    const enum legend legend = legend_read(&in->style.symbols, used, text, comment != NULL);
    if (legend == LEGEND_READ && !comment)
        lines_add(&in->legends, line->number, "%s", line->text);
    return legend != LEGEND_UNCLEAR ||
           reject_at(in->fault, line->number,
                     "%s seems to explain a mark, and is not understood. Name a peg, an empty hole "
                     "and no hole with --symbols",
                     quote_line(text).text);
}

/* A legend may stand in a title, a field or a comment, or at the head of a pack. */
static bool read_legends(struct importer *in, const struct sheet *tokens)
{
    bool used[MAX_SYMBOLS] = {false}, read = true;
    for (size_t cell = 0; cell < tokens->rows * tokens->columns; cell++)
        used[tokens->cells[cell]] = true;
    const struct lines texts[] = {in->passed, in->entry->fields, in->entry->head};
    for (size_t k = 0; k < COUNT_OF(texts); k++)
        for (size_t i = 0; read && i < texts[k].count; i++)
            read = read_legend_line(in, used, &texts[k].at[i], find_comment(texts[k].at[i].text));
    for (size_t i = 0; read && i < in->entry->lines.count; i++) {
        const char *comment = find_comment(in->entry->lines.at[i].text);
        read = !comment || read_legend_line(in, used, &in->entry->lines.at[i], comment);
    }
    return read;
}

/* Why a hole's name might not be what the user takes it for, or NULL. */
static const char *doubt_about(const struct picture *start, const char *names)
{
    const struct rows *rows = &start->rows;
    if (rows->blank_top)
        return "the blank line above it may be its first row or only spacing; delete the line, or "
               "keep it as a row with --layout compact";
    if (rows->column_letters && rows->column_letters != start->marks.columns &&
        rows->column_letters != start->tokens.columns)
        return "it has more or fewer columns than letters above them; remove the labels";
    if (rows->labels == LABELS_UPWARD && !(names && (take(&names, "chess") || take(&names, "a1"))))
        return "its labels count the rows upward; keep to them with --names chess, or count from "
               "the top with --names a1";
    if (rows->labels == LABELS_OTHER || (rows->labels == LABELS_FROM_0 && rows->column_letters))
        return "its labels differ from the names used here, which have a letter for the column and "
               "count the rows from 1 at the top; remove the labels";
    return NULL;
}

static bool blame_picture(const struct importer *in, const struct picture *picture)
{
    return picture->rows.lines.count && blame_line(in->fault, picture->rows.lines.at->number);
}

static bool read_start(struct importer *in, struct picture *start)
{
    struct style *style = &in->style;
    const bool is_picture = style->keyed || in->rules.is_one || style->symbols.given;
    return (is_picture || check_not_edges(in->entry->lines, in->fault)) &&
           (style->keyed ? find_keyed_rows(in, KEYWORD_START) : find_bare_rows(in, &start->rows)) &&
           pass_title(in) && (is_picture || check_not_edges(start->rows.lines, in->fault)) &&
           tokens_read(start, &style->symbols, style->layout, in->fault) &&
           (is_picture || check_not_adjacency(&start->tokens, &style->symbols, in->fault)) &&
           (start->rows.literal || style->symbols.given || read_legends(in, &start->tokens)) &&
           choose_reading(style, &start->tokens, in->fault) && marks_read(start, style, in->fault);
}

static bool choose_style(struct importer *in)
{
    static const char *const layouts[] = {"compact", "spaced", "centred", "left", "centered"};
    const struct problem_options *options = in->options;
    const struct section *of = in->file.of, *jumps = &of[KEYWORD_JUMPS];
    struct style *style = &in->style;
    style->knows_lattice = jumps->line || options->jumps;
    style->keyed = of[KEYWORD_START].line != 0;
    style->has_vacancy = options->vacancy || options->board_only || of[KEYWORD_VACANCY].line;
    if (jumps->line && !parse_lattice(jumps->rest, &style->lattice, in->fault))
        return blame_line(in->fault, jumps->line);
    size_t layout = LAYOUT_UNKNOWN;
    if (options->layout && !parse_one_of(options->layout, "compact, spaced, centred or left",
                                         layouts, COUNT_OF(layouts), &layout, in->fault))
        return blame(in->fault, "--layout");
    style->layout = options->layout && layout > LAYOUT_LEFT ? LAYOUT_CENTRED : (enum layout)layout;
    return override_lattice(&style->lattice, options, in->fault) &&
           symbols_init(&style->symbols, options->symbols, in->fault);
}

static bool rewrite_grid(struct importer *in)
{
    struct picture *start = &in->pictures[KEYWORD_START], *goal = &in->pictures[KEYWORD_GOAL];
    struct style *style = &in->style;
    if (!choose_style(in))
        return false;
    in->rules.keeps_gaps = style->layout == LAYOUT_COMPACT;
    in->rules.is_one = in->entry->form == FORM_PICTURE;
    if (!read_start(in, start))
        return blame_picture(in, start);
    in->puzzle->doubt = doubt_about(start, in->options->names);
    in->puzzle->counts_upward = start->rows.labels == LABELS_UPWARD;
    in->file.of[KEYWORD_JUMPS].rest = lattice_names[style->lattice];
    return !section_is_drawn(&in->file.of[KEYWORD_GOAL]) ||
           (find_keyed_rows(in, KEYWORD_GOAL) &&
            tokens_read(goal, &style->symbols, style->layout, in->fault) &&
            marks_read(goal, style, in->fault)) ||
           blame_picture(in, goal);
}

/* An army's drawing has x, . and T or *, in evenly spaced columns. */
static bool rewrite_drawing(struct importer *in, enum keyword keyword)
{
    const struct section *section = &in->file.of[keyword];
    struct picture *drawing = &in->pictures[keyword];
    struct symbols *symbols = &in->style.symbols;
    if (!section_is_drawn(section))
        return true;
    for (size_t i = 0; i < section->body.count; i++)
        replace_each(section->body.at[i].text, "*", 'T');
    in->rules.airy = true;
    if (!symbols_init(symbols, "x.t", in->fault) || !find_keyed_rows(in, keyword) ||
        !tokens_read(drawing, symbols, LAYOUT_SPACED, in->fault))
        return false;
    drawing->marks = drawing->tokens;
    drawing->tokens = (struct sheet){0};
    struct sheet *marks = &drawing->marks;
    sheet_trim(marks, true);
    for (size_t cell = 0; cell < marks->rows * marks->columns; cell++)
        marks->cells[cell] =
            marks->cells[cell] ? (uint8_t)*symbols->at[marks->cells[cell]].text : 0;
    return !sheet_is_staggered(marks) ||
           reject_at(in->fault, section->line,
                     "an army's drawing has x, . and T, in straight rows and columns");
}

static bool rewrite(struct importer *in)
{
    const struct section *of = in->file.of;
    const enum form form = in->entry->form;
    if (of[KEYWORD_ARMY].line)
        return pass_title(in) && rewrite_drawing(in, KEYWORD_GROUND) &&
               rewrite_drawing(in, KEYWORD_SOLDIERS);
    if (sections_graph(&in->file) != KEYWORD_NONE)
        return pass_title(in);
    if (of[KEYWORD_TARGET].line)
        return true; /* no picture could have one, as the strict reader will say */
    if (form != FORM_EDGES && form != FORM_ADJACENCY)
        return rewrite_grid(in);
    in->rewritten |= 1U << KEYWORD_NONE;
    return form == FORM_EDGES
               ? import_edges(&in->graph, of[KEYWORD_NONE].body, in->fault)
               : import_adjacency(&in->graph, &in->passed, of[KEYWORD_NONE].body, in->fault);
}

/* The strict text. Its lines keep the numbers that they had, for the sake of messages. */
static void write_peg(struct lines *peg, const struct importer *in)
{
    lines_append(peg, in->graph);
    for (enum keyword keyword = 0; keyword < KEYWORD_NONE; keyword++) {
        const struct section *section = &in->file.of[keyword];
        const struct picture *picture = &in->pictures[keyword];
        const size_t top = picture->marks.rows ? picture->rows.lines.at->number : 1;
        if (section->line || *section->rest || picture->marks.rows)
            lines_add(peg, section->line ? section->line : top, "%s%s%s", keyword_names[keyword],
                      *section->rest ? " " : "", section->rest);
        sheet_write(peg, &picture->marks, top);
        for (size_t i = 0; !(in->rewritten >> keyword & 1) && i < section->body.count; i++)
            if (section->body.at[i].text[strspn(section->body.at[i].text, " \t,;`")])
                lines_append(peg, (struct lines){section->body.at + i, 1});
    }
}

static bool account_for_all(const struct importer *in, struct lines lines, struct settled settled)
{
    const struct problem *problem = &in->puzzle->problem;
    for (size_t i = 0; i < lines.count; i++)
        if (!is_comment(lines.at[i].text) &&
            !(account_for_spelling(&lines.at[i], problem, &in->file, in->fault) &&
              account_for(&lines.at[i], problem, settled, in->fault)))
            return false;
    return true;
}

static bool close_account(const struct importer *in)
{
    const struct problem_options *options = in->options;
    const struct problem *problem = &in->puzzle->problem;
    const struct section *of = in->file.of;
    const bool is_grid = !problem->is_army && problem->board.kind == BOARD_GRID;
    const bool goal_option = options->goal || options->finish;
    struct settled settled = {
        .goal = problem->is_army || of[KEYWORD_GOAL].line || goal_option || options->board_only,
        .jumps = of[KEYWORD_JUMPS].line || options->jumps || !(is_grid || problem->is_army)};
    if (!account_for_all(in, in->entry->fields, settled))
        return false;
    settled.all = settled.goal && (of[KEYWORD_START].line || !is_grid);
    if (!account_for_all(in, in->passed, settled))
        return false;
    if (!account_for_all(in, in->entry->head, settled))
        return blame(in->fault, label_of("this heads the pack, and may be about number %zu too",
                                         in->entry->level)
                                    .text);
    const bool names_holes =
        ((options->vacancy || of[KEYWORD_VACANCY].line) && !problem->any_vacancy) ||
        ((goal_option || *of[KEYWORD_GOAL].rest) && problem->most == ANY_NUMBER && !problem->stuck);
    return !names_holes || puzzle_names_are_clear(in->puzzle, in->fault);
}

static void list_ignored(const struct importer *in)
{
    struct puzzle *puzzle = in->puzzle;
    for (size_t i = 0, legend = 0; i < in->passed.count; i++) {
        const struct source_line *line = &in->passed.at[i];
        if (legend < in->legends.count && in->legends.at[legend].number == line->number) {
            legend++;
            continue;
        }
        lines_add(&puzzle->ignored, line->number, "%s", skip_blanks(line->text));
        if (!puzzle->title && !strpbrk(line->text, "=[]{}"))
            puzzle->title = text_copy(skip_blanks(line->text));
    }
    lines_append(&puzzle->ignored, in->entry->fields);
}

bool import_puzzle(struct puzzle *puzzle, const struct entry *entry,
                   const struct problem_options *options, struct fault *fault)
{
    struct importer in = {entry, options, puzzle, .fault = fault};
    in.rules.alphabet = symbols_alphabet(&in.style.symbols);
    struct lines text = {0}, peg = {0};
    lines_append(&text, entry->lines);
    bool read = sections_find(&in.file, text, fault) && rewrite(&in);
    if (read)
        write_peg(&peg, &in);
    read = read && peg_read(&puzzle->problem, peg, options, fault) && close_account(&in);
    if (read)
        list_ignored(&in);
    for (size_t i = 0; i < COUNT_OF(in.pictures); i++)
        picture_clear(&in.pictures[i]);
    lines_clear(&in.graph);
    lines_clear(&in.passed);
    lines_clear(&in.legends);
    lines_clear(&peg);
    lines_clear(&text);
    return read;
}
