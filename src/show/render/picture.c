/* Scenes as text. */
#include "base/utf8.h"
#include "show/render/markup.h"
#include "show/render/scene.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PANEL_GAP = 4, GOAL_SIGN = '*' };

/* Every panel of a scene has these measures, in columns of the terminal. */
struct frame {
    const struct scene *scene;
    bool in_colour;
    bool needs_gap; /* for a star after a label */
    size_t cell, pitch, margin;
};

/* How far a panel has been printed. */
struct cursor {
    const struct panel *panel;
    size_t left;
    int64_t row;
    const struct spot *spot;
    bool is_done;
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
        if (spot->column == 0)
            print_wrapped(out, scene->panels[spot->panel].title, indent);
        left = pen.column ? left + entry + PANEL_GAP : indent;
        const char *name = board_hole_name(scene->board, (uint32_t)spot->column);
        put_at(&pen, left + names - width_of(name), name, NULL);
        put_at(&pen, left + names, ":", NULL);
        put_spot(&pen, frame, left + names + 2, spot);
    }
    end_line(&pen);
}

static size_t offset_of(const struct frame *frame, const struct panel *panel, int64_t halves)
{
    return frame->margin + 2 + (size_t)(halves - panel->sides.low) * frame->pitch / 2;
}

static void measure_grid(struct frame *frame)
{
    const struct scene *scene = frame->scene;
    for (const struct panel *panel = scene->panels; panel < scene->panels + scene->panel_count;
         panel++) {
        const struct range named = panel->named_columns;
        frame->cell = larger(frame->cell, width_of(scene_column_name(scene, named.low).text));
        frame->cell = larger(frame->cell, width_of(scene_column_name(scene, named.high).text));
        for (int64_t row = panel->top; row != panel->footer; row = scene_row_below(scene, row))
            frame->margin = larger(frame->margin, width_of(scene_row_name(scene, row).text));
    }
    frame->pitch = frame->cell + 1 + frame->needs_gap;
    frame->pitch += scene->kind == SCENE_TRIANGLES ? frame->pitch % 2 : 0;
}

/* A row of the panel or, after the last, the names of its columns. */
static void put_panel_line(struct pen *pen, const struct frame *frame, struct cursor *at)
{
    const struct scene *scene = frame->scene;
    const struct panel *panel = at->panel;
    const char *faint = frame->in_colour ? "2" : NULL;
    at->is_done = at->row == panel->footer;
    for (int64_t column = panel->named_columns.low;
         at->is_done && column <= panel->named_columns.high; column++) {
        const struct label name = scene_column_name(scene, column);
        const size_t offset = offset_of(frame, panel, scene_half_columns(scene, at->row, column));
        put_at(pen, at->left + offset + frame->cell - width_of(name.text), name.text, faint);
    }
    if (at->is_done)
        return;
    const struct label name = scene_row_name(scene, at->row);
    put_at(pen, at->left + frame->margin - width_of(name.text), name.text, faint);
    const struct spot *end = scene->spots + panel->first_spot + panel->spot_count;
    for (; at->spot < end && at->spot->row == at->row; at->spot++)
        put_spot(pen, frame,
                 at->left +
                     offset_of(frame, panel, scene_half_columns(scene, at->row, at->spot->column)),
                 at->spot);
    at->row = scene_row_below(scene, at->row);
}

/* As many panels as fit side by side. Returns the first that does not. */
static size_t print_shelf(FILE *out, const struct frame *frame, size_t first, size_t left)
{
    const struct scene *scene = frame->scene;
    struct cursor shelf[PAGE_COLUMNS / PANEL_GAP];
    struct pen pen = {.out = out};
    size_t count = 0;
    for (; first + count < scene->panel_count; count++) {
        const struct panel *panel = &scene->panels[first + count];
        const size_t width = larger(width_of(panel->title),
                                    offset_of(frame, panel, panel->sides.high) + frame->cell);
        if (count > 0 && left + width > PAGE_COLUMNS)
            break;
        shelf[count] =
            (struct cursor){panel, left, panel->top, scene->spots + panel->first_spot, false};
        put_at(&pen, left, panel->title, NULL);
        left += width + PANEL_GAP;
    }
    for (bool more = true; more;) {
        end_line(&pen);
        more = false;
        for (struct cursor *at = shelf; at < shelf + count; at++) {
            more |= !at->is_done;
            if (!at->is_done)
                put_panel_line(&pen, frame, at);
        }
    }
    return first + count;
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
    for (size_t next = 0; next < scene->panel_count; next = print_shelf(out, &frame, next, indent))
        fputs(next > 0 ? "\n" : "", out);
}

bool wants_colour(FILE *out)
{
    const char *declined = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(out)) && !(declined && *declined) && terminal &&
           strcmp(terminal, "dumb") != 0;
}
