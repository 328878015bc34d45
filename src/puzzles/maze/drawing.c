/* A drawing is read in four steps: its heading is taken off, its rows are cut into squares, the
 * squares become walls and floor, and the ends are found. */
#include "puzzles/maze/maze.h"

#include <string.h>

#define WALLS "#@%*XT█"
#define ENDS "SGEABPsge"
#define DELIMITERS ",;\t"
#define SEPARATORS " []\"'" DELIMITERS

typedef enum {
    BY_COLUMNS,    /* a square every `pitch` characters, and a space is floor */
    BY_DELIMITERS, /* an empty field is floor */
    BY_MARKS,      /* floor has a mark of its own, so all else only stands between squares */
} Spacing;

typedef struct {
    Numbers size;
    bool is_moving_ai;
} Heading;

enum { MOST_ROWS = 2 * MAZE_MAX_HEIGHT }; /* with room for empty ones round the maze */

typedef struct {
    Span text;
    size_t length, marked;            /* in squares: all, and up to its last mark */
    uint32_t squares[MAZE_MAX_WIDTH]; /* 0 where it has no mark */
} Row;

/* The marks are all characters but the separators. */
typedef struct {
    const char *walls;
    Row storage[MOST_ROWS], *rows;
    size_t width, height;
    Spacing spacing;
    size_t left, right; /* the columns of the outermost marks */
    size_t pitch;       /* of the coarsest ruler that meets them all; 0 for a single column */
    size_t most_in_a_row;
    size_t touching_row, spaced_row; /* from 1; the second has three, and floor among them */
    bool has_wall, has_floor, has_delimiter;
} Drawing;

/* The heading. */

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
static bool take_size(Span line, Span below, Numbers *size)
{
    const Numbers more = numbers_of(line);
    Span next = span_of("");
    span_next_line(&below, &next);
    if (more.count == 0 || size->count + more.count > 2 ||
        (!text_has_any(line, "23456789") && text_has_any(next, "01") &&
         span_trim(next).length == span_trim(line).length))
        return false;
    *size = (Numbers){size->count + more.count, size->count ? size->first : more.first, more.last};
    return true;
}

/* A title has no wall, unless as the mark of a comment. */
static Span without_heading(Span text, const char *walls, Heading *heading)
{
    for (Span rest = text, line; span_next_line(&rest, &line) && span_trim(rest).length > 0;) {
        Span value = line;
        Span name;
        if (!span_next_word(&value, &name))
            continue;
        const Span words = value.length > 0 ? value : text_from(name, name.bytes + 1);
        heading->is_moving_ai = heading->is_moving_ai || span_is(span_trim(line), "type octile");
        if (span_is(span_trim(line), "map"))
            return rest;
        if (span_is(name, "height") || span_is(name, "width"))
            take_size(value, span_of(""), &heading->size);
        else if ((!is_prose(line, walls) || text_has_any(words, "#@%*█")) &&
                 !take_size(line, rest, &heading->size))
            break;
        text = rest;
    }
    return text;
}

/* Every sliding board has a tile above 1, and only in one of 2×2 can they all pass for a size. */
bool maze_is_drawing(Span text)
{
    Heading heading = {0};
    text = without_heading(text, WALLS, &heading);
    for (Span rest = text, line; !heading.is_moving_ai && span_next_line(&rest, &line);)
        if (text_has_any(line, "23456789") || is_prose(line, WALLS))
            return false;
    return text_has_any(text, WALLS ".01+|") &&
           (heading.size.count == 0 || text_has_any(span_trim(text), "\n"));
}

/* The squares. */

/* A row ends at a line's end, a slash, or the end of a list. Empty ones round the maze are left
 * out, and so is what stands between lists. */
static void split_rows(Span text, Drawing *drawing)
{
    size_t count = 0;
    for (Span line; span_next_line(&text, &line);) {
        for (size_t at = 0, begin = 0; at <= line.length; at++) {
            if (at < line.length && !strchr("/[]", line.bytes[at]))
                continue;
            const Span row = {line.bytes + begin, at - begin};
            const bool is_list = begin > 0 && line.bytes[begin - 1] == '[' && at < line.length &&
                                 line.bytes[at] == ']';
            begin = at + 1;
            if (!is_list && text_has_only(row, SEPARATORS) &&
                (text_has_any(line, "[]") ||
                 (row.length == 0 && (count == 0 || (at > 0 && at == line.length)))))
                continue;
            if (count < MOST_ROWS)
                drawing->rows[count].text = row;
            count++;
            drawing->height = row.length > 0 ? count : drawing->height;
        }
    }
}

