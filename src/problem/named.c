#include "problem/named.h"

#include "problem/army.h"
#include "problem/goal.h"
#include "problem/options.h"
#include "problem/places.h"
#include "problem/shapes.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { ENGLISH_SIDE = 7, FRENCH_SIDE = 7, WIEGLEB_SIDE = 9 };
enum { SHORTEST_BEGINNING = 4 }; /* of a name, from which the rest is guessed */

enum family {
    FAMILY_ENGLISH,
    FAMILY_FRENCH,
    FAMILY_EUROPEAN,
    FAMILY_WIEGLEB,
    FAMILY_DIAMOND,
    FAMILY_TRIANGLE,
    FAMILY_HEXAGON,
    FAMILY_PATH,
    FAMILY_CYCLE,
    FAMILY_STAR,
    FAMILY_COMPLETE,
    FAMILY_BIPARTITE,
    FAMILY_CUBE,
    FAMILY_PETERSEN,
    FAMILY_CONWAY,
    FAMILY_PABLITO,
    FAMILY_SQUARE_DESERT,
    FAMILY_RHOMBUS_DESERT,
    FAMILY_BOX, /* its name is only numbers */
};

static const char *const stems[FAMILY_BOX] = {
    "english", "french",   "european", "wiegleb", "diamond",       "triangle",
    "hexagon", "path",     "cycle",    "star",    "complete",      "bipartite",
    "cube",    "petersen", "conway",   "pablito", "square-desert", "rhombus-desert"};

const struct named_example named_examples[] = {
    {"english", "the cross of 33 holes", {0}},
    {"french", "the octagon of 37 holes, also called european", {0}},
    {"wiegleb", "the cross of 45 holes", {0}},
    {"diamond25", "or diamond13, diamond41, diamond61 and so on", {0}},
    {"triangle15", "or triangle10, triangle21, triangle28 and so on", {0}},
    {"hexagon19", "or hexagon37, hexagon61 and so on", {0}},
    {"4x6", "or any other rectangle, rows by columns", {0}},
    {"3x3x4", "or any other box, in any number of dimensions", {0}},
    {"path8", "or a row of any other length", {0}},
    {"cycle8", "or a ring of any other length", {0}},
    {"star8", "a hub and seven leaves, or any other number of holes", {0}},
    {"complete5", "or any other complete graph", {0}},
    {"bipartite3x4", "or any other complete bipartite graph", {0}},
    {"cube3", "the corners of a cube of that many dimensions", {0}},
    {"petersen", "the Petersen graph", {0}},
    {"conway", "soldiers fill a half-space; takes --dim and --jumps too", {.row = "4"}},
    {"pablito", "soldiers fill the foot of an endless triangle", {.row = "4"}},
    {"square-desert", "soldiers surround an empty square", {.size = "5"}},
    {"rhombus-desert", "soldiers surround an empty rhombus", {.size = "5"}},
};
const size_t named_example_count = COUNT_OF(named_examples);

struct name {
    enum family family;
    size_t count; /* of numbers, even those that there is no room for */
    int64_t numbers[MAX_BOX_AXES];
};

static bool is_numbered(enum family family)
{
    return family >= FAMILY_DIAMOND && family <= FAMILY_CUBE;
}

static bool take_number(const char **at, struct name *name)
{
    return is_digit(**at) && take_integer(at, &name->numbers[name->count++ % MAX_BOX_AXES]);
}

static bool split_name(const char *text, struct name *name)
{
    *name = (struct name){0};
    while (name->family < FAMILY_BOX &&
           strncasecmp(text, stems[name->family], strlen(stems[name->family])) != 0)
        name->family++;
    if (name->family != FAMILY_BOX)
        text += strlen(stems[name->family]);
    if (name->family != FAMILY_BOX && name->family != FAMILY_BIPARTITE)
        return (!is_numbered(name->family) || take_number(&text, name)) && !*text;
    while (take_number(&text, name)) {
        if (*text != 'x' && *text != 'X')
            return !*text && (name->family == FAMILY_BOX ? name->count > 1 : name->count == 2);
        text++;
    }
    return false;
}

bool is_problem_name(const char *name)
{
    struct name parts;
    return split_name(name, &parts);
}

