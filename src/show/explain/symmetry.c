/* The rule `symmetry`. */
#include "kernel/memory.h"
#include "show/explain/explainer.h"

#include <stdlib.h>
#include <string.h>

enum { LISTED_HOLES = 24 };

/* Only the coordinates that change. */
static const char *mirror_words(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const size_t dimension = explainer->problem->army.dimension;
    int64_t *mirror = allocate(dimension + 1, dimension * sizeof *mirror);
    leaf_mirror(explainer->node, &explainer->problem->army, mirror);
    const char *list = "";
    for (size_t axis = 0; axis < dimension; axis++) {
        const char *image = linear_words(document, mirror + axis * dimension, 1,
                                         mirror[dimension * dimension + axis]);
        if (strcmp(image, axis_words(document, axis)) != 0)
            list = phrase(document, "%s%s$%s$ by $%s$", list, *list ? ", and " : "replaces ",
                          axis_words(document, axis), image);
    }
    free(mirror);
    return list;
}

static const char *map_words(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const struct board *board = &explainer->problem->board;
    uint32_t *image = allocate(board->hole_count, sizeof *image);
    leaf_hole_map(explainer->node, board, image);
    bool swaps = true;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        swaps &= image[image[hole]] == hole;
    const char *list = "";
    for (uint32_t hole = 0, count = 0; hole < board->hole_count && count <= LISTED_HOLES; hole++) {
        if (swaps ? image[hole] <= hole : image[hole] == hole)
            continue;
        list = count++ == LISTED_HOLES ? phrase(document, "%s and so on", list)
                                       : phrase(document, "%s%s%s %s %s", list,
                                                *list   ? ", "
                                                : swaps ? "swaps "
                                                        : "takes ",
                                                hole_words(document, hole), swaps ? "with" : "to",
                                                hole_words(document, image[hole]));
    }
    free(image);
    return list;
}

static void tell(struct explainer *explainer)
{
    struct document *document = explainer->document;
    const size_t lemma = set_find(&explainer->lemmas, &(int64_t){(intptr_t)explainer->node->cited});
    const char *action =
        explainer->problem->is_army ? mirror_words(explainer) : map_words(explainer);
    say(document, "%s a play of %s.",
        *action ? phrase(document, "The symmetry that %s would turn such a play into", action)
                : "Such a play would also be",
        lemma == SET_ABSENT ? "another case"
                            : phrase(document, "case %s", explainer->lemma_cases[lemma]));
}

const struct rule_account symmetry_account = {.tell = tell, .means = "by symmetry"};
