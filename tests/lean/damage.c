/* Writes damaged copies of certificates to $PAGODA_KEEP_JUDGED, for agreement.sh. The statement is
 * damaged as often as any other part.
 * Usage: damage COPIES CERT... */
#include "base/file.h"
#include "tests/support/judge.h"
#include "tests/support/mutation.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    struct random random = {1};
    for (int i = 2; i < argc; i++) {
        struct bytes file;
        if (!file_read(argv[i], 1 << 20, &file, &(struct fault){0}))
            return EXIT_FAILURE;
        for (long copies = strtol(argv[1], NULL, 10); copies > 0; copies--) {
            char *damaged = mutate_text(file.data, &random);
            keep_for_second_checker(damaged, strlen(damaged));
            free(damaged);
        }
        free(file.data);
    }
    return EXIT_SUCCESS;
}
