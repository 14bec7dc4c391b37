#include "import/import.h"

#include "base/text.h"
#include "import/account.h"
#include "import/graphs.h"
#include "import/legend.h"
#include "import/picture.h"
#include "problem/drawing.h"
#include "problem/overrides.h"
#include "problem/peg.h"
#include "problem/places.h"

#include <string.h>

struct importer {
    const struct entry *entry;
    const struct problem_options *options;
    struct puzzle *puzzle;
    struct sections file; /* of a copy of the entry's text */
    struct style style;
    struct lines bodies[KEYWORD_NONE + 1]; /* what is to stand under each keyword */
    unsigned rewritten;                    /* a bit for each of those that is ready */
    struct lines passed;                   /* the titles and captions */
    struct lines legends;                  /* those of them that were understood as a legend */
    struct fault *fault;
};

/* The rows under a keyword, which may begin on the keyword's own line. */
static bool find_keyed_rows(struct importer *in, struct rows *rows, enum keyword keyword,
                            struct row_rules rules)
{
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
static bool find_bare_rows(struct importer *in, struct rows *rows, const struct row_rules *rules)
{
    static const enum keyword places[] = {KEYWORD_NONE, KEYWORD_JUMPS, KEYWORD_GOAL,
                                          KEYWORD_VACANCY, KEYWORD_UNJUMPS};
    for (size_t i = 0; i < COUNT_OF(places) && !rows->lines.count; i++) {
        if (places[i] != KEYWORD_UNJUMPS && section_is_drawn(&in->file.of[places[i]]))
            continue;
        rows_clear(rows);
        if (!rows_find(rows, in->file.of[places[i]].body, rules, in->fault))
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
static const char *doubt_about(const struct rows *rows, const char *names, size_t typed_columns,
                               size_t columns)
{
    if (rows->blank_top)
        return "the blank line above it may be its first row or only spacing; delete the line, or "
               "keep it as a row with --layout compact";
    if (rows->column_letters && rows->column_letters != columns &&
        rows->column_letters != typed_columns)
        return "it has more or fewer columns than letters above them; remove the labels";
    if (rows->labels == LABELS_UPWARD && !(names && (take(&names, "chess") || take(&names, "a1"))))
        return "its labels count the rows upward; keep to them with --names chess, or count from "
               "the top with --names a1";
    if (rows->labels == LABELS_OTHER || (rows->labels == LABELS_FROM_0 && rows->column_letters))
        return "its labels differ from the names used here, which have a letter for the column and "
               "count the rows from 1 at the top; remove the labels";
    return NULL;
}

static bool blame_rows(const struct importer *in, const struct rows *rows)
{
    if (!in->fault->line && rows->lines.count)
        in->fault->line = rows->lines.at->number;
    return false;
}

static bool rewrite_start(struct importer *in, const struct row_rules *rules)
{
    struct style *style = &in->style;
    struct rows rows = {0};
    struct sheet tokens = {0}, marks = {0};
    const bool keyed = style->setting.keyed;
    const bool is_picture = keyed || rules->is_one || style->symbols.given;
    const bool read = (is_picture || check_not_edges(in->entry->lines, in->fault)) &&
                      (keyed ? find_keyed_rows(in, &rows, KEYWORD_START, *rules)
                             : find_bare_rows(in, &rows, rules)) &&
                      pass_title(in) && (is_picture || check_not_edges(rows.lines, in->fault)) &&
                      tokens_read(&tokens, &rows, &style->symbols, style->layout, in->fault) &&
                      (is_picture || check_not_adjacency(&tokens, &style->symbols, in->fault)) &&
                      (rows.literal || style->symbols.given || read_legends(in, &tokens)) &&
                      picture_start(&marks, &tokens, rows.literal, style, in->fault);
    if (read) {
        sheet_write(&in->bodies[KEYWORD_START], &marks, rows.lines.at->number);
        in->puzzle->doubt = doubt_about(&rows, in->options->names, tokens.columns, marks.columns);
        in->puzzle->counts_upward = rows.labels == LABELS_UPWARD;
    } else {
        blame_rows(in, &rows);
    }
    sheet_clear(&marks);
    sheet_clear(&tokens);
    rows_clear(&rows);
    return read;
}

static bool rewrite_goal(struct importer *in, const struct row_rules *rules)
{
    struct rows rows = {0};
    struct sheet tokens = {0}, marks = {0};
    const bool read =
        (find_keyed_rows(in, &rows, KEYWORD_GOAL, *rules) &&
         tokens_read(&tokens, &rows, &in->style.symbols, in->style.layout, in->fault) &&
         picture_goal(&marks, &tokens, rows.literal, &in->style, in->fault)) ||
        blame_rows(in, &rows);
    if (read)
        sheet_write(&in->bodies[KEYWORD_GOAL], &marks, rows.lines.at->number);
    sheet_clear(&marks);
    sheet_clear(&tokens);
    rows_clear(&rows);
    return read;
}

static bool rewrite_grid(struct importer *in)
{
    const struct problem_options *options = in->options;
    struct section *of = in->file.of, *jumps = &of[KEYWORD_JUMPS];
    struct style *style = &in->style;
    style->knows_lattice = jumps->line || options->jumps;
    style->setting.keyed = of[KEYWORD_START].line != 0;
    style->setting.has_vacancy =
        options->vacancy || options->board_only || of[KEYWORD_VACANCY].line;
    if (jumps->line && !parse_lattice(jumps->rest, &style->setting.lattice, in->fault))
        return blame_section(jumps, in->fault);
    if (!override_lattice(&style->setting.lattice, options, in->fault) ||
        !symbols_init(&style->symbols, options->symbols, in->fault) ||
        !parse_layout(options->layout, &style->layout, in->fault))
        return false;
    const struct row_rules rules = {symbols_alphabet(&style->symbols),
                                    .keeps_gaps = style->layout == LAYOUT_COMPACT,
                                    .is_one = in->entry->form == FORM_PICTURE};
    if (!rewrite_start(in, &rules))
        return false;
    jumps->rest = lattice_names[style->setting.lattice];
    return !section_is_drawn(&of[KEYWORD_GOAL]) || rewrite_goal(in, &rules);
}

/* An army's drawing has x, . and T or *, in evenly spaced columns. */
static bool rewrite_drawing(struct importer *in, enum keyword keyword)
{
    const struct section *section = &in->file.of[keyword];
    if (!section_is_drawn(section))
        return true;
    for (size_t i = 0; i < section->body.count; i++)
        for (char *star = section->body.at[i].text; (star = strchr(star, '*'));)
            *star = 'T';
    struct symbols symbols;
    struct rows rows = {0};
    struct sheet sheet = {0};
    bool read = symbols_init(&symbols, "x.t", in->fault) &&
                find_keyed_rows(in, &rows, keyword,
                                (struct row_rules){symbols_alphabet(&symbols), .airy = true}) &&
                tokens_read(&sheet, &rows, &symbols, LAYOUT_SPACED, in->fault);
    if (read)
        sheet_trim(&sheet, true);
    if (read && sheet_is_staggered(&sheet))
        read = reject_at(in->fault, section->line,
                         "an army's drawing has x, . and T, in straight rows and columns");
    for (size_t cell = 0; read && cell < sheet.rows * sheet.columns; cell++)
        sheet.cells[cell] = sheet.cells[cell] ? (uint8_t)*symbols.at[sheet.cells[cell]].text : 0;
    if (read)
        sheet_write(&in->bodies[keyword], &sheet, rows.lines.at->number);
    sheet_clear(&sheet);
    rows_clear(&rows);
    return read;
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
    struct lines *graph = &in->bodies[KEYWORD_NONE];
    return form == FORM_EDGES
               ? import_edges(graph, of[KEYWORD_NONE].body, in->fault)
               : import_adjacency(graph, &in->passed, of[KEYWORD_NONE].body, in->fault);
}

/* The strict text. Its lines keep the numbers that they had, for the sake of messages. */
static void write_peg(struct lines *peg, const struct importer *in)
{
    lines_append(peg, in->bodies[KEYWORD_NONE]);
    for (enum keyword keyword = 0; keyword < KEYWORD_NONE; keyword++) {
        const struct section *section = &in->file.of[keyword];
        const struct lines body = in->bodies[keyword];
        if (section->line || *section->rest || body.count)
            lines_add(peg,
                      section->line ? section->line
                      : body.count  ? body.at->number
                                    : 1,
                      "%s%s%s", keyword_names[keyword], *section->rest ? " " : "", section->rest);
        lines_append(peg, body);
        for (size_t i = 0; !(in->rewritten >> keyword & 1) && i < section->body.count; i++)
            if (section->body.at[i].text[strspn(section->body.at[i].text, " \t,;`")])
                lines_append(peg, (struct lines){section->body.at + i, 1});
    }
}

static bool account_for_all(const struct importer *in, struct lines lines, struct settled settled)
{
    const struct problem *problem = &in->puzzle->problem;
    for (size_t i = 0; i < lines.count; i++)
        if (find_comment(lines.at[i].text) != skip_blanks(lines.at[i].text) &&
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
    if (!account_for_all(in, in->entry->head, settled)) {
        const struct fault cause = *in->fault;
        return reject_at(in->fault, cause.line,
                         "this heads the pack, and may be about number %zu too: %s",
                         in->entry->level, cause.reason);
    }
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
    struct lines text = {0}, peg = {0};
    lines_append(&text, entry->lines);
    bool read = sections_find(&in.file, text, fault) && rewrite(&in);
    if (read)
        write_peg(&peg, &in);
    read = read && peg_read(&puzzle->problem, peg, options, fault) && close_account(&in);
    if (read)
        list_ignored(&in);
    for (size_t i = 0; i < COUNT_OF(in.bodies); i++)
        lines_clear(&in.bodies[i]);
    lines_clear(&in.passed);
    lines_clear(&in.legends);
    lines_clear(&peg);
    lines_clear(&text);
    return read;
}
