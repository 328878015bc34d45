/* A drawing is read in four steps: its heading is taken off, its rows are cut into squares, the
 * squares become walls and floor, and the ends are found. */
#include "puzzles/maze/maze.h"

#include <stdlib.h>
#include <string.h>

#define WALL_SIGNS "#@%*█" /* which words do not have */
#define WALLS WALL_SIGNS "XT"
#define ENDS "SGEABPsge"
#define DELIMITERS ",;\t"
#define QUOTES "\"'"
#define BRACKETS "[]{}"
#define SEPARATORS " \u00A0" BRACKETS QUOTES DELIMITERS /* every other character is a mark */

enum { MOST_ROWS = 2 * MAZE_MAX_HEIGHT }; /* with room for empty ones round the maze */

typedef struct {
    Span text;
    size_t length, marked;            /* in squares: all, and up to its last mark */
    uint32_t squares[MAZE_MAX_WIDTH]; /* 0 where it has no mark */
} Row;

typedef struct {
    const char *walls, *start, *goal; /* the marks of each */
    Row storage[MOST_ROWS], *rows;
    size_t width, height;
    int left, right; /* the columns of the outermost marks */
    int pitch;       /* the longest stride that meets every mark's column */
    int most_in_a_row;
    size_t touching_row, spaced_row; /* from 1; the second has three marks, with floor among them */
    bool has_floor;                  /* with a mark of its own */
    bool has_delimiter;
} Drawing;

/* The heading. */

static const char *usual_walls(Span text)
{
    return text_contains(text, "type octile") ? WALLS "OW" : WALLS; /* Moving AI's header */
}

/* Two different letters that are neither walls nor ends. */
static bool is_prose(Span line, const char *walls)
{
    char first = 0;
    for (const char *at = line.bytes; at < line.bytes + line.length; at++) {
        if (letter_index(*at) < 0 || strchr(ENDS, *at) || strchr(walls, *at) || *at == first)
            continue;
        if (first)
            return true;
        first = *at;
    }
    return false;
}

/* One or two numbers, unless they may be the top row of a matrix of 0 and 1. */
static bool add_size(Span line, Span below, Numbers *size)
{
    const Numbers more = numbers_of(line);
    Span next = span_of("");
    span_next_line(&below, &next);
    const bool may_be_row = !text_has_any(line, "23456789") && text_has_any(next, "01") &&
                            span_trim(next).length == span_trim(line).length;
    if (more.count == 0 || size->count + more.count > 2 || may_be_row)
        return false;
    *size = (Numbers){size->count + more.count, size->count ? size->first : more.first, more.last};
    return true;
}

/* Returns its size. A title has no wall but a comment's mark, and a name may stand before a list.
 */
static Numbers take_heading(Span *text, const char *walls)
{
    Numbers size = {0};
    const Span filled = span_trim(*text);
    for (Span rest = *text, line;
         span_next_line(&rest, &line) && rest.bytes < filled.bytes + filled.length;) {
        Span value = line;
        Span name;
        if (!span_next_word(&value, &name))
            continue;
        const Span words = value.length > 0 ? value : text_from(name, name.bytes + 1);
        const bool is_title = is_prose(line, walls) && !text_has_any(words, WALL_SIGNS);
        Span list;
        if (*name.bytes != '#' && span_split(line, '=', &(Span){0}, &list) &&
            text_has_any(list, "[{")) {
            *text = text_from(*text, list.bytes);
            break;
        }
        const bool names_side = span_is(name, "height") || span_is(name, "width");
        if (!add_size(names_side ? value : line, rest, &size) && !is_title)
            break;
        *text = rest;
    }
    return size;
}

/* Words may follow the maze after an empty line, if they have no walls and no board. */
static Span without_remarks(Span text, const char *walls)
{
    Span kept = text;
    for (Span rest = text, above = text, line; span_next_line(&rest, &line); above = line) {
        if (line.length > 0 &&
            (!is_prose(line, walls) || text_has_any(line, WALL_SIGNS "23456789")))
            kept = text;
        else if (line.length > 0 && above.length == 0 && kept.length == text.length)
            kept = text_before(text, line.bytes);
    }
    return kept;
}

/* Every sliding board has a tile above 1, and only in one of 2×2 can they all pass for a size. */
bool maze_is_drawing(Span text)
{
    const char *walls = usual_walls(text);
    const Numbers size = take_heading(&text, walls);
    text = without_remarks(text, walls);
    for (Span rest = text, line; span_next_line(&rest, &line);)
        if (text_has_any(line, "23456789") || is_prose(line, walls))
            return false;
    return text_has_any(text, WALLS ".01+|") &&
           (size.count == 0 || text_has_any(span_trim(text), "\n"));
}

