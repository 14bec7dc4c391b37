#include "show/render/document.h"

#include "base/text.h"
#include "kernel/memory.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

enum { BRIEF_SPOTS = MOST_SPOTS / 2 };

void document_init(struct document *document, bool is_brief)
{
    *document =
        (struct document){.is_brief = is_brief, .spots_left = is_brief ? BRIEF_SPOTS : MOST_SPOTS};
}

void document_clear(struct document *document)
{
    for (size_t i = 0; i < document->block_count; i++)
        scene_clear(&document->blocks[i].scene);
    for (size_t i = 0; i < document->string_count; i++)
        free(document->strings[i]);
    scene_clear(&document->board);
    json_decref(document->game);
    free(document->blocks);
    free(document->strings);
}

const char *keep(struct document *document, char *string)
{
    document->strings = grow(document->strings, document->string_count, sizeof *document->strings);
    return document->strings[document->string_count++] = string;
}

const char *phrase(struct document *document, const char *format, ...)
{
    char *marked = text_format("%s", format);
    for (char *c = marked; *c; c++)
        *c = (char)(*c == '$' ? MATHS_TOGGLE : *c == '`' ? NAME_TOGGLE : *c);
    struct text text;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(text_open(&text), marked, arguments);
    va_end(arguments);
    free(marked);
    return keep(document, text_close(&text));
}

void document_add(struct document *document, enum block_kind kind, const char *text)
{
    document->blocks = grow(document->blocks, document->block_count, sizeof *document->blocks);
    document->blocks[document->block_count++] =
        (struct block){.kind = kind, .depth = document->depth, .text = text};
}

void document_add_detail(struct document *document, const char *heading, enum block_kind kind,
                         const char *text)
{
    document_add(document, BLOCK_DETAIL, heading);
    document->depth++;
    document_add(document, kind, text);
    document->depth--;
}

void document_say(struct document *document, const char *sentence)
{
    const size_t count = document->block_count;
    if (count > 0 && count != document->proof_begins && count != document->game_begins) {
        struct block *last = &document->blocks[count - 1];
        if (last->kind == BLOCK_WORDS && last->depth == document->depth) {
            last->text = phrase(document, "%s %s", last->text, sentence);
            return;
        }
    }
    document_add(document, BLOCK_WORDS, sentence);
}

bool document_can_show(const struct document *document, const struct scene *scene)
{
    return scene_is_legible(scene) && scene->spot_count <= document->spots_left;
}

bool document_add_figure(struct document *document, struct scene *scene)
{
    if (!document_can_show(document, scene)) {
        scene_clear(scene);
        return false;
    }
    document->spots_left -= scene->spot_count;
    document_add(document, BLOCK_FIGURE, "");
    document->blocks[document->block_count - 1].scene = *scene;
    *scene = (struct scene){0};
    return true;
}

const char *listed(struct document *document, const char *list, size_t index, size_t count,
                   const char *item)
{
    return phrase(document, "%s%s%s", list,
                  index == 0           ? ""
                  : index + 1 == count ? " and "
                                       : ", ",
                  item);
}

const char *counted(struct document *document, int64_t count, const char *noun)
{
    return phrase(document, "%" PRId64 " %s%s", count, noun, plural(count));
}
