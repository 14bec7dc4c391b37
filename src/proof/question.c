#include "proof/question.h"

#include "problem/words.h"

const char *const argument_names[ARGUMENT_COUNT] = {
    [BY_ANY] = "any",         [BY_COLOURING] = "colouring", [BY_PAGODA] = "pagoda",
    [BY_GOLDEN] = "golden",   [BY_PATTERN] = "pattern",     [BY_EXHAUST] = "exhaust",
    [BY_PLAY] = "play",       [BY_GREEDY] = "greedy",       [BY_LP] = "lp",
    [BY_REGIONS] = "regions", [BY_DIAGRAM] = "diagram",
};

bool parse_measure(const char *text, enum measure *measure, struct fault *fault)
{
    size_t choice;
    const bool parsed = parse_choice(text, "--count jumps, moves or pegs-left", measure_names,
                                     MEASURE_COUNT, &choice, fault);
    *measure = parsed ? (enum measure)choice : MEASURE_NONE;
    return parsed;
}

bool parse_argument(const char *text, enum argument *argument, struct fault *fault)
{
    size_t choice;
    const bool parsed = parse_choice(text, "a --method that --help lists", argument_names,
                                     ARGUMENT_COUNT, &choice, fault);
    *argument = parsed ? (enum argument)choice : BY_ANY;
    return parsed;
}
