#include "proof/question.h"

const char *const argument_names[ARGUMENT_COUNT] = {
    [BY_ANY] = "any",         [BY_COLOURING] = "colouring", [BY_PAGODA] = "pagoda",
    [BY_GOLDEN] = "golden",   [BY_PATTERN] = "pattern",     [BY_EXHAUST] = "exhaust",
    [BY_PLAY] = "play",       [BY_GREEDY] = "greedy",       [BY_LP] = "lp",
    [BY_REGIONS] = "regions", [BY_DIAGRAM] = "diagram",
};
