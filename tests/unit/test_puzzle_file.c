#include "format/puzzle_file.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

#define FIRST "283164705:123804765"
#define FIRST_READ "2831647X5:1238X4765"
#define SECOND "d4,d5,e4,e6:c3,d2,f3,f4"
#define SMALL "1,2/X,3:1,2/3,X"

typedef struct {
    const char *file;
    const char *entries; /* as put_entry writes them; a message may be cut short with * */
} Example;

/* As a slow pipe would. */
static hw_status read_one_byte(void *context, char *bytes, size_t room, size_t *count,
                               hw_error *error)
{
    (void)room;
    return source_of_span(context).read(context, bytes, 1, count, error);
}

static void put_entry(const Entry *entry, Buffer *out)
{
    static const char *const TYPES[] = {"", "bad ", "note ", "failed "};
    buffer_printf(out, "%lu %s%s\n", entry->line, TYPES[entry->type],
                  entry->type == ENTRY_PUZZLE ? puzzle_text(&entry->puzzle).text
                                              : entry->error.message);
}

static void assert_entries(ByteSource source, const Goal *towards, const char *expected)
{
    PuzzleFile *file = puzzle_file_new(source, &(FileOptions){.goal = towards});
    assert_non_null(file);
    Buffer seen = {0};
    for (Entry entry; puzzle_file_next(file, &entry);)
        put_entry(&entry, &seen);
    Span got = buffer_span(&seen);
    Span line;
    bool same = true;
    for (Span rest = span_of(expected), wanted; same && span_next_line(&rest, &wanted);) {
        const bool cut = wanted.bytes[wanted.length - 1] == '*';
        same = span_next_line(&got, &line) &&
               (cut ? line.length + 1 >= wanted.length : line.length == wanted.length) &&
               memcmp(line.bytes, wanted.bytes, wanted.length - cut) == 0;
    }
    if (!same || got.length > 0)
        fail_msg("read\n%sin place of\n%s", buffer_text(&seen), expected);
    buffer_free(&seen);
    puzzle_file_free(file);
}

static void assert_examples(const Example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Span text = span_of(examples[i].file);
        assert_entries(source_of_span(&text), NULL, examples[i].entries);
    }
}