/* The squares. */

/* Whether the line's first quotes hold more than one square. */
static bool has_quoted_rows(Span line)
{
    while (line.length > 0 && !character_is_in(utf8_next(&line), QUOTES))
        continue;
    for (int inside = 0; inside < 2; inside++)
        if (line.length == 0 || character_is_in(utf8_next(&line), QUOTES))
            return false;
    return true;
}

/* A row ends at a line's end, a slash, a bracket, or the quote of its string. Empty ones round the
 * maze are left out, and so are the separators between lists or strings. */
static void split_rows(Span text, Drawing *drawing)
{
    size_t count = 0;
    for (Span line; span_next_line(&text, &line);) {
        const char *brackets = has_quoted_rows(line) ? BRACKETS QUOTES : BRACKETS;
        const bool has_brackets = text_has_any(line, brackets);
        bool is_quoted = false;
        for (size_t at = 0; at == 0 || at < line.length; at++) {
            const bool is_opened = at > 0 && strchr("[{", line.bytes[at - 1]);
            Span row = {line.bytes + at, 0};
            for (; at < line.length && line.bytes[at] != '/' && !strchr(brackets, line.bytes[at]);
                 at++)
                row.length++;
            const Span end = {line.bytes + at, at < line.length};
            const bool is_enclosed = is_quoted || (is_opened && text_has_any(end, "]}"));
            is_quoted = is_quoted != text_has_any(end, QUOTES);
            if ((has_brackets && !is_enclosed && text_has_only(row, SEPARATORS)) ||
                (count == 0 && row.length == 0))
                continue;
            drawing->rows[min_size(count++, MOST_ROWS - 1)].text = row;
            drawing->height = row.length > 0 ? count : drawing->height;
        }
    }
}

