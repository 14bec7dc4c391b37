/* pagoda keygen and pagoda sign. */
#include "base/store.h"
#include "cli/common.h"
#include "cli/keys.h"

static enum status run_keygen(const struct options *options)
{
    struct key_paths paths;
    struct secret_key key;
    struct fault fault;
    const bool made =
        key_paths_init(&paths, options->key, &fault) && key_create(&paths, &key, &fault);
    if (made) {
        printf("Made key %s.\nKeep this secret: ", key_name(key.id).text);
        print_harmless(stdout, paths.secret);
        fputs("\nGive this to those who check your signatures: ", stdout);
        print_harmless(stdout, paths.public);
        putchar('\n');
    }
    sodium_memzero(&key, sizeof key);
    key_paths_clear(&paths);
    return made ? STATUS_DONE : report_fault(NULL, &fault);
}

static enum status sign_one(const struct options *options, const char *path)
{
    if (!wants_signature(options, path))
        return report_usage("only a file can be signed, as the signature goes beside it");
    const struct effort effort = effort_begin(options);
    struct answer answer = {0};
    struct fault fault;
    struct draft lock = draft_open(path, STORE_SECRET);
    enum status status = load_certificate(&answer, path, &effort);
    if (status == STATUS_DONE && !write_signature(options, path, &answer, &fault))
        status = report_fault(NULL, &fault);
    draft_discard(&lock);
    if (status == STATUS_DONE) {
        fputs("Signed ", stdout);
        print_harmless(stdout, path);
        printf(", which proves: %s\n", claim_label(answer.certificate->claim).text);
    }
    answer_clear(&answer);
    return status;
}

static enum status run_sign(const struct options *options)
{
    enum status status = STATUS_DONE;
    for (size_t i = 0; i < options->operand_count && !interrupted(); i++)
        status = worse_status(status, sign_one(options, options->operands[i]));
    return status;
}

const struct command command_keygen = {
    .name = "keygen",
    .operands = "",
    .takes = TAKES_KEY,
    .summary = "Make a signing key.",
    .details = "Writes NAME.key, which only you can read, and NAME.pub, both in minisign's\n"
               "format. An existing key is never overwritten.\n",
    .examples = "pagoda keygen --key project.key\n",
    .run = run_keygen,
};

const struct command command_sign = {
    .name = "sign",
    .operands = "CERT...",
    .fewest_operands = 1,
    .most_operands = SIZE_MAX,
    .takes = TAKES_KEY | TAKES_EFFORT,
    .summary = "Check a certificate and sign it.",
    .details = "Writes CERT.minisig, which pagoda-check --key and minisign -V accept. A\n"
               "certificate that is not a proof is not signed.\n",
    .examples = "pagoda sign row5.cert\n",
    .run = run_sign,
};
