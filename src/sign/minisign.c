#include "sign/minisign.h"

#include "kernel/memory.h"

#include <stdlib.h>
#include <string.h>

struct key_name key_name(const uint8_t *id)
{
    struct key_name name;
    for (size_t i = 0; i < KEY_ID_BYTES; i++)
        snprintf(name.text + 2 * i, 3, "%02X", id[KEY_ID_BYTES - 1 - i]);
    return name;
}

/* Takes the next line from `file`, if it starts with `prefix`, and gives what follows that. */
static bool take_line(struct bytes *file, const char *prefix, struct bytes *rest)
{
    const char *feed = memchr(file->data, '\n', file->size);
    const size_t taken = feed ? (size_t)(feed - file->data) + 1 : file->size;
    size_t length = feed ? taken - 1 : taken;
    length -= length > 0 && file->data[length - 1] == '\r';
    if (length < strlen(prefix) || memcmp(file->data, prefix, strlen(prefix)) != 0)
        return false;
    *rest = (struct bytes){file->data + strlen(prefix), length - strlen(prefix)};
    *file = (struct bytes){file->data + taken, file->size - taken};
    return true;
}

static bool take_record(struct bytes *file, void *record, size_t size)
{
    struct bytes line;
    size_t decoded;
    return take_line(file, "", &line) &&
           sodium_base642bin(record, size, line.data, line.size, NULL, &decoded, NULL,
                             sodium_base64_VARIANT_ORIGINAL) == 0 &&
           decoded == size;
}

/* A key's first line may say anything. */
bool key_record(struct bytes file, void *record, size_t size)
{
    return take_line(&file, "", &(struct bytes){0}) && take_record(&file, record, size) &&
           memcmp(record, "Ed", 2) == 0;
}

bool public_key_parse(struct public_key *key, struct bytes file, struct fault *fault)
{
    if (!key_record(file, key, sizeof *key))
        return fail(fault, FAULT_MALFORMED, "is not a public key, such as pagoda.pub");
    return true;
}

struct bytes signed_comment(const struct signature *signature, const char *comment, size_t length)
{
    const struct bytes both = {allocate(sizeof signature->value + length, 1),
                               sizeof signature->value + length};
    memcpy(both.data, signature->value, sizeof signature->value);
    memcpy(both.data + sizeof signature->value, comment, length);
    return both;
}

static bool signs(const struct public_key *key, const uint8_t *value, struct bytes message)
{
    return crypto_sign_verify_detached(value, (const uint8_t *)message.data, message.size,
                                       key->key) == 0;
}

/* `ED` signs the message's hash, and `Ed` (minisign -l) the message itself. */
static bool signs_message(const struct public_key *key, const struct signature *signature,
                          struct bytes message)
{
    if (memcmp(signature->algorithm, "Ed", 2) == 0)
        return signs(key, signature->value, message);
    uint8_t hash[HASH_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)message.data, message.size, NULL, 0);
    return memcmp(signature->algorithm, "ED", 2) == 0 &&
           signs(key, signature->value, (struct bytes){(char *)hash, sizeof hash});
}

bool signature_verify(const struct public_key *key, struct bytes signature_file,
                      struct bytes message, struct fault *fault)
{
    struct signature signature;
    struct bytes comment;
    uint8_t comment_signature[crypto_sign_BYTES];
    if (!take_line(&signature_file, UNTRUSTED_COMMENT, &comment) ||
        !take_record(&signature_file, &signature, sizeof signature) ||
        !take_line(&signature_file, TRUSTED_COMMENT, &comment) ||
        !take_record(&signature_file, comment_signature, sizeof comment_signature))
        return fail(fault, FAULT_WRONG, "the signature file is damaged");
    if (memcmp(signature.id, key->id, KEY_ID_BYTES) != 0)
        return fail(fault, FAULT_WRONG, "the signature is by key %s, not by key %s",
                    key_name(signature.id).text, key_name(key->id).text);
    if (!signs_message(key, &signature, message))
        return fail(fault, FAULT_WRONG, "the signature does not match the certificate%s",
                    memchr(message.data, '\r', message.size)
                        ? "; it covers the bytes, and mail may have changed the line ends to CRLF"
                        : "");
    const struct bytes both = signed_comment(&signature, comment.data, comment.size);
    const bool genuine = signs(key, comment_signature, both);
    free(both.data);
    if (!genuine)
        return fail(fault, FAULT_WRONG, "the signature's trusted comment has been changed");
    return true;
}