static size_t greatest_common_divisor(size_t a, size_t b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

static void survey_row(Drawing *drawing, size_t y, const char *ends)
{
    size_t count = 0;
    bool has_floor = false;
    Span row = drawing->rows[y].text;
    drawing->has_delimiter = drawing->has_delimiter || text_has_any(span_trim(row), DELIMITERS);
    for (size_t x = 0, last = 0; row.length > 0; x++) {
        const uint32_t mark = utf8_next(&row);
        if (character_is_in(mark, SEPARATORS))
            continue;
        const size_t left = drawing->left == SIZE_MAX ? x : drawing->left;
        const bool is_wall = character_is_in(mark, drawing->walls);
        drawing->pitch = greatest_common_divisor(drawing->pitch, x > left ? x - left : left - x);
        drawing->left = min_size(left, x);
        drawing->right = max_size(drawing->right, x);
        drawing->touching_row = count++ > 0 && x == last + 1 ? y + 1 : drawing->touching_row;
        drawing->has_wall = drawing->has_wall || is_wall;
        has_floor = has_floor || !(is_wall || character_is_in(mark, ends));
        last = x;
    }
    drawing->has_floor = drawing->has_floor || has_floor;
    drawing->most_in_a_row = max_size(drawing->most_in_a_row, count);
    if (has_floor && count > 2 && drawing->touching_row != y + 1)
        drawing->spaced_row = y + 1;
}

/* Squares stand apart if no two marks touch. Where floor is a space, only a full row proves it. */
static hw_status choose_spacing(Drawing *drawing, hw_error *error)
{
    const bool touch = drawing->touching_row > 0;
    if (drawing->has_floor && touch && drawing->spaced_row > 0)
        return error_set(error, HW_BAD_INPUT,
                         "the maze's squares stand apart in row %zu, but not in row %zu",
                         drawing->spaced_row, drawing->touching_row);
    if (!touch && (drawing->has_floor || drawing->has_delimiter))
        drawing->spacing = drawing->has_floor ? BY_MARKS : BY_DELIMITERS;
    if (drawing->spacing != BY_COLUMNS || !drawing->has_wall || drawing->pitch == 0)
        drawing->pitch = 1;
    const size_t full = (drawing->right - drawing->left) / drawing->pitch + 1;
    if (drawing->pitch > 1 && (drawing->most_in_a_row < full || full < 3))
        return error_set(error, HW_BAD_INPUT,
                         "the maze's empty columns may be floor, or only stand between its "
                         "squares; draw the floor with dots");
    return HW_OK;
}

static void cut_row(const Drawing *drawing, Row *row)
{
    const size_t indent = drawing->has_floor ? drawing->left : drawing->left % drawing->pitch;
    Span rest = row->text;
    row->length = drawing->spacing == BY_DELIMITERS && rest.length > 0;
    for (size_t x = 0; rest.length > 0; x++) {
        const uint32_t character = utf8_next(&rest);
        const bool is_mark = !character_is_in(character, SEPARATORS);
        if (drawing->spacing == BY_COLUMNS)
            row->length += x >= indent && (x - indent) % drawing->pitch == 0;
        else
            row->length +=
                drawing->spacing == BY_MARKS ? is_mark : character_is_in(character, DELIMITERS);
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
        return error_set(error, HW_BAD_INPUT,
                         "the maze is empty; write its rows, as in maze:S./.G");
    const size_t width = drawing->has_floor ? widest->marked : max_size(widest->marked, shortest);
    size_t full_rows = 0;
    for (const Row *row = first; row < end; row++) {
        if (row->marked == 0 && drawing->has_floor && row->length == width)
            return error_set(
                error, HW_BAD_INPUT,
                "row %td of the maze is only spaces; draw it with dots if it is floor, "
                "and take it out if not",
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

static hw_status refuse_square(uint32_t character, size_t y, size_t x, hw_error *error)
{
    char bytes[UTF8_MAX_BYTES];
    if (character_is_in(character, "01"))
        return error_set(error, HW_BAD_INPUT,
                         "in a maze of 0 and 1, either may be the wall; give --wall 1 or --wall 0");
    return error_set(
        error, HW_BAD_INPUT,
        "the maze has %s in row %zu, column %zu; a square is . or a space for floor, a "
        "wall such as #, or an end such as S or G; --wall names other walls",
        word_quoted((Span){bytes, utf8_encode(character, bytes)}).text, y + 1, x + 1);
}

/* `others` are the marks that may stand on floor; NULL for any. */
static hw_status build_walls(const Drawing *drawing, const char *others, Rules *rules,
                             hw_error *error)
{
    for (size_t y = 0; y < drawing->height; y++) {
        for (size_t x = 0; x < drawing->width; x++) {
            const uint32_t character = drawing->rows[y].squares[x];
            const bool is_wall = character_is_in(character, drawing->walls);
            if (!is_wall && character != 0 && others && !character_is_in(character, others))
                return refuse_square(character, y, x, error);
            maze_set_wall(rules, (int)(y * drawing->width + x), is_wall);
        }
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
    if (given && maze_is_wall(rules, maze_square(end)))
        return error_set(error, HW_BAD_INPUT, "%s %s is a wall; rows and columns count from 1",
                         option, given);
    size_t count = 0;
    for (int square = 0; !given && square < rules->cell_count; square++) {
        if (character_is_in(drawing->rows[square / rules->width].squares[square % rules->width],
                            marks)) {
            *end = maze_position(square);
            count++;
        }
    }
    if (given || count == 1)
        return HW_OK;
    if (count > 1)
        return error_set(error, HW_BAD_INPUT,
                         "the maze has %c on %zu squares; leave one, or give %s ROW,COLUMN", *marks,
                         count, option);
    if (!*marks)
        return error_set(error, HW_BAD_INPUT,
                         "the maze has no ends; give --from ROW,COLUMN and --to ROW,COLUMN");
    return error_set(error, HW_BAD_INPUT, "the maze has no %c; draw it, or give %s ROW,COLUMN",
                     *marks, option);
}

typedef struct {
    const char *start, *goal;
    const char *floor; /* these two, and what else may stand on it */
} Ends;

/* The first pair that the drawing has whole, or else the first whose start it has. */
static const Ends *choose_ends(Span text, bool is_moving_ai)
{
    static const Ends PAIRS[] = {
        {"Ss", "Gg", "SsGg."}, {"Ss", "Ee", "SsEe."}, {"A", "B", "AB."}, {"P", ".", "P."}};
    static const Ends NONE = {"", "", "SG."}; /* Moving AI's S and G are kinds of ground */
    for (size_t i = 0; i < 2 * COUNT_OF(PAIRS) && !is_moving_ai; i++) {
        const Ends *ends = &PAIRS[i % COUNT_OF(PAIRS)];
        if (text_has_any(text, ends->start) &&
            (i >= COUNT_OF(PAIRS) || text_has_any(text, ends->goal)))
            return ends;
    }
    return is_moving_ai || !text_has_any(text, ENDS) ? &NONE : PAIRS;
}

hw_status maze_read_drawing(Span text, DrawingKey key, Puzzle *puzzle, hw_error *error)
{
    Drawing drawing = {.walls = key.walls ? key.walls : WALLS, .left = SIZE_MAX};
    drawing.rows = drawing.storage;
    Heading heading = {0};
    text = without_heading(text, drawing.walls, &heading);
    if (heading.is_moving_ai && !key.walls)
        drawing.walls = "@OTW";
    if (key.walls && !text_has_any(text, key.walls) && text_has_any(text, WALLS))
        return error_set(error, HW_BAD_INPUT, "the maze has none of the walls that --wall names");
    if (!key.walls && text_has_any(text, "+") && text_has_any(text, "|"))
        return error_set(error, HW_BAD_INPUT,
                         "the maze's walls are thin lines between its squares; give "
                         "--wall '+-|' to count each character as a square");
    split_rows(text, &drawing);
    if (drawing.height > MOST_ROWS)
        return refuse_size(error);
    const Ends *ends = choose_ends(text, heading.is_moving_ai);
    for (size_t y = 0; y < drawing.height; y++)
        survey_row(&drawing, y, *ends->goal == '.' ? ENDS "." : ENDS);
    if (choose_spacing(&drawing, error) != HW_OK || cut_rows(&drawing, error) != HW_OK)
        return HW_BAD_INPUT;
    if (heading.size.count > 0 && !numbers_are_sides(heading.size, drawing.width, drawing.height) &&
        (heading.size.count > 1 || heading.size.first != drawing.height))
        return error_set(error, HW_BAD_INPUT,
                         "the size above the maze is not its own: it is %zu×%zu", drawing.width,
                         drawing.height);
    Rules *rules = &puzzle->rules;
    *rules = key.type->make_rules((unsigned)drawing.width, (unsigned)drawing.height);
    const char *floor = key.from && key.to ? ENDS "." : ends->floor;
    if (build_walls(&drawing, key.walls ? NULL : floor, rules, error) != HW_OK ||
        find_end(&drawing, rules, ends->start, "--from", key.from, &puzzle->start, error) !=
            HW_OK ||
        find_end(&drawing, rules, ends->goal, "--to", key.to, &puzzle->goal, error) != HW_OK)
        return HW_BAD_INPUT;
    if (maze_square(&puzzle->start) == maze_square(&puzzle->goal))
        return error_set(error, HW_BAD_INPUT, "the maze's two ends are the same square");
    return HW_OK;
}
