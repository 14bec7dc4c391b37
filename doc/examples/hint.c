/* What a game would do: says which jumps keep a position winnable, unless the player moves on. */
#include <pagoda.h>

#include <stdio.h>
#include <string.h>

static bool has_moved_on(void *context)
{
    return *(const bool *)context;
}

int main(void)
{
    static const char position[] = "jumps triangular\n"
                                   "start\n"
                                   "    x\n"
                                   "   . x\n"
                                   "  . x x\n"
                                   " x x x x\n"
                                   "x x x x x\n"
                                   "goal a1\n";
    static const char *const words[] = {
        [PAGODA_UNKNOWN] = "is open", [PAGODA_SOLVABLE] = "wins", [PAGODA_IMPOSSIBLE] = "loses"};
    bool moved_on = false;
    const struct pagoda_limits limits = {
        .seconds = 1, .is_cancelled = has_moved_on, .context = &moved_on};
    pagoda_problem *problem = pagoda_problem_read(position, strlen(position), NULL);
    pagoda_result *hints = pagoda_hint(problem, &limits);
    const struct pagoda_jump *jump;
    for (size_t i = 0; (jump = pagoda_jump(hints, i)); i++)
        printf("%s-%s %s\n", jump->from, jump->to, words[jump->verdict]);
    if (pagoda_error(hints))
        fprintf(stderr, "%s\n", pagoda_error(hints));
    const int status = (int)pagoda_status(hints);
    pagoda_result_free(hints);
    pagoda_problem_free(problem);
    return status;
}