static int greatest_common_divisor(int a, int b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

static void survey_row(Drawing *drawing, size_t y)
{
    int count = 0;
    bool has_floor = false;
    Span row = drawing->rows[y].text;
    drawing->has_delimiter |= text_has_any(span_trim(row), DELIMITERS);
    for (int x = 0, last = 0; row.length > 0; x++) {
        const uint32_t mark = utf8_next(&row);
        if (character_is_in(mark, SEPARATORS))
            continue;
        const int left = drawing->left < 0 ? x : drawing->left;
        drawing->pitch = greatest_common_divisor(drawing->pitch, abs(x - left));
        drawing->left = min_int(left, x);
        drawing->right = max_int(drawing->right, x);
        if (count++ > 0 && x == last + 1)
            drawing->touching_row = y + 1;
        has_floor |= !character_is_in(mark, drawing->walls) && !character_is_in(mark, ENDS) &&
                     !character_is_in(mark, drawing->goal);
        last = x;
    }
    drawing->has_floor |= has_floor;
    drawing->most_in_a_row = max_int(drawing->most_in_a_row, count);
    if (has_floor && count > 2 && drawing->touching_row != y + 1)
        drawing->spaced_row = y + 1;
}

/* Where spaces are both the floor and what stands between squares, only a full row proves it. */
static hw_status find_spacing(Span text, Drawing *drawing, hw_error *error)
{
    for (size_t y = 0; y < drawing->height; y++)
        survey_row(drawing, y);
    if (drawing->touching_row > 0 && drawing->spaced_row > 0)
        return error_set(error, HW_BAD_INPUT,
                         "the maze's squares stand apart in row %zu, but not in row %zu",
                         drawing->spaced_row, drawing->touching_row);
    if (drawing->pitch == 0 || drawing->has_floor || drawing->has_delimiter ||
        !text_has_any(text, drawing->walls))
        drawing->pitch = 1;
    const int full = (drawing->right - drawing->left) / drawing->pitch + 1;
    if (drawing->pitch > 1 && drawing->most_in_a_row < max_int(full, 3))
        return error_set(error, HW_BAD_INPUT,
                         "the maze's empty columns may be floor, or only stand between its "
                         "squares; draw the floor with dots");
    return HW_OK;
}

static void cut_row(const Drawing *drawing, Row *row)
{
    const bool are_apart = drawing->touching_row == 0;
    const int margin = drawing->has_floor ? drawing->left : drawing->left % drawing->pitch;
    Span rest = row->text;
    for (int x = 0; rest.length > 0; x++) {
        const uint32_t character = utf8_next(&rest);
        const bool is_mark = !character_is_in(character, SEPARATORS);
        if (are_apart && drawing->has_floor) /* each mark is a square */
            row->length += is_mark;
        else if (are_apart && drawing->has_delimiter) /* each field is, and may be empty */
            row->length += (size_t)(x == 0) + character_is_in(character, DELIMITERS);
        else
            row->length += x >= margin && (x - margin) % drawing->pitch == 0;
        if (is_mark && row->length <= MAZE_MAX_WIDTH)
            row->squares[row->length - 1] = character;
        row->marked = is_mark ? row->length : row->marked;
    }
}

static hw_status refuse_size(hw_error *error)
{
    return error_set(error, HW_BAD_INPUT,
                     "the maze is too large; it may have %d columns and %d rows", MAZE_MAX_WIDTH,
                     MAZE_MAX_HEIGHT);
}

/* Where floor is a space, so are the empty columns that every row has, and a short row has lost
 * floor to an editor. Where it has a mark, spaces round the maze are a margin. */
static hw_status cut_rows(Drawing *drawing, hw_error *error)
{
    Row *first = drawing->rows;
    Row *end = first + drawing->height;
    const Row *widest = first;
    size_t shortest = SIZE_MAX;
    for (Row *row = first; row < end; row++) {
        cut_row(drawing, row);
        shortest = row->marked > 0 ? min_size(shortest, row->length) : shortest;
        widest = row->marked > widest->marked ? row : widest;
    }
    if (shortest == SIZE_MAX)
        return error_set(error, HW_BAD_INPUT, "the maze is empty; write it as in maze:S./.G");
    const size_t width = drawing->has_floor ? widest->marked : max_size(widest->marked, shortest);
    size_t full_rows = 0;
    for (const Row *row = first; row < end; row++) {
        if (row->marked == 0 && drawing->has_floor && row->length == width)
            return error_set(error, HW_BAD_INPUT,
                             "row %td of the maze is only spaces; fill it with dots or take it out",
                             row - first + 1);
        full_rows += row->length >= width;
    }
    while (first->marked == 0 && (drawing->has_floor || first->length < width))
        first++;
    while (end[-1].marked == 0 && (drawing->has_floor || end[-1].length < width))
        end--;
    drawing->rows = first;
    drawing->width = width;
    drawing->height = (size_t)(end - first);
    for (const Row *row = first; row < end; row++)
        if (row->length < width && (drawing->has_floor || row->length == 0 || full_rows == 1))
            return error_set(error, HW_BAD_INPUT,
                             "the maze is ragged: row %td has %zu square%s, but row %td has %zu",
                             row - first + 1, row->length, plural(row->length), widest - first + 1,
                             width);
    return drawing->height > MAZE_MAX_HEIGHT || width > MAZE_MAX_WIDTH ? refuse_size(error) : HW_OK;
}

/* Walls and ends. */

static uint32_t mark_on(const Drawing *drawing, const Rules *rules, int square)
{
    return drawing->rows[square / rules->width].squares[square % rules->width];
}

/* Beside the walls that --wall names, all is floor, except letters in a matrix of digits. So are
 * drawn ends, if both ends are given. */
static hw_status build_walls(const Drawing *drawing, DrawingKey key, Rules *rules, hw_error *error)
{
    for (int square = 0; square < rules->cell_count; square++) {
        const uint32_t mark = mark_on(drawing, rules, square);
        maze_set_wall(rules, square, character_is_in(mark, drawing->walls));
        const bool is_stray =
            key.walls && byte_is_digit(*key.walls) && character_is_in(mark, ANY_LETTER);
        if ((key.walls && !is_stray) || mark == 0 || maze_is_wall(rules, square) ||
            character_is_in(mark, drawing->start) || character_is_in(mark, drawing->goal) ||
            character_is_in(mark, key.from && key.to ? ENDS "." : "."))
            continue;
        if (character_is_in(mark, "01"))
            return error_set(error, HW_BAD_INPUT,
                             "either 0 or 1 may be the maze's wall; give --wall 1 or --wall 0");
        char bytes[UTF8_MAX_BYTES];
        return error_set(
            error, HW_BAD_INPUT,
            "the maze has %s in row %d, column %d; a square is . or a space for floor, "
            "a wall such as #, or an end such as S or G; --wall names other walls",
            word_quoted((Span){bytes, utf8_encode(mark, bytes)}).text, square / rules->width + 1,
            square % rules->width + 1);
    }
    return HW_OK;
}

hw_status maze_read_square(Span text, const Rules *rules, Position *position, hw_error *error)
{
    const Numbers at = numbers_of(text);
    if (at.count != 2 || at.first > rules->height || at.last > rules->width)
        return error_set(error, HW_BAD_INPUT, "a square is ROW,COLUMN, from 1,1 to %d,%d",
                         rules->height, rules->width);
    *position = maze_position((int)((at.first - 1) * rules->width + at.last - 1));
    return HW_OK;
}

/* The end that `option` gives, or else the one square with one of the `marks`. */
static hw_status find_end(const Drawing *drawing, const Rules *rules, const char *marks,
                          const char *option, const char *given, Position *end, hw_error *error)
{
    hw_error cause;
    if (given && maze_read_square(span_of(given), rules, end, &cause) != HW_OK)
        return error_set(error, HW_BAD_INPUT, "%s: %s", option, cause.message);
    size_t count = 0;
    for (int square = 0; !given && square < rules->cell_count; square++)
        if (character_is_in(mark_on(drawing, rules, square), marks) && count++ == 0)
            *end = maze_position(square);
    if (count > 1)
        return error_set(error, HW_BAD_INPUT,
                         "the maze has %c on %zu squares; leave one, or give %s ROW,COLUMN", *marks,
                         count, option);
    if (!given && count == 0)
        return error_set(error, HW_BAD_INPUT, "the maze has no %c; draw it, or give %s ROW,COLUMN",
                         *marks, option);
    if (given && maze_is_wall(rules, maze_square(end)))
        return error_set(error, HW_BAD_INPUT, "%s %s is a wall; rows and columns count from 1",
                         option, given);
    return HW_OK;
}

/* The start is S, or else A or P, and the goal is the mark that goes with it. */
static void choose_ends(Span text, Drawing *drawing)
{
    drawing->start = "Ss";
    drawing->goal = text_has_any(text, "Ee") && !text_has_any(text, "Gg") ? "Ee" : "Gg";
    if (!text_has_any(text, "Ss") && text_has_any(text, "AP")) {
        drawing->start = text_has_any(text, "A") ? "A" : "P";
        drawing->goal = text_has_any(text, "A") ? "B" : ".";
    }
}

hw_status maze_read_drawing(Span text, DrawingKey key, Puzzle *puzzle, hw_error *error)
{
    Drawing drawing = {.walls = key.walls ? key.walls : usual_walls(text), .left = -1};
    drawing.rows = drawing.storage;
    const Numbers size = take_heading(&text, drawing.walls);
    text = without_remarks(text, drawing.walls);
    if (key.walls && !text_has_any(text, key.walls) && text_has_any(text, WALLS))
        return error_set(error, HW_BAD_INPUT, "the maze has none of the walls that --wall names");
    if (!key.walls && text_has_any(text, "+") && text_has_any(text, "|"))
        return error_set(error, HW_BAD_INPUT,
                         "the maze's walls are thin lines between its squares; give "
                         "--wall '+-|' to count each character as a square");
    choose_ends(text, &drawing);
    split_rows(text, &drawing);
    if (drawing.height > MOST_ROWS)
        return refuse_size(error);
    if (find_spacing(text, &drawing, error) != HW_OK || cut_rows(&drawing, error) != HW_OK)
        return HW_BAD_INPUT;
    if (size.count > 0 && !numbers_are_sides(size, drawing.width, drawing.height) &&
        (size.count > 1 || size.first != drawing.height))
        return error_set(error, HW_BAD_INPUT,
                         "the size above the maze is not its own: it is %zu×%zu", drawing.width,
                         drawing.height);
    Rules *rules = &puzzle->rules;
    Position *start = &puzzle->start;
    Position *goal = &puzzle->goal;
    *rules = key.type->make_rules((unsigned)drawing.width, (unsigned)drawing.height);
    if (build_walls(&drawing, key, rules, error) != HW_OK ||
        find_end(&drawing, rules, drawing.start, "--from", key.from, start, error) != HW_OK ||
        find_end(&drawing, rules, drawing.goal, "--to", key.to, goal, error) != HW_OK)
        return HW_BAD_INPUT;
    if (maze_square(start) == maze_square(goal))
        return error_set(error, HW_BAD_INPUT, "the maze's two ends are the same square");
    return HW_OK;
}
