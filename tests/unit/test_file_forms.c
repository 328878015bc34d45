/* Each form of a file has a writer here. Whatever it writes must be read back, however the bytes
 * arrive, and one slip must never make a board vanish in silence. */
#include "format/puzzle_file.h"
#include "puzzles/maze/maze.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

enum { MOST_PUZZLES = 5, FILES_PER_FORM = 250 };

/* A board, and where it stands in the file. */
typedef struct {
    PositionText text;
    size_t first, end;
} Written;

typedef struct {
    Random random;
    Buffer text;
    Buffer puzzles; /* one a line, as they must be read */
    Written boards[2 * MOST_PUZZLES];
    size_t board_count;
    const char *between, *blank; /* how this file spells its grids */
    bool is_padded;
} Sample;

static unsigned below(Sample *sample, size_t count)
{
    return (unsigned)random_below(&sample->random, count);
}

#define ONE_OF(sample, ...)                                                                        \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[below(sample, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

/* Half of the boards have their smallest tiles in one row, which then passes for a size, a count or
 * a smaller board. */
static Position any_position(Sample *sample, const Rules *rules)
{
    Position position = random_position(&sample->random, rules);
    const size_t first = (size_t)below(sample, rules->height) * rules->width;
    if (rules->type != &SLIDING_PUZZLE || below(sample, 2))
        return position;
    for (size_t cell = 0, next = first; cell < rules->cell_count; cell++) {
        if (position.cells[cell] >= rules->width || (cell >= first && cell < first + rules->width))
            continue;
        while (position.cells[next] < rules->width)
            next++;
        const uint8_t tile = position.cells[cell];
        position.cells[cell] = position.cells[next];
        position.cells[next] = tile;
    }
    return position;
}

static Rules any_board(Sample *sample)
{
    const unsigned most = below(sample, 2) ? 3 : MAX_SIDE - 1;
    const unsigned width = MIN_SIDE + below(sample, most);
    return sliding_rules(width, below(sample, 2) ? width : MIN_SIDE + below(sample, most));
}

static Rules any_rules(Sample *sample)
{
    return below(sample, 4) ? any_board(sample) : solitaire_rules();
}

static Puzzle any_maze(Sample *sample, bool has_border)
{
    Puzzle maze = {.rules = maze_rules(false, 4 + below(sample, 12), 4 + below(sample, 9))};
    Rules *rules = &maze.rules;
    const int start = rules->width + 1 + (int)below(sample, rules->width - 2U);
    const int goal = (rules->height - 2) * rules->width + 1 + (int)below(sample, rules->width - 2U);
    for (int square = 0; square < rules->cell_count; square++) {
        const int x = square % rules->width;
        const int y = square / rules->width;
        const bool is_edge = x == 0 || y == 0 || x == rules->width - 1 || y == rules->height - 1;
        maze_set_wall(rules, square,
                      square != start && square != goal &&
                          ((has_border && is_edge) || below(sample, 3) == 0));
    }
    maze.start = maze_position(start);
    maze.goal = maze_position(goal);
    return maze;
}

static Puzzle expect(Sample *sample, const Rules *rules, bool has_goal)
{
    Puzzle puzzle = {*rules, any_position(sample, rules), any_position(sample, rules)};
    if (!has_goal)
        assert_true(rules_default_goal(rules, &puzzle.goal));
    buffer_printf(&sample->puzzles, "%s\n", puzzle_text(&puzzle).text);
    return puzzle;
}

static void note_board(Sample *sample, const Rules *rules, const Position *position, size_t first)
{
    sample->boards[sample->board_count++] =
        (Written){position_text(rules, position), first, sample->text.length};
}

static void put_cells(Sample *sample, const Rules *rules, const uint8_t *cells, size_t count)
{
    const int digits = sample->is_padded && rules->cell_count > 10 ? 2 : 0;
    for (size_t i = 0; i < count; i++)
        buffer_printf(&sample->text, "%s%*s", i > 0 ? sample->between : "", digits,
                      cells[i] == EMPTY ? sample->blank : text_grouped(cells[i]).text);
}

static void put_printed(Sample *sample, const Rules *rules, const Position *position)
{
    const size_t first = sample->text.length;
    buffer_put(&sample->text, position_text(rules, position).text);
    note_board(sample, rules, position, first);
}

