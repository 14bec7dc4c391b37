/* Finds the shortest solution of the triangle of 15 holes, and has its proof checked again. */
#include <pagoda.h>

#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *const options[] = {"vacancy", "a1", "finish", "any", NULL};
    pagoda_problem *problem = pagoda_problem_named("triangle15", options);
    pagoda_result *best =
        pagoda_bound(problem, "moves", NULL, &(struct pagoda_limits){.seconds = 10});
    pagoda_problem_free(problem);
    if (pagoda_status(best) != PAGODA_DONE) {
        fprintf(stderr, "%s\n", pagoda_error(best) ? pagoda_error(best) : "not settled in time");
        pagoda_result_free(best);
        return 1;
    }
    const struct pagoda_jump *jump;
    for (size_t i = 0; (jump = pagoda_jump(best, i)); i++)
        printf("%s over %s to %s\n", jump->from, jump->over, jump->to);

    const char *certificate = pagoda_certificate(best);
    pagoda_result *checked = pagoda_check(certificate, strlen(certificate), NULL);
    const bool is_valid = pagoda_status(checked) == PAGODA_DONE;
    printf("%s: %s\n", is_valid ? "valid" : "invalid",
           is_valid ? pagoda_claim(checked) : pagoda_error(checked));
    pagoda_result_free(checked);
    pagoda_result_free(best);
    return is_valid ? 0 : 1;
}