TEST(reads_lists)
{
    static const Example EXAMPLES[] = {
        {"", ""},
        {" \n\n", ""},
        {"# only a comment\n\n", "0 failed there is no puzzle, only comments"},
        {FIRST " # why\n\n,,\n" SECOND, "1 " FIRST_READ "\n4 " SECOND},
        {"283164705,123804765,,\n\"d4,d5,e4,e6\";\"c3,d2,f3,f4\"", "1 " FIRST_READ "\n2 " SECOND},
        {"1 2 0 3\n1 2 0 3", "1 " SMALL "\n2 " SMALL},
        {"1 2 3 3\n1 2 0 3", "1 bad tile 3 appears twice*\n2 " SMALL},
        {"12345678\n" FIRST, "1 bad 8 cells and no blank*\n2 " FIRST_READ},
        {"1 2 3\n4 5\n" FIRST, "1 bad 3 cells*\n2 bad 2 cells*\n3 " FIRST_READ},
        {"1\n" FIRST, "1 note took 1 as the number of cases*\n2 " FIRST_READ},
        {FIRST "\nThe end\n" SECOND, "1 " FIRST_READ "\n2 bad*\n3 " SECOND},
        {"283164705,#VALUE!", "1 bad*"},
        {"Ed 12X453786 dd",
         "1 bad '12X453786' may be a whole board, but more than a start and a goal "
         "are here; put a colon after a name*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(skips_titles_and_follows_headers)
{
    static const Example EXAMPLES[] = {
        {"Week 3, set on 2024-03-15\n\nA,B\n" FIRST, "1 note*\n3 note*\n4 " FIRST_READ},
        {"第三周\n" FIRST, "1 note skipped '第三周' as a title or header\n2 " FIRST_READ},
        {"goal,start\n123804765,283164705", "1 note skipped 'goal,start' as a header: the start is "
                                            "column 2 and the goal column 1\n2 " FIRST_READ},
        {"goal,start\n" FIRST, "1 note*\n2 " FIRST_READ},
        {"goal:start\n123804765:283164705", "1 note*\n2 " FIRST_READ},
        {"goal,start\n1\n123804765,283164705", "1 note*\n2 note*\n3 " FIRST_READ},
        {"goal:start:moves\n123804765:283164705:7", "1 note*\n2 " FIRST_READ},
        {"Final board,Start state (text)\n123804765,283164705", "1 note*\n2 " FIRST_READ},
        {"Goal Start\n123804765   283164705", "1 note*\n2 " FIRST_READ},
        {"target,initial\nc3,d2,f3,f4,d4,d5,e4,e6", "1 note*\n2 " SECOND},
        {"Puzzle no;Start state;Goal state;Notes\n7;283164705;123804765;\"easy; 5\"",
         "1 note*\n2 " FIRST_READ},
        {"id,t1,t2,t3,t4,t5,t6,t7,t8,t9\n11,1,2,0,4,5,3,7,8,6", "1 note*\n2 12X453786:12345678X"},
        {"NAME,START,GOAL\nann,283164705,123804765", "1 note*\n2 " FIRST_READ},
        {"start,goal\n,123804765", "1 note*\n2 bad there is no start in column 1"},
        {"start,goal\n", "1 note*\n0 failed there is no puzzle*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(no_title_exchanges_start_and_goal)
{
    static const char *const TITLES[] = {
        "Intro to AI: 8-puzzle",          "Final exam, puzzle list",
        "Homework to do, from chapter 3", "End of term, puzzle set",
        "Find the goal, given the start",
    };
    static const char *const LINES[] = {FIRST, "283164705 -> 123804765", "283164705,123804765"};
    for (size_t i = 0; i < COUNT_OF(TITLES) * COUNT_OF(LINES); i++) {
        Buffer file = {0};
        buffer_printf(&file, "%s\n%s\n1 2 0 3", TITLES[i / COUNT_OF(LINES)],
                      LINES[i % COUNT_OF(LINES)]);
        Span text = buffer_span(&file);
        assert_entries(source_of_span(&text), NULL, "1 note*\n2 " FIRST_READ "\n3 " SMALL);
        buffer_free(&file);
    }
}

TEST(never_takes_a_mistyped_puzzle_for_a_title)
{
    static const char *const LINES[] = {
        "l2X45378b",
        "12X45378o",
        "Puzzle 1: 12X45378",
        "one 2 3 4 5 6 7 8 0",
        "dd,d5,e4,e6:c3,d2",
        "XXXXXXXXX",
        "start 1 2 2 0",
        "I2X4S37B6",
        "NaN,2,3",
        "#DIV/0!,2,3,0",
        "１２Ｘ４５３７８６",
        "１ ２ ３ ４ ５ ６ ７ ｘ ８",
        "ｄ４，ｄ５，ｅ４，ｅ６",
        "١٢X٤٥٣٧٨٦",
    };
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        Buffer file = {0};
        buffer_printf(&file, "%s\n" FIRST, LINES[i]);
        Span text = buffer_span(&file);
        assert_entries(source_of_span(&text), NULL, "1 bad*\n2 " FIRST_READ);
        buffer_free(&file);
    }
}

TEST(reads_grids)
{
    static const Example EXAMPLES[] = {
        {"2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n", "1 " FIRST_READ},
        {"3\n\n2 8 3\n\n1 6 4\n7 0 5\n\n\n3\n1 2 3\n8 0 4\n7 6 5\n\n", "1 " FIRST_READ},
        {"Start:\n283\n164\n7x5\nGoal:\n123\n8x4\n765", "2 " FIRST_READ},
        {"[\n [1, 2],\n [0, 3]\n]", "2 " SMALL},
        {"+---+---+\n| 1 | 2 |\n+---+---+\n| . | 3 |\n+---+---+", "2 " SMALL},
        {"2\n1 2 0 3", "1 " SMALL},
        {"2\n1 2\n0 3\n\n1 2\n3 0", "1 bad this may be the number of puzzles, or their size*"},
        {"4\n1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12", "1 1,2,3,X/5,6,7,4/*"},
        {"4\n1 2 0 3\n1 2 0 3",
         "1 bad '4' is not a puzzle, nor the number*\n2 " SMALL "\n3 " SMALL},
        {"1 2 3 0\n4 5 6 7", "1 1,2,3,X/4,5,6,7:1,2,3,4/5,6,7,X"},
        {"4 5 6 7\n1 2 3 0", "1 4,5,6,7/1,2,3,X:1,2,3,4/5,6,7,X"},
        {"4 4 4 5 5 4 6 5\n2 4 3 3 3 6 4 6\n", "1 " SECOND},
        {"4\n1 2\n0 3", "1 bad what stands above this grid is neither its size nor*"},
        {"1 2 3\n4 5\n7 8 0", "2 bad row 2 has 2 cells but row 1 has 3"},
        {"1,2,3,0\n4,NaN,6,7", "2 bad 'NaN' is neither*"},
        {"1 2\n0 3\n\n1 1\n3 0", "4 bad in the goal, tile 1 appears twice*"},
        {"1 2\n0 3\n\n1 2\n0 3\n\n1 2\n0 3", "1 bad there are more than two grids*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

#define USUAL "12X453786:12345678X"
#define START_GRID "2 8 3\n1 6 4\n7 0 5\n"
#define GOAL_GRID "1 2 3\n8 0 4\n7 6 5\n"

TEST(reads_a_table_as_a_table)
{
    static const Example EXAMPLES[] = {
        {"id;Start;Goal\n#1;283164705;123804765\n# a note; with; marks\n#2;28316470;123804765",
         "1 note*\n2 " FIRST_READ "\n4 bad*"},
        {"start,goal\n#12X453786,12345678X\n" FIRST " # why", "1 note*\n3 " FIRST_READ},
        {"# goal,start\n123804765,283164705", "1 note*\n2 " FIRST_READ},
        {"GOALSTATE\tINITIAL_STATE\n123804765\t283164705", "1 note*\n2 " FIRST_READ},
        {"目标,初始状态\n123804765,283164705", "1 note*\n2 " FIRST_READ},
        {"name,board\n5\" \"x\",12X453786\n\"a, \"\"b\"\" #\",12X453786",
         "1 note*\n2 " USUAL "\n3 " USUAL},
        {"start,note\n\"1 2 0\n4 5 3\n7 8 6\",\"a\n\nb\"\n12X453786,",
         "1 note*\n2 " USUAL "\n7 " USUAL},
        {"start,note\n12X453786,\"5\" wide\"\n12X453786,\"6\" wide\"",
         "1 note*\n2 " USUAL "\n3 " USUAL},
        {"goal,note,start\n2 4 3 3 3 6 4 6,easy,4 4 4 5 5 4 6 5", "1 note*\n2 " SECOND},
        {"answer,start\n123804765,12X453786", "1 note*\n2 bad column 1 holds a board*"},
        {"name,start\nann,\nbob,12X453786",
         "1 note*\n2 bad there is no start in column 2\n3 " USUAL},
        {"id,puzzle,level\n1,NaN,easy\n2,12X453786,easy", "1 note*\n2 bad*\n3 " USUAL},
        {"name,start\nname,start\nbob,12X453786", "1 note*\n2 note*\n3 " USUAL},
        {"wanted,board\n123804765,12X453786", "1 note*\n2 bad column 1 holds a board*"},
        {"Week 3, puzzle\n283164705,123804765",
         "1 note skipped 'Week 3, puzzle' as a title or header\n2 " FIRST_READ},
        {"name,start\n\"open,12X453786\nb,12X453786", "1 note*\n2 bad a quote is not closed*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(obeys_or_skips_labels)
{
    static const Example EXAMPLES[] = {
        {"Puzzle 1: 12X453786\nCase #2: 12X453786\nstart 1 2 0 3",
         "1 " USUAL "\n2 " USUAL "\n3 " SMALL},
        {"goal = 123804765, start = 283164705", "1 " FIRST_READ},
        {"goal: 123804765\nstart: 283164705\nstart: 283164705", "2 " FIRST_READ "\n3 " FIRST_READ},
        {"start: 283164705\ngoal: 123804765\n\nstart: 12X453786", "1 " FIRST_READ "\n4 " USUAL},
        {"Цель: 123804765\nНачало: 283164705", "2 " FIRST_READ},
        {"目标状态：\n" GOAL_GRID "初始状态：\n" START_GRID, "6 " FIRST_READ},
        {"# goal state\n123804765\n# start\n283164705", "4 " FIRST_READ},
        {"goal = [[1,2,3],\n[8,0,4],\n[7,6,5]]\nstart = [[2,8,3],\n[1,6,4],\n[7,0,5]]",
         "4 " FIRST_READ},
        {GOAL_GRID "Start:\n" START_GRID, "5 " FIRST_READ},
        {"Begintoestand:\n" START_GRID "Doel:\n" GOAL_GRID, "1 note*\n5 note*\n2 " FIRST_READ},
        {"Start 1\n" START_GRID "Goal 1\n" GOAL_GRID "Start 2\n1 2\n0 3",
         "2 " FIRST_READ "\n10 " SMALL},
        {"Target practice\n" START_GRID "\n" GOAL_GRID, "1 note*\n2 " FIRST_READ},
        {"# the goal is the usual one\n12X453786\n12X453786", "2 " USUAL "\n3 " USUAL},
        {"# start\n12X453786\n12X453786\n12X453786", "2 " USUAL "\n3 " USUAL "\n4 " USUAL},
        {"Case 1:\nd4,d5,e4,e6\nc3,d2,f3,f4", "2 " SECOND},
        {"Case 1:\nPuzzle: 283164705\nGoal: 123804765", "2 " FIRST_READ},
        {"12X453786\nFrom:\n283164705\n# End\n123804765", "1 " USUAL "\n3 " FIRST_READ},
        {"goal: 123804765", "1 bad this goal has no start"},
        {"12X453786\ngoal: 123804765", "1 " USUAL "\n2 bad this goal has no start*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(the_blank_is_the_one_thing_that_is_no_tile)
{
    static const char *const SAME[] = {
        "12b453786",
        "1 2 None 4 5 3 7 8 6",
        "1,2,9/4,5,3/7,8,6",
        "1 2 □\n4 5 3\n7 8 6",
        "12*\n453\n786",
        "1 2 -\n4 5 3\n7 8 6",
        "1,2,\n4,5,3\n7,8,6",
        "1-2-0/4-5-3/7-8-6",
        "| 1 | 2 |   |\n| 4 | 5 | 3 |\n| 7 | 8 | 6 |",
    };
    for (size_t i = 0; i < COUNT_OF(SAME); i++)
        assert_examples(&(Example){SAME[i], "1 " USUAL}, 1);
    static const Example EXAMPLES[] = {
        {"2 8 3\n1 6 4\n7   5\n\n1\t2\t3\n8\t\t4\n7\t6\t5", "1 " FIRST_READ},
        {"  1 2\n4 5 3\n7 8 6", "1 X12453786:*"},
        {"1234\n5678\n9ABC\nDE0F", "1 1,2,3,4/5,6,7,8/9,10,11,12/13,14,X,15:*"},
        {"1 2 3 4 5 6 7 8 9 10 11 12 13 15 14", "1 1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,X:*"},
        {"1 2 B\n4 5 3\n7 8 8", "1 bad*"},
        {"1 2 B\n4 5 3\n7 8 A", "1 bad*"},
        {"1 2 10 4 5 3 7 8 6", "1 bad*"},
        {"1 2 #N/A 4 5 3 7 8 6", "1 bad*"},
        {"12345678", "1 bad 8 cells and no blank; a spreadsheet may have dropped a leading 0, or*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(reads_past_the_numbers_around_a_board)
{
    static const Example EXAMPLES[] = {
        {"7,283164705,123804765\n12X453786 2\n12 1 2 0 4 5 3 7 8 6 2 540",
         "1 " FIRST_READ "\n2 " USUAL "\n3 " USUAL},
        {"3 3\n1 2 0 4 5 3 7 8 6", "1 " USUAL},
        {"3 2\n1 2 3\n4 0 5", "1 1,2,3/4,X,5:*"},
        {"3 4\n1 2 3\n4 0 5", "1 bad what stands above this grid*"},
        {"2 3\n1 2 3 4 0 5", "1 bad 6 cells cannot make a square board; for another*"},
        {"1\n" START_GRID "\n" GOAL_GRID,
         "1 note took 1 as the number of cases, each a start and a goal\n2 " FIRST_READ},
        {"2\n283164705\n123804765\n12X453786\n12345678X", "1 note*\n2 " FIRST_READ "\n4 " USUAL},
        {"3\n1 2 0\n4 5 3\n7 8 6\n1 2 0\n4 5 3\n7 8 8\n1 2 0\n4 5 3\n7 8 6",
         "1 note*\n2 " USUAL "\n5 bad tile 8 appears twice*\n8 " USUAL},
        {"Goal    Start\n1 2 3 | 2 8 3\n8 0 4 | 1 6 4\n7 6 5 | 7 0 5", "1 note*\n2 " FIRST_READ},
        {"1 2 0 4 5 3 7 8 6 1",
         "1 bad one number is to spare: the start is 12X453786 or 2X4537861*"},
        {"1 2 0 4 5 3 7 8 6 9 10 11", "1 bad 12 cells cannot make a square board*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(no_board_is_passed_over_in_silence)
{
    static const Example EXAMPLES[] = {
        {"12X453786\n# Goal\n123804765", "1 " USUAL "\n3 bad this goal has no start*"},
        {"# Start\n283164705\n283164705\n# Goal\n123804765", "2 " FIRST_READ "\n3 " FIRST_READ},
        {"Start\n283164705\n283164705\nGoal\n123804765\n123804765", "5 bad several goals*"},
        {"12X453786\nstart: 283164705\ngoal: 123804765", "1 " USUAL "\n2 " FIRST_READ},
        {",0,1,2\n0,1,2,0\n1,4,5,3\n2,7,8,6", "1 note skipped ',0,1,2' as a header*\n2 " USUAL},
        {"a,start,b\n\"x\ny\",12X453786,,z", "1 note*\n2 bad the record up to line 3*"},
        {"1 2\n4 5 3\n7 8 6", "2 bad row 1 has 2 cells but row 2 has 3; write the blank*"},
        {"7 13 11 9 10 5 6 14\n1 2 3 0 12 8 15 4\n8 6 14 5 0 3 2 1\n12 4 10 15 11 13 9 7",
         "1 bad these grids may stand side by side, or one under the other*"},
        {"1 2 3\n4 5 0\n6 7 7", "1 bad tile 7 appears twice*"},
        {"12X453786\nstart:\n1 0\n0 1", "1 " USUAL "\n3 bad*\n4 bad*"},
    };
    assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(reads_starts_for_a_given_goal)
{
    const Puzzle second = puzzle_from(SECOND);
    const Goal towards = {NULL, second.rules, second.goal};
    Span text = span_of("4 4 4 5 5 4 6 5\nd4 d5 e4 e6\n12X453786");
    assert_entries(source_of_span(&text), &towards,
                   "1 " SECOND "\n2 " SECOND "\n3 bad the start is 3×3 but the goal is Solitaire");
}

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

static void put_encoded(uint32_t character, Encoding encoding, Buffer *out)
{
    const char halves[] = {(char)(character >> 8), (char)character, (char)(character >> 8)};
    if (encoding == ENCODING_UTF8)
        buffer_put_character(out, character);
    else
        buffer_append(out, (Span){halves + (encoding == ENCODING_UTF16_LE), 2});
}

TEST(encodings_line_ends_and_slow_pipes_change_nothing)
{
    static const char *const FILES[] = {
        ("283164705\u00a0123804765\n\n" SECOND "\n"),
        ("283164705\u00a0123804765\r\n\r\n" SECOND "\r\n"),
        ("\ufeff283164705\u00a0123804765\r\r" SECOND),
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_UTF16_BE; encoding++) {
            Buffer file = {0};
            if (encoding != ENCODING_UTF8)
                put_encoded(0xFEFF, encoding, &file);
            for (Span rest = span_of(FILES[i]); rest.length > 0;)
                put_encoded(utf8_next(&rest), encoding, &file);
            Span text = buffer_span(&file);
            assert_entries(source_of_span(&text), NULL, "1 " FIRST_READ "\n3 " SECOND);
            text = buffer_span(&file);
            assert_entries((ByteSource){read_one_byte, &text}, NULL, "1 " FIRST_READ "\n3 " SECOND);
            buffer_free(&file);
        }
    }
}

TEST(reads_no_further_than_the_line_that_it_answers)
{
    static const char *const LINES[] = {"12X453786\r", (SMALL "\n"), "maze:S.G\n", "1,2/X,3\n",
                                        "12345678\n"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        Buffer input = {0};
        buffer_printf(&input, "%s" SECOND, LINES[i]);
        Span text = buffer_span(&input);
        PuzzleFile *file = puzzle_file_new((ByteSource){read_one_byte, &text}, NULL);
        Entry entry;
        assert_true(puzzle_file_next(file, &entry));
        assert_true(span_is(text, SECOND));
        puzzle_file_free(file);
        buffer_free(&input);
    }
}

TEST(a_line_over_64_kib_ends_the_file)
{
    for (int excess = 0; excess < 2; excess++) {
        Buffer file = {0};
        buffer_printf(&file, SECOND "\n%*s\n" SECOND, MAX_LINE_BYTES + excess, FIRST);
        Span text = buffer_span(&file);
        assert_entries(source_of_span(&text), NULL,
                       excess ? "1 " SECOND "\n2 failed the line is longer than 64 KiB"
                              : "1 " SECOND "\n2 " FIRST_READ "\n3 " SECOND);
        buffer_free(&file);
    }
}

/* As a spreadsheet saves its unused rows. Looking at all the rest after each would never end. */
TEST(a_million_empty_lines_change_nothing)
{
    static const char *const EXAMPLES[][2] = {{"S.G\n", "0 maze:S.G"},
                                              {"1 2\n0 3\n", "500001 " SMALL}};
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Buffer file = {0};
        for (int line = 0; line <= 1000000; line++)
            buffer_put(&file, line == 500000 ? EXAMPLES[i][0] : "\n");
        Span text = buffer_span(&file);
        assert_entries(source_of_span(&text), NULL, EXAMPLES[i][1]);
        buffer_free(&file);
    }
}

TEST(refuses_what_is_not_text)
{
    Span text = span_of("PK\3\4");
    assert_entries(source_of_span(&text), NULL, "0 failed this is a workbook*");
    text = (Span){"\x7f"
                  "ELF\0\0",
                  6};
    assert_entries(source_of_span(&text), NULL, "1 failed this is not a text file*");
    text = (Span){"\xff\xfe"
                  "1",
                  3};
    assert_entries(source_of_span(&text), NULL, "1 failed this is not valid UTF-16; save*");
    text = (Span){"1\0002\0", 4};
    assert_entries(source_of_span(&text), NULL, "1 failed this is not a text file*");
    text = span_of("12X453786\xA0");
    assert_entries(source_of_span(&text), NULL, "1 bad '12X453786\\xa0' is not UTF-8; save*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_lists),
        cmocka_unit_test(skips_titles_and_follows_headers),
        cmocka_unit_test(no_title_exchanges_start_and_goal),
        cmocka_unit_test(never_takes_a_mistyped_puzzle_for_a_title),
        cmocka_unit_test(reads_grids),
        cmocka_unit_test(reads_a_table_as_a_table),
        cmocka_unit_test(obeys_or_skips_labels),
        cmocka_unit_test(the_blank_is_the_one_thing_that_is_no_tile),
        cmocka_unit_test(reads_past_the_numbers_around_a_board),
        cmocka_unit_test(no_board_is_passed_over_in_silence),
        cmocka_unit_test(reads_starts_for_a_given_goal),
        cmocka_unit_test(encodings_line_ends_and_slow_pipes_change_nothing),
        cmocka_unit_test(reads_no_further_than_the_line_that_it_answers),
        cmocka_unit_test(a_line_over_64_kib_ends_the_file),
        cmocka_unit_test(a_million_empty_lines_change_nothing),
        cmocka_unit_test(refuses_what_is_not_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
