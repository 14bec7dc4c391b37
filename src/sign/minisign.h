/* Keys and detached signatures in minisign's format. This sees bytes, not proofs or files.
 * sodium_init must have been called. */
#ifndef PAGODA_SIGN_MINISIGN_H
#define PAGODA_SIGN_MINISIGN_H

#include "base/file.h"

#include <sodium.h>

enum { KEY_ID_BYTES = 8, HASH_BYTES = 64, MAX_KEY_FILE_BYTES = 1 << 14 };

#define UNTRUSTED_COMMENT "untrusted comment: "
#define TRUSTED_COMMENT "trusted comment: "

/* These three are the records as they are stored. */
struct public_key {
    uint8_t algorithm[2], id[KEY_ID_BYTES], key[crypto_sign_PUBLICKEYBYTES];
};

struct secret_key {
    uint8_t algorithm[2], cipher[2], checksum_algorithm[2], salt_and_limits[48];
    uint8_t id[KEY_ID_BYTES], key[crypto_sign_SECRETKEYBYTES], checksum[32];
};

struct signature {
    uint8_t algorithm[2], id[KEY_ID_BYTES], value[crypto_sign_BYTES];
};

struct key_name {
    char text[2 * KEY_ID_BYTES + 1];
};

/* As minisign shows it. */
struct key_name key_name(const uint8_t *id);

/* Decodes the second line, which must be the record of a key of just this size. */
bool key_record(struct bytes file, void *record, size_t size);

bool public_key_parse(struct public_key *key, struct bytes file, struct fault *fault);

/* What the second signature in a signature file signs. The caller frees it. */
struct bytes signed_comment(const struct signature *signature, const char *comment, size_t length);

bool signature_verify(const struct public_key *key, struct bytes signature_file,
                      struct bytes message, struct fault *fault);

#endif
