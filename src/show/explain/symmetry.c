/* The rule `symmetry`. */
#include "show/explain/rules.h"

#include <string.h>

enum { LISTED_HOLES = 24 };

/* Only the coordinates that change. */
static const char *mirror_words(struct explainer *explainer)
{
    const size_t dimension = explainer->problem->army.dimension;
    int64_t *mirror = new_array(explainer, dimension + 1, dimension * sizeof *mirror);
    leaf_mirror(explainer->node, &explainer->problem->army, mirror);
    const char *list = "";
    for (size_t axis = 0; axis < dimension; axis++) {
        const char *image = linear_words(explainer, mirror + axis * dimension, 1,
                                         mirror[dimension * dimension + axis]);
        if (strcmp(image, axis_words(explainer, axis)) != 0)
            list = phrase(explainer, "%s%s$%s$ by $%s$", list, *list ? ", and " : "replaces ",
                          axis_words(explainer, axis), image);
    }
    return list;
}

static const char *map_words(struct explainer *explainer)
{
    const struct board *board = &explainer->problem->board;
    uint32_t *image = new_array(explainer, board->hole_count, sizeof *image);
    leaf_hole_map(explainer->node, board, image);
    bool swaps = true;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        swaps &= image[image[hole]] == hole;
    const char *list = "", *verb = swaps ? "swaps " : "takes ";
    for (uint32_t hole = 0, count = 0; hole < board->hole_count; hole++) {
        if (swaps ? image[hole] <= hole : image[hole] == hole)
            continue;
        if (count++ == LISTED_HOLES)
            return phrase(explainer, "%s and so on", list);
        list = phrase(explainer, "%s%s%s %s %s", list, *list ? ", " : verb,
                      hole_words(explainer, hole), swaps ? "with" : "to",
                      hole_words(explainer, image[hole]));
    }
    return list;
}

static void tell(struct explainer *explainer)
{
    const char *lemma = case_that_told(explainer, explainer->node->cited);
    const char *action =
        explainer->problem->is_army ? mirror_words(explainer) : map_words(explainer);
    say(explainer, "%s a play of %s.",
        *action ? phrase(explainer, "The symmetry that %s would turn such a play into", action)
                : "Such a play would also be",
        lemma ? phrase(explainer, "case %s", lemma) : "another case");
}

const struct rule_account symmetry_account = {.tell = tell, .means = "by symmetry"};