struct label nearest_problem_name(const char *name)
{
    const size_t letters = strcspn(name, "0123456789");
    const char *stem = nearest_choice(name, letters, stems, FAMILY_BOX);
    for (size_t i = 0; i < named_example_count; i++) {
        const char *example = named_examples[i].name;
        const bool begun =
            letters >= SHORTEST_BEGINNING && strncasecmp(example, name, letters) == 0;
        if (stem ? strncmp(example, stem, strlen(stem)) != 0 : !begun)
            continue;
        const int length = (int)strcspn(example, "0123456789");
        const char *number = example[length] && name[letters] ? name + letters : example + length;
        return label_of("%.*s%.*s", length, example, (int)strspn(number, "0123456789x"), number);
    }
    return label_of("%s", stem ? stem : "");
}

static int64_t holes_in(enum outline_kind kind, int64_t side)
{
    return kind == OUTLINE_TRIANGLE  ? side * (side + 1) / 2
           : kind == OUTLINE_DIAMOND ? (side * side + 1) / 2
                                     : (3 * side * side + 1) / 4;
}

static bool build_counted(struct board *board, const struct name *name, enum outline_kind kind,
                          enum lattice lattice, struct fault *fault)
{
    const uint32_t step = kind == OUTLINE_TRIANGLE ? 1 : 2;
    uint32_t side = 1;
    while (holes_in(kind, side + step) <= name->numbers[0])
        side += step;
    if (holes_in(kind, side) == name->numbers[0])
        return shape_outline(board, kind, side, lattice, fault);
    const char *stem = stems[name->family];
    return reject(fault,
                  "no %s has %" PRId64 " holes; the nearest are %s%" PRId64 " and %s%" PRId64, stem,
                  name->numbers[0], stem, holes_in(kind, side), stem, holes_in(kind, side + step));
}

/* Each number is a side of a box, or else a count of holes. */
static bool check_numbers(const struct name *name, struct fault *fault)
{
    if (name->count > MAX_BOX_AXES)
        return reject(fault, "a box has at most the limit of %d dimensions", MAX_BOX_AXES);
    const int64_t least = name->family == FAMILY_CYCLE ? 3 : name->family == FAMILY_STAR ? 2 : 1;
    int64_t holes = 1;
    for (size_t i = 0; i < name->count; i++) {
        if (name->numbers[i] < least)
            return reject(fault, "the number in this name must be at least %" PRId64, least);
        if (name->numbers[i] > (name->family == FAMILY_CUBE ? MAX_BOX_AXES : MAX_HOLES / holes))
            return reject(fault, "this board has more holes than the limit of %d", MAX_HOLES);
        holes *= name->numbers[i];
    }
    return true;
}

static bool build_board(struct board *board, const struct name *name, enum lattice lattice,
                        struct fault *fault)
{
    uint32_t numbers[MAX_BOX_AXES];
    for (size_t i = 0; i < MAX_BOX_AXES; i++)
        numbers[i] = (uint32_t)name->numbers[i];
    switch (name->family) {
    case FAMILY_ENGLISH:
        return shape_outline(board, OUTLINE_CROSS, ENGLISH_SIDE, lattice, fault);
    case FAMILY_FRENCH:
    case FAMILY_EUROPEAN:
        return shape_outline(board, OUTLINE_OCTAGON, FRENCH_SIDE, lattice, fault);
    case FAMILY_WIEGLEB:
        return shape_outline(board, OUTLINE_CROSS, WIEGLEB_SIDE, lattice, fault);
    case FAMILY_DIAMOND:
        return build_counted(board, name, OUTLINE_DIAMOND, lattice, fault);
    case FAMILY_TRIANGLE:
        return build_counted(board, name, OUTLINE_TRIANGLE, lattice, fault);
    case FAMILY_HEXAGON:
        return build_counted(board, name, OUTLINE_HEXAGON, lattice, fault);
    case FAMILY_PATH:
    case FAMILY_CYCLE:
        return shape_path(board, numbers[0], name->family == FAMILY_CYCLE, fault);
    case FAMILY_STAR:
        return shape_complete(board, numbers[0], numbers[0] - 1, fault);
    case FAMILY_COMPLETE:
        return shape_complete(board, numbers[0], 0, fault);
    case FAMILY_BIPARTITE:
        return shape_complete(board, numbers[0] + numbers[1], numbers[0], fault);
    case FAMILY_CUBE:
        return shape_cube(board, numbers[0], fault);
    case FAMILY_PETERSEN:
        return shape_petersen(board, fault);
    default:
        return shape_box(board, numbers, name->count, lattice, fault);
    }
}