/* Solitaire's grid is the judges' line of rows and columns. */
static void put_grid(Sample *sample, const Rules *rules, const Position *position)
{
    const size_t first = sample->text.length;
    const bool is_sliding = rules->type == &SLIDING_PUZZLE;
    for (size_t cell = 0; cell < rules->cell_count; cell++) {
        if (!is_sliding && position->cells[cell] != EMPTY)
            buffer_printf(&sample->text, "%zu %zu ", cell / rules->width + 1,
                          cell % rules->width + 1);
        if (is_sliding && cell % rules->width == 0)
            put_cells(sample, rules, position->cells + cell, rules->width);
        if (is_sliding ? cell % rules->width == 0 : cell + 1 == rules->cell_count)
            buffer_put(&sample->text, "\n");
    }
    note_board(sample, rules, position, first);
}

static void put_size(Sample *sample, const Rules *rules, unsigned style)
{
    if (style == 0 && rules->width == rules->height)
        buffer_printf(&sample->text, "%d\n", rules->width);
    else if (style == 1)
        buffer_printf(&sample->text, "%dx%d\n", rules->width, rules->height);
    else
        buffer_printf(&sample->text, "%d %d\n", rules->height, rules->width);
}

static void write_list(Sample *sample)
{
    for (unsigned left = 1 + below(sample, MOST_PUZZLES); left > 0; left--) {
        const Rules rules = any_rules(sample);
        const bool has_goal = !rules.type->default_goal || below(sample, 2);
        const Puzzle puzzle = expect(sample, &rules, has_goal);
        put_printed(sample, &rules, &puzzle.start);
        if (has_goal) {
            buffer_put(&sample->text, ONE_OF(sample, ":", " -> ", " ", "\t"));
            put_printed(sample, &rules, &puzzle.goal);
        }
        if (rules.type == &SLIDING_PUZZLE)
            buffer_put(&sample->text, ONE_OF(sample, "", "", " uurd", " up left"));
        buffer_put(&sample->text, ONE_OF(sample, "\n", "\n\n", "\r\n"));
    }
}

static void write_flat_list(Sample *sample)
{
    const unsigned side = MIN_SIDE + below(sample, 4);
    const Rules rules = sliding_rules(side, side);
    sample->blank = "0";
    for (unsigned left = 1 + below(sample, MOST_PUZZLES); left > 0; left--) {
        const Puzzle puzzle = expect(sample, &rules, false);
        const size_t first = sample->text.length;
        put_cells(sample, &rules, puzzle.start.cells, rules.cell_count);
        note_board(sample, &rules, &puzzle.start, first);
        buffer_put(&sample->text, "\n");
    }
}

static void write_table(Sample *sample)
{
    const char *const delimiter = ONE_OF(sample, ",", ";", "\t");
    const unsigned turn = below(sample, 3);
    const char *const headings[] = {"name", ONE_OF(sample, "start", "Initial state"),
                                    ONE_OF(sample, "goal", "TARGET_BOARD")};
    for (unsigned i = 0; i < 3; i++)
        buffer_printf(&sample->text, "%s%s", headings[(i + turn) % 3], i < 2 ? delimiter : "\n");
    for (unsigned left = 1 + below(sample, MOST_PUZZLES); left > 0; left--) {
        const Rules rules = any_rules(sample);
        const Puzzle puzzle = expect(sample, &rules, true);
        for (unsigned i = 0; i < 3; i++) {
            buffer_put(&sample->text, "\"");
            if ((i + turn) % 3 == 0)
                buffer_put(&sample->text, ONE_OF(sample, "Ann", "7", "easy, or so", "two\nlines"));
            else
                put_printed(sample, &rules, (i + turn) % 3 == 1 ? &puzzle.start : &puzzle.goal);
            buffer_printf(&sample->text, "\"%s", i < 2 ? delimiter : "\n");
        }
    }
}

/* Under a 2, two grids of 2×2 have two readings, so there the size is never one number. */
static void write_grids(Sample *sample)
{
    const Rules rules = any_rules(sample);
    const bool is_sliding = rules.type == &SLIDING_PUZZLE;
    const bool has_goal = !is_sliding || below(sample, 2);
    const Puzzle puzzle = expect(sample, &rules, has_goal);
    const unsigned style = below(sample, 5) + (has_goal && rules.cell_count == 4);
    if (is_sliding && style < 3)
        put_size(sample, &rules, style);
    put_grid(sample, &rules, &puzzle.start);
    if (!has_goal)
        return;
    buffer_put(&sample->text, ONE_OF(sample, "", "\n"));
    if (is_sliding && style < 3 && below(sample, 2))
        put_size(sample, &rules, style);
    put_grid(sample, &rules, &puzzle.goal);
}

