/* Where the signing key lives, and how it is made. */
#ifndef PAGODA_CLI_KEYS_H
#define PAGODA_CLI_KEYS_H

#include "sign/signer.h"

struct key_paths {
    char *secret, *public;
};

/* From --key, or the default if that is NULL. Clear the paths whether or not this fails. */
bool key_paths_init(struct key_paths *paths, const char *given, struct fault *fault);
void key_paths_clear(struct key_paths *paths);

/* Makes both files, and fails if either is there. */
bool key_create(const struct key_paths *paths, struct secret_key *key, struct fault *fault);

/* The key that the process signs with, or NULL. It is read at the first call, which must come
 * before any thread's, and the default one is made then if it is not there. */
const struct secret_key *signing_key(const char *given, struct fault *fault);
void forget_signing_key(void);

#endif
