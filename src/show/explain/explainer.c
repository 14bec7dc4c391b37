#include "base/text.h"
#include "kernel/memory.h"
#include "show/explain/rules.h"
#include "show/notation.h"

#include <stdlib.h>
#include <string.h>

enum { LISTED_PLACES = 8 };

struct held {
    enum { HELD_MEMORY, HELD_NUMBER, HELD_SET, HELD_SCENE } kind;
    void *memory;
};

static void *hold(struct explainer *explainer, struct held held)
{
    explainer->held = grow(explainer->held, explainer->held_count, sizeof held);
    explainer->held[explainer->held_count++] = held;
    return held.memory;
}

void explainer_clear(struct explainer *explainer)
{
    for (size_t i = 0; i < explainer->held_count; i++) {
        const struct held held = explainer->held[i];
        if (held.kind == HELD_NUMBER)
            zphi_clear(held.memory);
        else if (held.kind == HELD_SET)
            set_clear(held.memory);
        else if (held.kind == HELD_SCENE)
            scene_clear(held.memory);
        free(held.memory);
    }
    free(explainer->held);
    free(explainer->said);
    free(explainer->told_cases);
    free(explainer->document.blocks);
    json_decref(explainer->document.game);
}

char *keep(struct explainer *explainer, char *string)
{
    return hold(explainer, (struct held){HELD_MEMORY, string});
}

void *new_array(struct explainer *explainer, size_t count, size_t size)
{
    return hold(explainer, (struct held){HELD_MEMORY, allocate(count, size)});
}

struct zphi *new_number(struct explainer *explainer)
{
    struct zphi *number = hold(explainer, (struct held){HELD_NUMBER, allocate(1, sizeof *number)});
    zphi_init(number);
    return number;
}

struct set *new_set(struct explainer *explainer, size_t width)
{
    struct set *set = hold(explainer, (struct held){HELD_SET, allocate(1, sizeof *set)});
    set_init(set, width);
    return set;
}

struct scene *new_scene(struct explainer *explainer)
{
    struct scene *scene = hold(explainer, (struct held){HELD_SCENE, allocate(1, sizeof *scene)});
    scene_init_board(scene, &explainer->shown.board, explainer->naming);
    return scene;
}

const char *phrase(struct explainer *explainer, const char *format, ...)
{
    char *marked = text_copy(format);
    for (char *sign = marked; (sign = strpbrk(sign, "$`"));)
        *sign = *sign == '$' ? MATHS_TOGGLE : NAME_TOGGLE;
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(marked, arguments);
    va_end(arguments);
    free(marked);
    return keep(explainer, text);
}

static void append(struct document *document, struct block block)
{
    document->blocks = grow(document->blocks, document->block_count, sizeof block);
    document->blocks[document->block_count++] = block;
}

void add_block(struct explainer *explainer, enum block_kind kind, const char *text)
{
    append(&explainer->document, (struct block){kind, explainer->depth, text, NULL});
}

void add_detail(struct explainer *explainer, const char *heading, enum block_kind kind,
                const char *text)
{
    add_block(explainer, BLOCK_DETAIL, heading);
    append(&explainer->document, (struct block){kind, explainer->depth + 1, text, NULL});
}

void add_sentence(struct explainer *explainer, const char *sentence)
{
    const struct document *document = &explainer->document;
    const size_t count = document->block_count;
    const bool begins = !count || count == document->proof_begins || count == document->game_begins;
    struct block *last = begins ? NULL : &document->blocks[count - 1];
    if (last && last->kind == BLOCK_WORDS && last->depth == explainer->depth)
        last->text = phrase(explainer, "%s %s", last->text, sentence);
    else
        add_block(explainer, BLOCK_WORDS, sentence);
}

bool add_new_sentence(struct explainer *explainer, const char *sentence)
{
    for (size_t i = 0; i < explainer->said_count; i++)
        if (strcmp(explainer->said[i], sentence) == 0)
            return false;
    explainer->said = grow(explainer->said, explainer->said_count, sizeof *explainer->said);
    explainer->said[explainer->said_count++] = sentence;
    add_sentence(explainer, sentence);
    return true;
}

bool can_show(const struct explainer *explainer, const struct scene *scene)
{
    return scene_is_legible(scene) && scene->spot_count <= explainer->spots_left;
}

void add_scene(struct explainer *explainer, const struct scene *scene)
{
    append(&explainer->document, (struct block){BLOCK_FIGURE, explainer->depth, "", scene});
}

bool add_figure(struct explainer *explainer, const struct scene *scene)
{
    if (!can_show(explainer, scene))
        return false;
    explainer->spots_left -= scene->spot_count;
    add_scene(explainer, scene);
    return true;
}

const char *listed(struct explainer *explainer, const char *list, size_t index, size_t count,
                   const char *item)
{
    const char *joint = index + 1 == count ? " and " : ", ";
    return phrase(explainer, "%s%s%s", list, index ? joint : "", item);
}

const char *counted(struct explainer *explainer, int64_t count, const char *noun)
{
    return phrase(explainer, "%" PRId64 " %s%s", count, noun, plural(count));
}

const char *place_words(struct explainer *explainer, const int64_t *place)
{
    if (!explainer->shown.is_army)
        return hole_words(explainer, (uint32_t)*place);
    return phrase(explainer, "$(%s)$",
                  vector_words(explainer, place, explainer->shown.army.dimension));
}

const char *hole_words(struct explainer *explainer, uint32_t hole)
{
    return phrase(explainer, "`%s`", board_hole_name(&explainer->shown.board, hole));
}

const char *places_words(struct explainer *explainer, const struct set *places)
{
    const char *list = "";
    for (size_t i = 0; i < places->count; i++) {
        if (i == LISTED_PLACES)
            return phrase(explainer, "%s and %zu more", list, places->count - i);
        list =
            listed(explainer, list, i, places->count, place_words(explainer, set_key(places, i)));
    }
    return list;
}

const char *jump_words(struct explainer *explainer, const int64_t *jump)
{
    return phrase(explainer, "`%s`", keep(explainer, jump_notation(&explainer->shown, jump)));
}

const char *board_jump_words(struct explainer *explainer, struct jump jump)
{
    return jump_words(explainer, (int64_t[]){jump.from, jump.over, jump.to});
}