/* Two rows that are each a puzzle are a list, so these grids are larger than 2×2. */
static void write_side_by_side(Sample *sample)
{
    const Rules rules = sliding_rules(3 + below(sample, 4), 3 + below(sample, 4));
    const Puzzle puzzle = expect(sample, &rules, true);
    const char *const middle = ONE_OF(sample, "    ", " | ", "\t", "  ->  ");
    sample->blank = "0";
    for (size_t cell = 0; cell < rules.cell_count; cell += rules.width) {
        put_cells(sample, &rules, puzzle.start.cells + cell, rules.width);
        buffer_put(&sample->text, middle);
        put_cells(sample, &rules, puzzle.goal.cells + cell, rules.width);
        buffer_put(&sample->text, "\n");
    }
    note_board(sample, &rules, &puzzle.start, 0);
    note_board(sample, &rules, &puzzle.goal, 0);
}

static void write_counted(Sample *sample)
{
    const Rules rules = any_rules(sample);
    const bool is_sliding = rules.type == &SLIDING_PUZZLE;
    const bool in_pairs = !is_sliding || below(sample, 2);
    const unsigned count =
        rules.width == 2 ? 3 + below(sample, 3) : 1 + below(sample, MOST_PUZZLES);
    const unsigned style = is_sliding ? below(sample, 6) : 4;
    const char *const gap = ONE_OF(sample, "", "\n");
    buffer_printf(&sample->text, "%u\n", count);
    for (unsigned i = 0; i < count; i++) {
        const Puzzle puzzle = expect(sample, &rules, in_pairs);
        for (unsigned side = 0; side <= in_pairs; side++) {
            if (style < 3)
                put_size(sample, &rules, style);
            (style == 5 ? put_printed : put_grid)(sample, &rules,
                                                  side ? &puzzle.goal : &puzzle.start);
            buffer_printf(&sample->text, "%s%s", style == 5 ? "\n" : "", gap);
        }
    }
}

static void write_labelled(Sample *sample)
{
    const bool goal_first = below(sample, 2);
    const bool as_grids = below(sample, 2);
    for (unsigned left = 1 + below(sample, MOST_PUZZLES); left > 0; left--) {
        const Rules rules = any_rules(sample);
        const Puzzle puzzle = expect(sample, &rules, true);
        for (unsigned side = 0; side < 2; side++) {
            const bool is_goal = side != goal_first;
            buffer_put(&sample->text,
                       is_goal ? ONE_OF(sample, "Goal:\n", "target state =\n", "目标：\n")
                               : ONE_OF(sample, "Start:\n", "Initial state\n"));
            (as_grids ? put_grid : put_printed)(sample, &rules,
                                                is_goal ? &puzzle.goal : &puzzle.start);
            buffer_put(&sample->text, as_grids ? "" : "\n");
        }
    }
}

/* Where floor is a space, the maze has a border, without which its spacing may be in doubt. */
static void write_drawing(Sample *sample)
{
    const char *const ends = ONE_OF(sample, "SG", "SE", "AB", "P.");
    const char *const floor = ends[0] == 'P' ? " " : ONE_OF(sample, ".", " ");
    const char *const wall = ONE_OF(sample, "#", "@", "%", "*", "X", "T", "█");
    const char *const between = ONE_OF(sample, "", "", " ", ",", "\t");
    const Puzzle maze = any_maze(sample, *floor == ' ');
    const Rules *rules = &maze.rules;
    buffer_printf(&sample->puzzles, "%s\n", puzzle_text(&maze).text);
    buffer_put(&sample->text, ONE_OF(sample, "", "", "\n", "# Week 3\n"));
    if (below(sample, 2))
        put_size(sample, rules, 2 * below(sample, 2));
    for (int square = 0; square < rules->cell_count; square++) {
        const bool is_goal = square == maze_square(&maze.goal);
        if (is_goal || square == maze_square(&maze.start))
            buffer_append(&sample->text, (Span){ends + is_goal, 1});
        else
            buffer_put(&sample->text, maze_is_wall(rules, square) ? wall : floor);
        buffer_put(&sample->text, (square + 1) % rules->width ? between : "\n");
    }
}

static void (*const WRITERS[])(Sample *) = {write_list,         write_flat_list, write_table,
                                            write_grids,        write_counted,   write_labelled,
                                            write_side_by_side, write_drawing};

