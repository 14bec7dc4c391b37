#include "show/notation.h"

#include "base/jumps.h"
#include "base/text.h"
#include "proof/write.h"

#include <stdlib.h>

void print_place(FILE *out, const struct problem *problem, const int64_t *place)
{
    fputs(problem->is_army ? "(" : "", out);
    write_place(out, problem, place);
    fputs(problem->is_army ? ")" : "", out);
}

static bool shares_both_ends(const struct board *board, struct jump jump)
{
    for (size_t j = board->first_jump[jump.from]; j < board->first_jump[jump.from + 1]; j++)
        if (board->jumps[j].to == jump.to && board->jumps[j].over != jump.over)
            return true;
    return false;
}

/* All of a jump but where it starts. */
static void put_landing(FILE *out, const struct problem *problem, const int64_t *jump)
{
    if (!problem->is_army && shares_both_ends(&problem->board, jump_from_places(jump)))
        fprintf(out, "-[%s]", board_hole_name(&problem->board, jump_from_places(jump).over));
    fputc('-', out);
    print_place(out, problem, jump + 2 * problem_width(problem));
}

char *place_notation(const struct problem *problem, const int64_t *place)
{
    struct text text;
    print_place(text_open(&text), problem, place);
    return text_close(&text);
}

char *jump_notation(const struct problem *problem, const int64_t *jump)
{
    struct text text;
    print_place(text_open(&text), problem, jump);
    put_landing(text.out, problem, jump);
    return text_close(&text);
}

bool begins_move(const struct play *play, size_t number)
{
    return number == 0 || play_jump(play, number)[0] != play_jump(play, number - 1)[2];
}

char *play_notation(const struct problem *problem, const struct play *play, size_t length)
{
    struct text text;
    FILE *out = text_open(&text);
    bool *undone = find_undone(problem, play);
    for (size_t i = 0; i < length; i++) {
        const int64_t *jump = play_jump(play, i);
        if (problem->is_army || begins_move(play, i) || undone[i] || undone[i - 1]) {
            fputs(i > 0 ? ", " : "", out);
            fputs(undone[i] ? "undo:" : "", out);
            print_place(out, problem, jump);
        }
        put_landing(out, problem, jump);
    }
    free(undone);
    return text_close(&text);
}
