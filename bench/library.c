/* library FILE...
 *
 * Proves each problem through pagoda.h, as a host on one thread would, and prints the JSON. */
#include "pagoda.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static char text[1 << 20];
    enum pagoda_status worst = PAGODA_DONE;
    for (int i = 1; i < argc && worst == PAGODA_DONE; i++) {
        FILE *file = fopen(argv[i], "r");
        if (!file) {
            perror(argv[i]);
            return PAGODA_BAD_INPUT;
        }
        pagoda_problem *problem =
            pagoda_problem_read(text, fread(text, 1, sizeof text, file), NULL);
        pagoda_result *result = pagoda_prove(problem, NULL, &(struct pagoda_limits){.threads = 1});
        worst = pagoda_status(result);
        fputs(pagoda_error(result) ? pagoda_error(result) : pagoda_output(result), stdout);
        pagoda_result_free(result);
        pagoda_problem_free(problem);
        fclose(file);
    }
    return (int)worst;
}
