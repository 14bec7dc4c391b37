#include "show/render/picture.h"

#include "base/text.h"
#include "base/utf8.h"
#include "kernel/memory.h"
#include "show/wrap.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BOARD_INDENT = 2, PANEL_GAP = 4, GOAL_SIGN = '*' };

/* Every panel of a scene has these measures, in columns of the terminal. */
struct frame {
    const struct scene *scene;
    bool in_colour;
    bool needs_gap; /* for a star after a label */
    size_t cell, pitch, margin, width;
    int64_t leftmost; /* in half columns */
    size_t rows, columns;
    const struct spot **spot_at; /* for each panel, line and column */
};

/* Writes a line from left to right, with no spaces at its end. */
struct pen {
    FILE *out;
    size_t column;
};

static size_t larger(size_t x, size_t y)
{
    return x > y ? x : y;
}

static size_t width_of(const char *text)
{
    return text ? text_columns(text) : 0;
}

/* `colour` is the parameter of an SGR sequence, or NULL. */
static void put_at(struct pen *pen, size_t column, const char *text, const char *colour)
{
    if (!*text)
        return;
    column = larger(column, pen->column);
    fprintf(pen->out, "%*s", (int)(column - pen->column), "");
    if (colour)
        fprintf(pen->out, "\033[%sm%s\033[m", colour, text);
    else
        fputs(text, pen->out);
    pen->column = column + width_of(text);
}

static void end_line(struct pen *pen)
{
    if (pen->column > 0)
        fputc('\n', pen->out);
    pen->column = 0;
}

static const char *spot_colour(const struct scene *scene, const struct spot *spot)
{
    static const char *const colours[] = {"1;33", "1;36", "1;35", "1;32", "1;34", "1;31"};
    if (scene->shading == SHADING_NONE || spot->shade == 0)
        return NULL;
    if (scene->shading == SHADING_HEAT)
        return colours[spot->shade < 0];
    return colours[((size_t)spot->shade - 1) % (sizeof colours / sizeof *colours)];
}

static void put_spot(struct pen *pen, const struct frame *frame, size_t column,
                     const struct spot *spot)
{
    const struct scene *scene = frame->scene;
    const int mark = scene->shading == SHADING_NONE ? spot->mark : MARK_EMPTY;
    const char sign[] = {(char)(spot->is_goal && scene->army ? GOAL_SIGN : mark), 0};
    const char *text = spot->label ? spot->label : sign;
    put_at(pen, column + frame->cell - width_of(text), text,
           frame->in_colour ? spot_colour(frame->scene, spot) : NULL);
    if (spot->label && spot->is_goal)
        put_at(pen, pen->column, (const char[]){GOAL_SIGN, 0}, NULL);
}

static void print_list(FILE *out, const struct frame *frame, size_t indent)
{
    const struct scene *scene = frame->scene;
    size_t names = 0;
    for (uint32_t hole = 0; hole < scene->board->hole_count; hole++)
        names = larger(names, width_of(board_hole_name(scene->board, hole)));
    const size_t entry = names + 2 + frame->cell;

    struct pen pen = {.out = out};
    for (size_t i = 0, left = 0; i < scene->spot_count; i++) {
        const struct spot *spot = &scene->spots[i];
        if (spot->column == 0 || pen.column + PANEL_GAP + entry > PAGE_COLUMNS)
            end_line(&pen);
        if (spot->column == 0 && scene->titles[spot->panel])
            print_wrapped(out, scene->titles[spot->panel], indent);
        left = pen.column ? left + entry + PANEL_GAP : indent;
        const char *name = board_hole_name(scene->board, (uint32_t)spot->column);
        put_at(&pen, left + names - width_of(name), name, NULL);
        put_at(&pen, left + names, ":", NULL);
        put_spot(&pen, frame, left + names + 2, spot);
    }
    end_line(&pen);
}

static size_t offset_of(const struct frame *frame, int64_t row, int64_t column)
{
    const int64_t halves = scene_half_columns(frame->scene, row, column) - frame->leftmost;
    return frame->margin + 2 + (size_t)halves * frame->pitch / 2;
}

