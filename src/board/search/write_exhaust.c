#include "board/search/write_exhaust.h"

#include "proof/write.h"

#include <inttypes.h>

void write_exhaust(FILE *out, const struct problem *problem, int64_t back,
                   const struct group *group, const int64_t *prunes, size_t prune_count)
{
    fprintf(out, "exhaust %" PRId64 "\n", back);
    for (size_t i = 0; i < group->generator_count; i++)
        write_hole_map(out, &problem->board, group_element(group, group->generators[i]));
    for (size_t i = 0; i < prune_count; i++) {
        fputs("prune\n", out);
        write_hole_values(out, problem, prunes + i * problem->board.hole_count);
    }
}

void write_region(FILE *out, const struct board *board, const uint32_t *holes, size_t count)
{
    fputs("region", out);
    for (size_t i = 0; i < count; i++)
        fprintf(out, " %s", board_hole_name(board, holes[i]));
    fputc('\n', out);
}
