#include "term/sequence.h"

enum { LARGEST_NUMBER = 99999, MODIFIER_ALT = 2, MODIFIER_META = 8 };

static void add_digit(Sequence *sequence, int digit)
{
    sequence->count = max_int(sequence->count, 1);
    int *number = &sequence->numbers[sequence->count - 1];
    *number = min_int(*number * 10 + digit, LARGEST_NUMBER);
}

bool sequence_add(Sequence *sequence, char byte)
{
    const bool at_start = sequence->count == 0 && !sequence->marker && !sequence->foreign;
    /* The Linux console sends F1 as ESC [ [ A, and rxvt ends its shifted keys with '$'. */
    const bool is_marker = at_start && ((byte >= '<' && byte <= '?') || byte == '[');
    const bool ends_shifted_key = byte == '$' && sequence->count == 1 && !sequence->marker;

    if (is_marker)
        sequence->marker = byte;
    else if (byte >= '@' || ends_shifted_key)
        sequence->last = byte;
    else if (byte >= '0' && byte <= '9')
        add_digit(sequence, byte - '0');
    else if (byte == ';' && sequence->count < SEQUENCE_MAX_NUMBERS)
        sequence->count = max_int(sequence->count, 1) + 1;
    else
        sequence->foreign = true;
    return sequence->last != 0;
}

static uint32_t numbered_key(int number)
{
    switch (number) {
    case 1:
    case 7: return KEYCODE_HOME;
    case 3: return KEYCODE_DELETE;
    case 4:
    case 8: return KEYCODE_END;
    case 5: return KEYCODE_PAGE_UP;
    case 6: return KEYCODE_PAGE_DOWN;
    default: return NO_KEY;
    }
}

static uint32_t lettered_key(char letter)
{
    switch (letter) {
    case 'A':
    case 'a': return KEYCODE_UP;
    case 'B':
    case 'b': return KEYCODE_DOWN;
    case 'C':
    case 'c': return KEYCODE_RIGHT;
    case 'D':
    case 'd': return KEYCODE_LEFT;
    case 'H': return KEYCODE_HOME;
    case 'F': return KEYCODE_END;
    case 'Z': return KEYCODE_SHIFT_TAB;
    default: return NO_KEY;
    }
}

/* In application mode the keypad sends its character plus 64. */
static bool is_keypad(const Sequence *sequence)
{
    const char last = sequence->last;
    return sequence->introducer == 'O' && (last == 'M' || (last >= 'j' && last <= 'y'));
}

static bool has_alt(int modifiers)
{
    return modifiers > 0 && ((modifiers - 1) & (MODIFIER_ALT | MODIFIER_META)) != 0;
}

uint32_t sequence_key(const Sequence *sequence)
{
    const char last = sequence->last;
    const int first = sequence->numbers[0];
    if (sequence->foreign || sequence->marker || sequence->count > 2 ||
        has_alt(sequence->numbers[1]))
        return NO_KEY;
    if (last == '~' || last == '$' || last == '^' || last == '@')
        return numbered_key(first);
    if (sequence->introducer == 'O' ? has_alt(first) : first > 1)
        return NO_KEY;
    return is_keypad(sequence) ? (uint32_t)(last - 64) : lettered_key(last);
}