static void measure_grid(struct frame *frame)
{
    const struct scene *scene = frame->scene;
    const int64_t footer = scene_footer_row(scene);
    frame->cell = larger(frame->cell, width_of(scene_column_name(scene, scene->columns.low).text));
    frame->cell = larger(frame->cell, width_of(scene_column_name(scene, scene->columns.high).text));
    frame->pitch = frame->cell + 1 + frame->needs_gap;
    frame->pitch += scene->kind == SCENE_TRIANGLES ? frame->pitch % 2 : 0;
    frame->margin = larger(width_of(scene_row_name(scene, scene->rows.low).text),
                           width_of(scene_row_name(scene, scene->rows.high).text));
    frame->rows = (size_t)(scene->rows.high - scene->rows.low + 1);
    frame->columns = (size_t)(scene->columns.high - scene->columns.low + 1);
    frame->spot_at =
        allocate(scene->panel_count * frame->rows * frame->columns, sizeof(struct spot *));

    frame->leftmost = scene_half_columns(scene, footer, scene->named_columns.low);
    for (const struct spot *spot = scene->spots; spot < scene->spots + scene->spot_count; spot++) {
        const int64_t halves = scene_half_columns(scene, spot->row, spot->column);
        frame->leftmost = halves < frame->leftmost ? halves : frame->leftmost;
    }
    frame->width = offset_of(frame, footer, scene->named_columns.high) + frame->cell;
    for (const struct spot *spot = scene->spots; spot < scene->spots + scene->spot_count; spot++) {
        const size_t line = spot->panel * frame->rows + (size_t)scene_line(scene, spot->row);
        frame->spot_at[line * frame->columns + (size_t)(spot->column - scene->columns.low)] = spot;
        frame->width =
            larger(frame->width, offset_of(frame, spot->row, spot->column) + frame->cell);
    }
    for (size_t panel = 0; panel < scene->panel_count; panel++)
        frame->width = larger(frame->width, width_of(scene->titles[panel]));
}

/* Line -1 of a panel is its title, and the line after its rows names the columns. */
static void put_panel_line(struct pen *pen, const struct frame *frame, size_t left, size_t panel,
                           int64_t line)
{
    const struct scene *scene = frame->scene;
    if (line < 0) {
        if (scene->titles[panel])
            put_at(pen, left, scene->titles[panel], NULL);
        return;
    }
    const char *faint = frame->in_colour ? "2" : NULL;
    const int64_t row = scene->board ? scene->rows.low + line : scene->rows.high - line;
    const bool is_footer = (size_t)line == frame->rows;
    if (!is_footer) {
        const struct label name = scene_row_name(scene, row);
        put_at(pen, left + frame->margin - width_of(name.text), name.text, faint);
    }
    for (size_t i = 0; i < frame->columns; i++) {
        const int64_t column = scene->columns.low + (int64_t)i;
        const size_t at = (panel * frame->rows + (size_t)line) * frame->columns + i;
        if (is_footer && column >= scene->named_columns.low &&
            column <= scene->named_columns.high) {
            const struct label name = scene_column_name(scene, column);
            put_at(pen, left + offset_of(frame, row, column) + frame->cell - width_of(name.text),
                   name.text, faint);
        } else if (!is_footer && frame->spot_at[at]) {
            put_spot(pen, frame, left + offset_of(frame, row, column), frame->spot_at[at]);
        }
    }
}

static void print_grid(FILE *out, const struct frame *frame, size_t indent)
{
    const size_t panels = frame->scene->panel_count, stride = frame->width + PANEL_GAP;
    const size_t abreast = larger(1, (PAGE_COLUMNS + PANEL_GAP - indent) / stride);
    struct pen pen = {.out = out};
    for (size_t first = 0; first < panels; first += abreast) {
        fputs(first > 0 ? "\n" : "", out);
        for (int64_t line = -1; line <= (int64_t)frame->rows; line++) {
            for (size_t panel = first; panel < first + abreast && panel < panels; panel++)
                put_panel_line(&pen, frame, indent + (panel - first) * stride, panel, line);
            end_line(&pen);
        }
    }
}

void print_scene(FILE *out, const struct scene *scene, size_t indent, bool in_colour)
{
    struct frame frame = {.scene = scene, .in_colour = in_colour, .cell = 1};
    size_t starred = 0;
    for (const struct spot *spot = scene->spots; spot < scene->spots + scene->spot_count; spot++) {
        frame.cell = larger(frame.cell, width_of(spot->label));
        starred = larger(starred, spot->is_goal ? width_of(spot->label) : 0);
    }
    /* An army's short labels leave room for the star, and its pictures are wide enough as it is. */
    frame.needs_gap = starred > 0 && (scene->board || starred == frame.cell);
    if (scene->board && scene->kind == SCENE_GRAPH) {
        print_list(out, &frame, indent);
        return;
    }
    measure_grid(&frame);
    print_grid(out, &frame, indent);
    free(frame.spot_at);
}

void print_on_board(FILE *out, const struct board *board, enum naming naming,
                    const char *const *strings)
{
    struct scene scene;
    scene_init_board(&scene, board, naming);
    struct spot *spots = scene_add_board(&scene, NULL, NULL);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        spots[hole].label = text_format("%s", strings[hole]);
    print_scene(out, &scene, BOARD_INDENT, wants_colour(out));
    scene_clear(&scene);
}

bool wants_colour(FILE *out)
{
    const char *declined = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(out)) && !(declined && *declined) && terminal &&
           strcmp(terminal, "dumb") != 0;
}
