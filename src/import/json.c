/* JSON that holds a problem as an object, or several in an array or one after another. */
#include "base/text.h"
#include "import/account.h"
#include "import/pack.h"
#include "kernel/memory.h"
#include "problem/sections.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static json_t *first_of(const json_t *array)
{
    return json_array_get(array, 0);
}

/* Whether the value could be a picture: rows, the cells of one row, or lines in one string. */
static bool is_drawing(const json_t *value)
{
    if (json_is_string(value))
        return strchr(json_string_value(value), '\n');
    return json_array_size(value) && !json_is_object(first_of(value));
}

static bool is_goal_key(const char *key)
{
    return is_among(key, strlen(key), "goal finish target");
}

/* The key of the largest value that could be the picture, or NULL. */
static const char *picture_key(json_t *object)
{
    const char *key, *best = NULL;
    json_t *value;
    size_t most = 0;
    json_object_foreach(object, key, value)
    {
        if (!is_picture_key(key, strlen(key)) ||
            !(is_drawing(value) ||
              (json_is_string(value) && is_among(key, strlen(key), "board grid"))))
            continue;
        const size_t size = json_dumpb(value, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY);
        if (size > most) {
            most = size;
            best = key;
        }
    }
    return best;
}

/* An object with no picture, such as {"author": ..., "levels": [...]}, may hold the levels under
 * one key. They inherit its other fields. */
static void add_levels(struct json_levels *levels, json_t *value, json_t *inherited)
{
    size_t index;
    const char *key;
    json_t *inner;
    if (json_is_array(value) && json_is_object(first_of(value))) {
        levels->is_pack = true;
        json_array_foreach(value, index, inner) add_levels(levels, inner, inherited);
        return;
    }
    if (json_is_object(value) && !picture_key(value)) {
        json_object_foreach(value, key, inner)
        {
            json_t *level = json_is_array(inner) ? first_of(inner) : inner;
            if (!json_is_object(level) || !picture_key(level))
                continue;
            json_t *rest = json_copy(value);
            if (json_object_del(rest, key) != 0 ||
                (inherited && json_object_update_missing(rest, inherited) != 0))
                out_of_memory();
            add_levels(levels, inner, rest);
            json_decref(rest);
            return;
        }
    }
    json_t *level = json_is_object(value) ? json_copy(value) : json_pack("{sO}", "board", value);
    if (!level || (inherited && json_object_update_missing(level, inherited) != 0) ||
        json_array_append_new(levels->all, level) != 0)
        out_of_memory();
}

bool json_levels_init(struct json_levels *levels, const char *text, size_t size, bool as_pack)
{
    static const char white[] = " \t\r\n";
    const char *at = skip_mark(text, size), *end = text + size;
    *levels = (struct json_levels){.counted = text, .line = 1};
    if (!strchr("[{", at[strspn(at, white)]))
        return false;
    levels->all = json_array();
    for (json_error_t error; (at += strspn(at, white)) < end; at += error.position) {
        json_t *value = json_loadb(at, (size_t)(end - at),
                                   JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error),
               *inner;
        const json_t *row = first_of(first_of(value));
        size_t index;
        const bool has_objects = json_is_object(value) || json_is_object(first_of(value));
        const bool has_pictures = as_pack && (json_is_array(row) || json_string_length(row) > 1);
        if (has_objects)
            add_levels(levels, value, NULL);
        else if (has_pictures)
            json_array_foreach(value, index, inner) add_levels(levels, inner, NULL);
        json_decref(value);
        if (!has_objects && !has_pictures)
            break;
    }
    levels->is_pack |= as_pack || json_array_size(levels->all) > 1;
    if (at >= end && json_array_size(levels->all))
        return true;
    json_levels_clear(levels);
    return false;
}

void json_levels_clear(struct json_levels *levels)
{
    json_decref(levels->all);
    *levels = (struct json_levels){0};
}

