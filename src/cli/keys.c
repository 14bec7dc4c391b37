#include "cli/keys.h"

#include "base/store.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static void wipe(struct bytes secret)
{
    if (secret.data)
        sodium_memzero(secret.data, secret.size);
    free(secret.data);
}

bool key_paths_init(struct key_paths *paths, const char *given, struct fault *fault)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    *paths = (struct key_paths){0};
    if (given)
        paths->secret = text_format("%s", given);
    else if (config && *config == '/') /* the specification has a relative one ignored */
        paths->secret = text_format("%s/pagoda/pagoda.key", config);
    else if (home && *home == '/')
        paths->secret = text_format("%s/.config/pagoda/pagoda.key", home);
    else
        return fail(fault, FAULT_MALFORMED,
                    "the key has no home: set HOME or XDG_CONFIG_HOME to an absolute path, or use "
                    "--key or --no-sign");
    paths->public = with_ending(paths->secret, ".key", ".pub");
    return true;
}

void key_paths_clear(struct key_paths *paths)
{
    free(paths->secret);
    free(paths->public);
}

/* Another first run may be writing the same bytes at the same moment. */
static bool publish(const struct key_paths *paths, const struct secret_key *key,
                    struct fault *fault)
{
    if (exists(paths->public))
        return true;
    char *text = public_key_text(key);
    const bool stored = store_file(paths->public, text, strlen(text), STORE_KEY, fault);
    free(text);
    return stored || exists(paths->public);
}

bool key_create(const struct key_paths *paths, struct secret_key *key, struct fault *fault)
{
    if (exists(paths->secret) || exists(paths->public))
        return fail(fault, FAULT_MALFORMED,
                    "%s is already there, and a key is never overwritten; move it or use --key",
                    exists(paths->secret) ? paths->secret : paths->public);
    secret_key_generate(key);
    char *folder = folder_of(paths->secret), *text = secret_key_text(key);
    const bool created =
        make_folders(folder, 0700, fault) &&
        store_file(paths->secret, text, strlen(text), STORE_KEY | STORE_SECRET, fault) &&
        publish(paths, key, fault);
    wipe((struct bytes){text, strlen(text)});
    free(folder);
    return created;
}

static bool read_key(const char *path, struct secret_key *key, struct fault *fault)
{
    struct bytes file;
    struct fault why;
    const bool read =
        file_read(path, MAX_KEY_FILE_BYTES, &file, &why) && secret_key_parse(key, file, &why);
    wipe(file);
    if (!read)
        return fail(fault, FAULT_MALFORMED, "the key %s %s%s", path, why.reason,
                    exists(path) ? "" : "; pagoda keygen --key FILE makes one");
    return true;
}

static bool load_default(const struct key_paths *paths, struct secret_key *key, struct fault *fault)
{
    if (!exists(paths->secret) && key_create(paths, key, fault)) {
        fputs("pagoda: made a signing key; its public half is ", stderr);
        print_harmless(stderr, paths->public);
        fputc('\n', stderr);
        return true;
    }
    /* If making it failed because another run won the race, that run's key is there now. */
    if (exists(paths->secret))
        return read_key(paths->secret, key, fault) && publish(paths, key, fault);
    const struct fault why = *fault;
    return fail(fault, FAULT_MALFORMED,
                "no signing key could be made (see --key and --no-sign): %s", why.reason);
}

static struct secret_key kept_key;
static bool has_key;

const struct secret_key *signing_key(const char *given, struct fault *fault)
{
    struct key_paths paths = {0};
    if (!has_key)
        has_key =
            given ? read_key(given, &kept_key, fault)
                  : key_paths_init(&paths, NULL, fault) && load_default(&paths, &kept_key, fault);
    key_paths_clear(&paths);
    return has_key ? &kept_key : NULL;
}

void forget_signing_key(void)
{
    sodium_memzero(&kept_key, sizeof kept_key);
    has_key = false;
}
