#include "sign/signer.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

struct base64 {
    char text[sodium_base64_ENCODED_LEN(sizeof(struct secret_key), sodium_base64_VARIANT_ORIGINAL)];
};

static struct base64 encode(const void *record, size_t size)
{
    struct base64 line;
    sodium_bin2base64(line.text, sizeof line.text, record, size, sodium_base64_VARIANT_ORIGINAL);
    return line;
}

void secret_key_generate(struct secret_key *key)
{
    uint8_t public_half[crypto_sign_PUBLICKEYBYTES];
    *key = (struct secret_key){.algorithm = {'E', 'd'}, .checksum_algorithm = {'B', '2'}};
    randombytes_buf(key->id, sizeof key->id);
    crypto_sign_keypair(public_half, key->key);
}

/* A secret key is a seed and the public key that grows from it. */
static bool halves_agree(const struct secret_key *key)
{
    uint8_t public_half[crypto_sign_PUBLICKEYBYTES], again[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(public_half, again, key->key);
    const bool agree = sodium_memcmp(again, key->key, sizeof again) == 0;
    sodium_memzero(again, sizeof again);
    return agree;
}

bool secret_key_parse(struct secret_key *key, struct bytes file, struct fault *fault)
{
    if (!key_record(file, key, sizeof *key))
        return fail(fault, FAULT_MALFORMED, "is not a secret key, such as pagoda.key");
    if (key->cipher[0] || key->cipher[1])
        return fail(fault, FAULT_MALFORMED,
                    "has a password; use --no-sign, and then sign with minisign -S");
    if (!halves_agree(key))
        return fail(fault, FAULT_MALFORMED, "is damaged");
    return true;
}

bool is_key_file(struct bytes file)
{
    struct secret_key record;
    const bool is_key = key_record(file, &record, sizeof(struct secret_key)) ||
                        key_record(file, &record, sizeof(struct public_key));
    sodium_memzero(&record, sizeof record);
    return is_key;
}

char *secret_key_text(const struct secret_key *key)
{
    return text_format(UNTRUSTED_COMMENT "pagoda secret key, with no password\n%s\n",
                       encode(key, sizeof *key).text);
}

char *public_key_text(const struct secret_key *key)
{
    struct public_key record = {.algorithm = {'E', 'd'}};
    memcpy(record.id, key->id, sizeof record.id);
    crypto_sign_ed25519_sk_to_pk(record.key, key->key);
    return text_format(UNTRUSTED_COMMENT "pagoda public key %s\n%s\n", key_name(key->id).text,
                       encode(&record, sizeof record).text);
}

char *signature_text(const struct secret_key *key, struct bytes message, const char *comment)
{
    struct signature signature = {.algorithm = {'E', 'D'}};
    uint8_t hash[HASH_BYTES], comment_signature[crypto_sign_BYTES];
    memcpy(signature.id, key->id, sizeof signature.id);
    crypto_generichash(hash, sizeof hash, (const uint8_t *)message.data, message.size, NULL, 0);
    crypto_sign_detached(signature.value, NULL, hash, sizeof hash, key->key);
    const struct bytes both = signed_comment(&signature, comment, strlen(comment));
    crypto_sign_detached(comment_signature, NULL, (const uint8_t *)both.data, both.size, key->key);
    free(both.data);
    return text_format(UNTRUSTED_COMMENT "signature from pagoda key %s\n%s\n" TRUSTED_COMMENT
                                         "%s\n%s\n",
                       key_name(key->id).text, encode(&signature, sizeof signature).text, comment,
                       encode(comment_signature, sizeof comment_signature).text);
}