static uint32_t usual_vacancy(const struct board *board, const struct name *name)
{
    const bool centred =
        name->family < FAMILY_CYCLE ? name->family != FAMILY_TRIANGLE : name->family == FAMILY_BOX;
    return centred && board->hole_count % 2 ? board->hole_count / 2 : 0;
}

static bool named_board(struct problem *problem, const struct name *name,
                        const struct problem_options *options, struct fault *fault)
{
    const bool graph = name->family >= FAMILY_PATH && name->family <= FAMILY_PETERSEN;
    const bool triangular = name->family == FAMILY_TRIANGLE || name->family == FAMILY_HEXAGON;
    enum lattice lattice = triangular ? LATTICE_TRIANGULAR : LATTICE_ORTHOGONAL;
    if (!options_fit(options, OPTION_VACANCY | (graph ? 0 : OPTION_JUMPS),
                     graph ? "a graph" : "a named board", fault) ||
        !override_lattice(&lattice, options, fault) || !check_numbers(name, fault) ||
        !build_board(&problem->board, name, lattice, fault))
        return false;

    problem_fill(problem);
    problem->start[usual_vacancy(&problem->board, name)] = MARK_EMPTY;
    if (!override_start_and_goal(problem, options, fault))
        return false;
    if (!options->finish && !options->goal && !problem->any_vacancy) {
        for (uint32_t hole = 0; hole < problem->board.hole_count; hole++)
            problem->goal[hole] = problem->start[hole] == MARK_PEG ? MARK_EMPTY : MARK_PEG;
        problem->most = ANY_NUMBER;
    }
    return true;
}

static bool pablito(struct problem *problem, const struct problem_options *options,
                    struct fault *fault)
{
    int64_t row, dimension = 2;
    if (options->dimension && !parse_integer(options->dimension, "--dim", 2, 2, &dimension, fault))
        return reject(fault, "--dim must be 2, for this army stands in a flat triangle");
    if (!options->row)
        return reject(fault, "needs --row N, the row of the triangle's apex");
    if (!parse_integer(options->row, "--row", 0, MAX_COORDINATE, &row, fault))
        return false;
    const struct label ground = label_of("row - %" PRId64 " <= column <= 0", row);
    const struct army_words words = {"triangular", ground.text, "half-space", NULL};
    return army_from_words(problem, words, options, fault) &&
           ((!problem->army.own_steps && problem->army.lattice == LATTICE_TRIANGULAR) ||
            reject(fault, "--jumps must be triangular, for this army stands in a triangle"));
}

static bool desert(struct problem *problem, const char *shape,
                   const struct problem_options *options, struct fault *fault)
{
    int64_t size;
    if (!options->size)
        return reject(fault, "needs --size N, the odd number of cells across the desert");
    if (!parse_integer(options->size, "--size", 1, MAX_COORDINATE, &size, fault))
        return false;
    if (size % 2 == 0)
        return reject(fault, "--size must be odd, so that the desert has a central cell");
    const struct label soldiers = label_of("outside %s %" PRId64, shape, size);
    const struct army_words words = {"orthogonal", "everywhere", soldiers.text, "row 0"};
    return army_from_words(problem, words, options, fault);
}

static bool named_army(struct problem *problem, enum family family,
                       const struct problem_options *options, struct fault *fault)
{
    const bool is_desert = family > FAMILY_PABLITO;
    problem->is_army = true;
    if (!options_fit(options,
                     OPTION_JUMPS | OPTION_DIMENSION | (is_desert ? OPTION_SIZE : OPTION_ROW),
                     is_desert ? "a desert" : "a named army", fault))
        return false;
    if (is_desert)
        return desert(problem, family == FAMILY_SQUARE_DESERT ? "square" : "rhombus", options,
                      fault);
    if (family == FAMILY_PABLITO)
        return pablito(problem, options, fault);
    const struct army_words words = {"orthogonal", "everywhere", "half-space", NULL};
    return army_from_words(problem, words, options, fault) &&
           (problem->army.targets.count || reject(fault, "needs --row N, the row to reach"));
}

bool named_problem(struct problem *problem, const char *name, const struct problem_options *options,
                   struct fault *fault)
{
    struct name parts;
    split_name(name, &parts);
    *problem = (struct problem){0};
    return parts.family >= FAMILY_CONWAY && parts.family != FAMILY_BOX
               ? named_army(problem, parts.family, options, fault)
               : named_board(problem, &parts, options, fault);
}