/* Jansson keeps no line numbers, but it keeps the order of keys. */
static size_t line_of_key(struct json_levels *levels, const char *key)
{
    enum { FURTHEST = 1 << 16 };
    const size_t length = strlen(key);
    const char *at = levels->counted;
    size_t line = levels->line;
    for (; *at && at - levels->counted < FURTHEST; line += *at++ == '\n')
        if (*at == '"' && strncmp(at + 1, key, length) == 0 && at[length + 1] == '"') {
            levels->counted = at + 1;
            return levels->line = line;
        }
    return levels->line;
}

static char *dump(const json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    if (!text)
        out_of_memory();
    return text;
}

static void add_picture(struct lines *lines, size_t number, const json_t *value)
{
    char *text = json_is_string(value) ? text_copy(json_string_value(value)) : dump(value);
    for (char *rest = text; rest;) {
        char *row = text_cut(&rest, "\n");
        trim_off(row, " \r");
        lines_add(lines, number, "%s", row);
    }
    free(text);
}

/* Each inner array is a row of names. */
static void add_graph(struct lines *lines, size_t number, const char *keyword, const json_t *rows)
{
    lines_add(lines, number, "%s", keyword);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        char *row = dump(json_array_get(rows, i));
        replace_each(row, "[]\",", ' ');
        lines_add(lines, number, "%s", row);
        free(row);
    }
}

/* Adds the lines of the keyword that a field stands for, if it does. */
static bool add_keyword(struct lines *lines, size_t number, const char *key, const json_t *value,
                        const json_t *picture)
{
    if (strcmp(key, "unjumps") == 0 && json_is_boolean(value)) {
        if (json_is_true(value))
            lines_add(lines, number, "unjumps");
        return true;
    }
    const char *keyword = is_goal_key(key) ? "goal" : key;
    if (!is_among(keyword, strlen(keyword), "goal jumps vacancy"))
        return false;
    if (json_is_string(value) && !is_drawing(value)) {
        lines_add(lines, number, "%s %s", keyword, json_string_value(value));
        return true;
    }
    if (json_is_integer(value) && strcmp(key, "vacancy") == 0) {
        lines_add(lines, number, "vacancy %" JSON_INTEGER_FORMAT, json_integer_value(value));
        return true;
    }
    const json_t *row = first_of(value);
    if (!is_goal_key(key) || !is_drawing(value) || json_is_number(row) ||
        json_array_size(value) != json_array_size(picture))
        return false;
    lines_add(lines, number, "goal");
    add_picture(lines, number, value);
    return true;
}

bool json_levels_next(struct json_levels *levels, struct entry *entry)
{
    json_t *level = json_array_get(levels->all, levels->next++), *value;
    if (!level)
        return false;
    const char *key, *drawn = picture_key(level);
    struct lines keywords = {0};
    json_object_foreach(level, key, value)
    {
        const size_t number = line_of_key(levels, key), length = strlen(key);
        entry->line = entry->line || !levels->is_pack ? entry->line : number;
        if (key == drawn && is_among(key, length, "edges lines triples") &&
            json_is_array(first_of(value))) {
            add_graph(&entry->lines, number, key, value);
        } else if (key == drawn) {
            add_picture(&entry->lines, number, value);
        } else if (!add_keyword(&keywords, number, key, value,
                                drawn ? json_object_get(level, drawn) : NULL)) {
            char *text = dump(value);
            lines_add(&entry->fields, number, "\"%s\": %s", key, text);
            free(text);
        }
        if (!entry->title && json_is_string(value) && is_among(key, length, "name title"))
            entry->title = text_copy(json_string_value(value));
    }
    if (!drawn)
        fault_set(&entry->fault, FAULT_MALFORMED,
                  "this JSON has no key \"board\", \"grid\" or \"rows\" with a picture; it has %s",
                  entry->fields.count ? quote_line(entry->fields.at->text).text : "none");
    lines_append(&entry->lines, keywords);
    lines_clear(&keywords);
    return true;
}
