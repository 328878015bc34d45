#include "puzzles/labels.h"

#include "rules/words.h"

#include <string.h>

enum { MOST_WORDS = 25, FIRST_IDEOGRAPH = 0x3041 };

typedef enum {
    START,
    GOAL,
    COMMON_START, /* these two name a board only where no other word stands beside them */
    COMMON_GOAL,
    PUZZLE,
    BOARD,
    SOLVED, /* alone it heads a column of moves, and before a board word it names the goal */
    CASE,   /* with a number */
    MOVES,
    FILLER,
    SENTENCE,
    OTHER,
    FOREIGN,
} Sense;

static const char *const VOCABULARY[OTHER][MOST_WORDS] = {
    [START] = {"start",     "initial", "source", "starting", "init", "inicial", "anfang", "inicio",
               "scrambled", "初始",    "起始",   "开始",     "開始", "初期",    "起点",   "시작",
               "초기",      "ачал",    "тарт",   "रंभ",       "เริ่ม",  "بداية",   "ρχικ",   "épart"},
    [GOAL] = {"goal",     "target",    "desired", "destination", "ziel", "objetivo",
              "objectif", "obiettivo", "hedef",   "目标",        "目標", "终止",
              "最终",     "终点",      "ゴール",  "목표",        "Цел",  "цел",
              "онеч",     "लक्ष्य",      "เป้าหมาย", "هدف",         "τόχο"},
    [COMMON_START] = {"from", "begin"},
    [COMMON_GOAL] = {"final", "end", "to", "meta"},
    [PUZZLE] = {"puzzle", "input"},
    [BOARD] = {"state",       "board",   "position",  "grid",      "tiles",         "pieces",
               "arrangement", "layout",  "matrix",    "config",    "configuration", "node",
               "estado",      "zustand", "状态",      "狀態",      "状態",          "局面",
               "棋盘",        "상태",    "состояние", "Состояние", "स्थिति"},
    [SOLVED] = {"solution", "solved"},
    [CASE] = {"case", "test", "example", "level", "problem"},
    [MOVES] = {"moves", "answer", "path", "actions", "steps"},
    [FILLER] = {"the", "enter", "please", "your", "our", "my"},
    [SENTENCE] = {"this", "is", "of"},
};

/* Words in other scripts have many endings or no spaces, so a part of them must match. Returns the
 * word's row in the vocabulary, and its `column`. */
static Sense look_up(Span word, size_t *column)
{
    for (Sense sense = START; sense < OTHER; sense++) {
        const char *listed;
        for (*column = 0; (listed = VOCABULARY[sense][*column]); ++*column)
            if (*listed & 0x80 ? text_contains(word, listed) : word_is(word, listed))
                return sense;
    }
    return text_has_only(word, ANY_LETTER) ? OTHER : FOREIGN;
}

/* Of any script. Punctuation and symbols lie below the ideographs, and full-width forms above. */
static bool is_letter(uint32_t character)
{
    if (character < 0x80)
        return letter_index((char)character) >= 0;
    return (character >= 0xC0 && character < 0x2000) ||
           (character >= FIRST_IDEOGRAPH && character < 0xE000);
}

/* A run of letters, or one part of a name in camel case. */
static bool next_letters(Span *rest, Span *letters)
{
    *letters = text_before(*rest, rest->bytes);
    for (uint32_t last = 0; rest->length > 0;) {
        Span after = *rest;
        const uint32_t next = utf8_next(&after);
        if (letters->length > 0 && (!is_letter(next) || (next <= 'Z' && last > 'Z')))
            break;
        *letters = text_before(is_letter(next) ? *letters : after, after.bytes);
        *rest = after;
        last = next;
    }
    return letters->length > 0;
}

/* Takes a word such as "state" off the end of a longer one, as in "goalstate". */
static bool take_board_word(Span *word)
{
    for (const char *const *listed = VOCABULARY[BOARD]; *listed; listed++) {
        const size_t stem = word->length - min_size(word->length, strlen(*listed));
        if (stem > 0 && word_is(text_from(*word, word->bytes + stem), *listed)) {
            word->length = stem;
            return true;
        }
    }
    return false;
}