static Sample write_sample(unsigned seed)
{
    Sample sample = {.random = {seed}};
    sample.between = ONE_OF(&sample, " ", " ", ",", ", ", "\t");
    sample.blank = ONE_OF(&sample, "0", "0", "X", "_");
    sample.is_padded = below(&sample, 2);
    WRITERS[seed % COUNT_OF(WRITERS)](&sample);
    return sample;
}

typedef struct {
    Span rest;
    Random *random;
} Pipe;

static hw_status read_some(void *context, char *bytes, size_t room, size_t *count, hw_error *error)
{
    Pipe *pipe = context;
    const size_t most = min_size(room, 1 + (size_t)random_below(pipe->random, 24));
    return source_of_span(&pipe->rest).read(&pipe->rest, bytes, most, count, error);
}

/* Puts a line for each puzzle and each error, and returns whether there was an error. */
static bool read_in_chunks(Sample *sample, Buffer *seen, Buffer *notes)
{
    Pipe pipe = {buffer_span(&sample->text), &sample->random};
    PuzzleFile *file = puzzle_file_new((ByteSource){read_some, &pipe}, NULL);
    assert_non_null(file);
    bool has_error = false;
    for (Entry entry; puzzle_file_next(file, &entry);) {
        has_error = has_error || entry.type == ENTRY_BAD || entry.type == ENTRY_FAILED;
        buffer_printf(entry.type == ENTRY_SKIPPED ? notes : seen, "%s\n",
                      entry.type == ENTRY_PUZZLE ? puzzle_text(&entry.puzzle).text
                                                 : entry.error.message);
    }
    puzzle_file_free(file);
    return has_error;
}

TEST(every_form_is_read_back_however_it_arrives)
{
    for (unsigned seed = 0; seed < FILES_PER_FORM * COUNT_OF(WRITERS); seed++) {
        Sample sample = write_sample(seed);
        Buffer seen = {0};
        Buffer notes = {0};
        read_in_chunks(&sample, &seen, &notes);
        if (strcmp(buffer_text(&seen), buffer_text(&sample.puzzles)) != 0)
            fail_msg("seed %u:\n%s\nwas read as\n%sin place of\n%s", seed,
                     buffer_text(&sample.text), buffer_text(&seen), buffer_text(&sample.puzzles));
        buffer_free(&seen);
        buffer_free(&notes);
        buffer_free(&sample.text);
        buffer_free(&sample.puzzles);
    }
}

/* Takes out, adds or changes one byte, and returns where. */
static size_t make_slip(Sample *sample)
{
    static const char TYPED[] = "0123456789 \n\n,:/xad\"";
    const Span text = buffer_span(&sample->text);
    const size_t at = below(sample, text.length);
    const unsigned kind = below(sample, 3);
    const size_t kept = at + (kind != 1);
    Buffer edited = {0};
    buffer_append(&edited, (Span){text.bytes, at});
    buffer_append(&edited, (Span){TYPED + below(sample, strlen(TYPED)), kind != 0});
    buffer_append(&edited, (Span){text.bytes + kept, text.length - kept});
    buffer_free(&sample->text);
    sample->text = edited;
    return at;
}

TEST(after_one_slip_every_other_board_is_read_or_there_is_an_error)
{
    size_t checked = 0;
    for (unsigned seed = 0; seed < FILES_PER_FORM * COUNT_OF(WRITERS); seed++) {
        Sample sample = write_sample(seed);
        const size_t at = make_slip(&sample);
        Buffer seen = {0};
        Buffer notes = {0};
        const bool has_error = read_in_chunks(&sample, &seen, &notes);
        assert_true(seen.length > 0);
        for (size_t i = 0; !has_error && i < sample.board_count; i++) {
            const Written *board = &sample.boards[i];
            const bool is_touched = at + 1 >= board->first && at <= board->end;
            checked += !is_touched;
            if (!is_touched && !strstr(buffer_text(&seen), board->text.text))
                fail_msg("seed %u: %s is missing from\n%s%sof\n%s", seed, board->text.text,
                         buffer_text(&notes), buffer_text(&seen), buffer_text(&sample.text));
        }
        buffer_free(&seen);
        buffer_free(&notes);
        buffer_free(&sample.text);
        buffer_free(&sample.puzzles);
    }
    assert_true(checked > FILES_PER_FORM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_is_read_back_however_it_arrives),
        cmocka_unit_test(after_one_slip_every_other_board_is_read_or_there_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
