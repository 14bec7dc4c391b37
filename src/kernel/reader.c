#include "kernel/reader.h"

#include <inttypes.h>
#include <string.h>

enum { QUOTED_BYTES = 64, MACHINE_DIGITS = 18 };

size_t printable_bytes(const char *text, const char *end)
{
    const uint8_t lead = (uint8_t)*text;
    if (lead < 0xc0 || lead >= 0xf0)
        return lead >= ' ' && lead <= '~';
    const size_t length = lead < 0xe0 ? 2 : 3;
    uint32_t code = lead & (length == 2 ? 0x1fU : 0x0fU);
    for (size_t i = 1; i < length; i++) {
        if (text + i == end || (text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    if (length == 2)
        return code >= 0xc0 ? length : 0;
    return (code >= 0x800 && code <= 0x1fff) || (code >= 0x3000 && code <= 0xd7ff) ? length : 0;
}

static void skip_spaces(struct reader *in)
{
    while (in->at < in->line_end && *in->at == ' ')
        in->at++;
}

static void enter_line(struct reader *in)
{
    const char *feed = memchr(in->next_line, '\n', (size_t)(in->end - in->next_line));
    in->at = in->next_line;
    in->line_end = feed ? feed : in->end;
    in->next_line = feed ? feed + 1 : in->end;
    if (feed && feed > in->at && feed[-1] == '\r')
        in->line_end--;
    in->line++;
}

static void find_line_with_word(struct reader *in)
{
    while (in->next_line < in->end) {
        enter_line(in);
        skip_spaces(in);
        if (reader_more(in) && *in->at != '#')
            return;
    }
    in->at = in->line_end = in->end;
}

static bool line_is_printable(struct reader *in)
{
    if (in->line_end - in->at > MAX_LINE_BYTES)
        return refuse(in, FAULT_MALFORMED, "the line is longer than the limit of %d bytes",
                      MAX_LINE_BYTES);
    for (size_t length; reader_more(in); in->at += length)
        if ((length = printable_bytes(in->at, in->line_end)) == 0)
            return refuse(in, FAULT_MALFORMED,
                          "the character that starts with byte 0x%02x is not allowed",
                          (uint8_t)*in->at);
    return true;
}

bool reader_init(struct reader *in, const char *text, size_t size, struct fault *fault)
{
    *in = (struct reader){
        .next_line = text, .end = text + size, .format = NEWEST_FORMAT, .fault = fault};
    for (struct reader scan = *in; scan.next_line < scan.end;) {
        enter_line(&scan);
        if (!line_is_printable(&scan))
            return false;
    }
    find_line_with_word(in);
    in->line += in->line == 0;
    return true;
}

bool reader_more(const struct reader *in)
{
    return in->at < in->line_end;
}

static struct word next_word(const struct reader *in)
{
    struct word word = {.text = in->at};
    while (word.text + word.length < in->line_end && word.text[word.length] != ' ')
        word.length++;
    return word;
}

static bool pass_to(struct reader *in, const char *after)
{
    if (after < in->line_end && *after != ' ')
        return false;
    in->at = after;
    skip_spaces(in);
    return true;
}

bool reader_take(struct reader *in, const char *keyword)
{
    const size_t length = strlen(keyword);
    return length <= (size_t)(in->line_end - in->at) && memcmp(in->at, keyword, length) == 0 &&
           pass_to(in, in->at + length);
}

bool reader_take_new(struct reader *in, const char *keyword)
{
    return in->format > 1 && reader_take(in, keyword);
}

bool reader_expected(struct reader *in, const char *what)
{
    const struct word word = next_word(in);
    if (in->at == in->end)
        return refuse(in, FAULT_MALFORMED, "expected %s, but the certificate is cut short", what);
    if (word.length == 0)
        return refuse(in, FAULT_MALFORMED, "expected %s, but the line ends", what);
    return refuse(in, FAULT_MALFORMED, "expected %s, not \"%.*s\"", what,
                  word.length < QUOTED_BYTES ? (int)word.length : QUOTED_BYTES, word.text);
}

bool read_keyword(struct reader *in, const char *keyword)
{
    if (reader_take(in, keyword))
        return true;
    char quoted[QUOTED_BYTES];
    snprintf(quoted, sizeof quoted, "\"%s\"", keyword);
    return reader_expected(in, quoted);
}

bool read_line_end(struct reader *in)
{
    if (reader_more(in))
        return reader_expected(in, "the end of the line");
    find_line_with_word(in);
    return true;
}

bool read_word(struct reader *in, const char *what, struct word *word)
{
    *word = next_word(in);
    if (word->length == 0)
        return reader_expected(in, what);
    return pass_to(in, word->text + word->length);
}

bool read_choice(struct reader *in, const char *what, const char *const *choices, size_t count,
                 size_t *choice)
{
    for (*choice = 0; *choice < count; ++*choice)
        if (reader_take(in, choices[*choice]))
            return true;
    return reader_expected(in, what);
}

/* The scan functions move `at` over what they accept, and leave the reader where it is. */
static bool scan_text(const struct reader *in, const char **at, const char *text)
{
    for (; *text; text++, ++*at)
        if (*at == in->line_end || **at != *text)
            return false;
    return true;
}

/* An integer in its one spelling. `value` is right only up to MACHINE_DIGITS digits. */
struct numeral {
    struct word digits;
    bool negative;
    int64_t value;
};

static bool scan_numeral(const struct reader *in, const char **at, struct numeral *numeral)
{
    *numeral = (struct numeral){.negative = scan_text(in, at, "-")};
    struct word *digits = &numeral->digits;
    for (digits->text = *at; *at < in->line_end && **at >= '0' && **at <= '9'; ++*at)
        if (++digits->length <= MACHINE_DIGITS)
            numeral->value = 10 * numeral->value + (numeral->negative ? '0' - **at : **at - '0');
    return digits->length > 0 &&
           (*digits->text != '0' || (digits->length == 1 && !numeral->negative));
}

static bool scan_integer(const struct reader *in, const char **at, int64_t low, int64_t high,
                         int64_t *value)
{
    struct numeral numeral;
    if (!scan_numeral(in, at, &numeral) || numeral.digits.length > MACHINE_DIGITS)
        return false;
    *value = numeral.value;
    return low <= *value && *value <= high;
}

bool read_integer(struct reader *in, const char *what, int64_t low, int64_t high, int64_t *value)
{
    const char *at = in->at;
    if (scan_integer(in, &at, low, high, value) && pass_to(in, at))
        return true;
    char wanted[128];
    snprintf(wanted, sizeof wanted, "%s from %" PRId64 " to %" PRId64, what, low, high);
    return reader_expected(in, wanted);
}

bool read_vector(struct reader *in, size_t dimension, int64_t limit, int64_t *vector)
{
    const char *at = in->at;
    size_t i = 0;
    while (i < dimension && (i == 0 || scan_text(in, &at, ",")) &&
           scan_integer(in, &at, -limit, limit, &vector[i]))
        i++;
    if (i == dimension && pass_to(in, at))
        return true;
    char wanted[128];
    snprintf(wanted, sizeof wanted, "%zu coordinates from -%" PRId64 " to %" PRId64, dimension,
             limit, limit);
    return reader_expected(in, wanted);
}

static bool scan_big_integer(const struct reader *in, const char **at, mpz_t value)
{
    struct numeral numeral;
    if (!scan_numeral(in, at, &numeral) || numeral.digits.length > MAX_DIGITS)
        return false;
    if (numeral.digits.length <= MACHINE_DIGITS) {
        mpz_set_si(value, numeral.value);
        return true;
    }
    char text[MAX_DIGITS + 2];
    snprintf(text, sizeof text, "%s%.*s", numeral.negative ? "-" : "", (int)numeral.digits.length,
             numeral.digits.text);
    return mpz_set_str(value, text, 10) == 0;
}

bool read_zphi(struct reader *in, struct zphi *value)
{
    const char *at = in->at;
    if (scan_big_integer(in, &at, value->whole)) {
        if (pass_to(in, at))
            return true;
        const bool plus = scan_text(in, &at, "+");
        if (scan_big_integer(in, &at, value->phi) && mpz_sgn(value->phi) == (plus ? 1 : -1) &&
            scan_text(in, &at, "phi") && pass_to(in, at))
            return true;
    }
    char wanted[128];
    snprintf(wanted, sizeof wanted, "a number such as 5 or 2-1phi, of at most %d digits",
             MAX_DIGITS);
    return reader_expected(in, wanted);
}