/* A run of ideographs that is more than a name may be a whole sentence. */
static Label read_words(Span text)
{
    size_t count[FOREIGN + 1] = {0};
    Label label = {text_has_any(text, ANY_DIGIT) ? ROLE_CASE : ROLE_UNKNOWN, .place = SIZE_MAX};
    for (Span word; next_letters(&text, &word);) {
        size_t column;
        count[BOARD] += take_board_word(&word);
        const Sense sense = look_up(word, &column);
        count[sense == MOVES ? OTHER : sense]++;
        label.has_goal_first |=
            (sense == START || sense == COMMON_START) && count[GOAL] + count[COMMON_GOAL] > 0;
        label.may_name_count |= word_is(word, "moves") || word_is(word, "steps");
        label.names_moves = label.names_moves || sense == MOVES || word_is(word, "solution");
        count[SENTENCE] += sense <= GOAL && !word_is(word, VOCABULARY[sense][column]) &&
                           utf8_next(&word) >= FIRST_IDEOGRAPH;
        label.place = min_size(label.place, (size_t)sense * MOST_WORDS + column);
    }
    count[count[BOARD] > 0 ? COMMON_GOAL : OTHER] += count[SOLVED];
    count[label.role == ROLE_CASE ? PUZZLE : OTHER] += count[CASE];
    const size_t common = count[COMMON_START] + count[COMMON_GOAL];
    label.other_words = count[OTHER] > 0 ? count[OTHER] + count[FILLER] + count[SENTENCE] : 0;
    if (!count[START] != !count[GOAL]) {
        label.role = count[START] > 0 ? ROLE_START : ROLE_GOAL;
        label.is_vague = common + count[SENTENCE] + count[FOREIGN] > 0;
    } else if (count[START] + count[OTHER] + count[FOREIGN] > 0) {
        return label;
    } else if (common == 1) {
        label.role = count[COMMON_START] > 0 ? ROLE_START : ROLE_GOAL;
        label.is_vague = count[BOARD] == 0 || count[SENTENCE] > 0;
    } else if (common == 0 && count[PUZZLE] + count[BOARD] > 0) {
        label.role = label.role == ROLE_CASE ? ROLE_CASE : ROLE_BOARD;
        label.is_vague = true;
    }
    return label;
}

/* What follows a name in brackets is a remark: "Goal (blank is 0)". */
Label label_read(Span text)
{
    Span name;
    Span remark;
    const Label label = span_split(text, '(', &name, &remark) ? read_words(name) : (Label){0};
    return label.role >= ROLE_START ? label : read_words(text);
}

/* A label is words and a number up to a mark, as in "Case 3:", or two in "int start[3][3] =".
 * Without a mark, only words that name a board are one; others may be a slip. Returns where it
 * ends, or NULL. */
static const char *find_label(Span text)
{
    if (text.length == 0 || byte_is_digit(text.bytes[0]))
        return NULL;
    text.length = min_size(text.length, LONGEST_LABEL);
    Span label = {text.bytes, 0};
    Span after = text;
    uint32_t mark = 0;
    while (after.length > 0 && (mark = utf8_next(&after)) != ':' && mark != '=' && mark != 0xFF1A)
        label = text_before(text, after.bytes);
    bool is_marked = label.length < text.length;
    Span bare = {text.bytes, 0};
    size_t words = 0;
    size_t numbers = 0;
    for (Word word; word_next(&label, &word); words++) {
        Span name = word.text;
        for (int i = 0; i < YEAR_DIGITS && name.length > 0; i++)
            name.length -= byte_is_digit(name.bytes[name.length - 1]);
        const bool is_prose = word_is_prose(name) && !text_has_any(name, ANY_DIGIT);
        const bool is_number =
            name.length == 0 || span_is(name, "#") || shape_read(word.text, &(BoardSize){0});
        numbers += !is_prose;
        if (numbers == 0 && name.length == word.text.length)
            bare = text_before(text, label.bytes);
        if (!is_prose && (!is_number || words == 0 || numbers > 1U + (mark == '='))) {
            is_marked = false;
            break;
        }
    }
    if (is_marked && words > 0)
        return after.bytes;
    const Label named = label_read(bare);
    return named.role >= ROLE_BOARD && named.other_words <= 1 ? bare.bytes + bare.length : NULL;
}

Role label_take(Span *text)
{
    Role role = ROLE_NONE;
    for (const char *end; (end = find_label(*text));) {
        const Role next = label_read(text_before(*text, end)).role;
        role = next > role ? next : role;
        Span rest = *text = text_from(*text, end);
        Word name; /* of a function, as in np.array([1, 2, 0, 3]) */
        if (word_next(&rest, &name) && word_is_prose(name.text) && rest.length > 0 &&
            *rest.bytes == '(')
            *text = rest;
    }
    return role;
}

Span label_take_until_next(Span *text)
{
    const Span whole = *text;
    for (Word word; word_next(text, &word);) {
        if (find_label(text_from(whole, word.text.bytes))) {
            *text = text_from(whole, word.text.bytes);
            break;
        }
    }
    return text_before(whole, text->bytes);
}
