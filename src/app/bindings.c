/* The rows of the table of actions, in the order in which they are shown. */
#include "app/actions.h"

#define ARROWS                                                                                     \
    {                                                                                              \
        KEYCODE_LEFT, KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT                                      \
    }
#define ACROSS                                                                                     \
    {                                                                                              \
        KEYCODE_LEFT, KEYCODE_RIGHT                                                                \
    }
#define UPRIGHT                                                                                    \
    {                                                                                              \
        KEYCODE_UP, KEYCODE_DOWN                                                                   \
    }

/* clang-format off */
const Binding BINDINGS[] = {
    {IN_MENU, ACTION_SELECT, UPRIGHT, BAR_HIGH, "choose", .help = "choose an entry"},
    {IN_MENU, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "go", .help = "open the chosen entry"},
    {IN_MENU_WITH_GAME, ACTION_CONTINUE, {'c'}, BAR_NEVER, "Continue", "continue your game",
     .in_menu = "Go back to your game, as you left it."},
    {IN_MENU, ACTION_PLAY_EIGHT, {'8'}, BAR_NEVER, "Eight", "play Eight",
     .in_menu = "Slide eight tiles into order on a 3×3 board."},
    {IN_MENU, ACTION_PLAY_SOLITAIRE, {'s'}, BAR_NEVER, "Solitaire", "play Solitaire",
     .in_menu = "Step and jump four pieces to their marks on an 8×8 board."},
    {IN_MENU, ACTION_PLAY_FIFTEEN, {'f'}, BAR_NEVER, "Fifteen", "play Fifteen",
     .in_menu = "Slide fifteen tiles into order on a 4×4 board."},
    {IN_MENU, ACTION_WATCH, {'w'}, BAR_NEVER, "Watch a search", "watch a search",
     .in_menu = "See two frontiers grow, from the start and from the goal, until they meet."},
    {IN_MENU, ACTION_LESSONS, {'L'}, BAR_NEVER, "Lessons", "take the course",
     .in_menu = "A short course on two-way search, for a class or for you alone."},
    {IN_MENU, ACTION_LEVELS, {'l'}, BAR_NEVER, "Levels", "choose a level", .after_gap = true,
     .in_menu = "Learn both puzzles one trick at a time, and collect the stars."},
    {IN_MENU, ACTION_DAILY, {'d'}, BAR_NEVER, "Daily puzzle", "today's puzzles",
     .in_menu = "The same puzzles for everyone today. Keep up a streak."},
    {IN_MENU, ACTION_CUSTOM, {'n'}, BAR_NEVER, "Custom game", "choose size and difficulty",
     .in_menu = "Choose the size, from 2×2 to 10×10, the difficulty and the goal."},
    {IN_MENU_WITH_SAVED_GAMES, ACTION_SAVED_GAMES, {'g'}, BAR_NEVER, "Saved games", "choose an unfinished game",
     .in_menu = "Your last ten unfinished games."},
    {IN_MENU, ACTION_OPEN, {'o'}, BAR_NEVER, "Open a puzzle", "type or paste a puzzle",
     .in_menu = "Type or paste a puzzle of your own, with any start and any goal."},
    {IN_MENU, ACTION_EDIT, {'e'}, BAR_NEVER, "Editor", "set up a puzzle by hand",
     .in_menu = "Set up a start and a goal by hand, and see how far apart they are."},
    {IN_MENU, ACTION_SETTINGS, {','}, BAR_NEVER, "Settings", "settings",
     .in_menu = "The arrows, vi keys, animation, the mouse and the theme."},

    {IN_LESSON, ACTION_PAGE, {KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN}, BAR_ALWAYS, "on", .help = "back or on, then the page"},
    {IN_QUESTION, ACTION_SELECT, ARROWS, BAR_MIDDLE, "choose", .help = "choose an answer"},
    {IN_QUESTION, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "answer", .help = "give that answer"},
    {IN_QUESTION, ACTION_ACCEPT, {' '}, BAR_NEVER, "answer", .help = "give that answer"},
    {IN_QUESTION, ACTION_PICK, {'1'}, BAR_NEVER, "answer", "answer by number", .last_key = '4'},

    {IN_SLIDING, ACTION_MOVE, ARROWS, BAR_HIGH, "move", .help = "slide a tile that way"},
    {IN_SLIDING_BLANK, ACTION_MOVE, ARROWS, BAR_HIGH, "move", .help = "move the blank that way"},
    {IN_SMALL_SLIDING, ACTION_PICK, {'1'}, BAR_NEVER, "tile", "slide that tile", .last_key = '9'},
    {IN_SOLITAIRE, ACTION_MOVE, ARROWS, BAR_HIGH, "move", .help = "step or jump that way"},
    {IN_SOLITAIRE, ACTION_CYCLE_PIECE, {KEYCODE_TAB}, BAR_MIDDLE, "piece", .help = "select the next piece"},
    {IN_SOLITAIRE, ACTION_CYCLE_PIECE, {KEYCODE_SHIFT_TAB}, BAR_NEVER, "piece", .help = "select the one before"},
    {IN_SOLITAIRE, ACTION_PICK, {'1', '2', '3', '4'}, BAR_NEVER, "piece", .help = "select that piece"},
    {IN_VI_KEYS, ACTION_MOVE, {'h', 'j', 'k', 'l'}, BAR_NEVER, "move", .help = "the same as the arrows"},
    {IN_PLAIN_KEYS, ACTION_HINT, {'h'}, BAR_HIGH, "hint", .help = "hint; again to play it"},
    {IN_VI_KEYS, ACTION_HINT, {'H'}, BAR_HIGH, "hint", .help = "hint; again to play it"},
    {IN_SOLVED, ACTION_NEW, {KEYCODE_ENTER}, BAR_HIGH, "next", .help = "on to the next puzzle"},
    {IN_SOLVED, ACTION_REVIEW, {'v'}, BAR_HIGH, "review", .help = "go through your moves"},
    {IN_PLAY | IN_LESSON_BOARD, ACTION_UNDO, {'u'}, BAR_MIDDLE, "undo", .help = "undo"},
    {IN_PLAY | IN_LESSON_BOARD, ACTION_REDO, {'r'}, BAR_IF_WIDE, "redo", .help = "redo"},
    {IN_PLAY, ACTION_SOLVE, {'s'}, BAR_MIDDLE, "solve", .help = "see the solution from here"},
    {IN_PLAY, ACTION_WATCH, {'w'}, BAR_MIDDLE, "watch", .help = "watch the search from here"},
    {IN_PLAY, ACTION_COACH, {'c'}, BAR_LOW, "coach", .help = "coach: on, more, off"},
    {IN_UNSOLVED, ACTION_PAUSE, {'p'}, BAR_IF_WIDE, "pause", .help = "pause the clock"},
    {IN_UNSOLVED, ACTION_REVIEW, {'g'}, BAR_IF_WIDE, "give up", .help = "give up, and review"},

    {IN_REVIEW, ACTION_SELECT, UPRIGHT, BAR_HIGH, "mistake", .help = "from mistake to mistake"},
    {IN_REVIEW, ACTION_STEP, ACROSS, BAR_MIDDLE, "move", .help = "from move to move"},
    {IN_REVIEW, ACTION_JUMP, {KEYCODE_HOME, KEYCODE_END}, BAR_IF_WIDE, "jump", .help = "go to the start or the end"},
    {IN_REVIEW, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "retry", .help = "retry from here"},
    {IN_REVIEW, ACTION_SOLVE, {'s'}, BAR_LOW, "solve", .help = "see the solution from here"},
    {IN_UNCOUNTED, ACTION_COUNT, {'#'}, BAR_NEVER, "count", .help = "count shortest solutions"},

    {IN_EDITOR, ACTION_MOVE, ARROWS, BAR_MIDDLE, "move", .help = "move the cursor"},
    {IN_EDITOR, ACTION_GRAB, {' '}, BAR_HIGH, "grab", .help = "pick up, or put down"},
    {IN_EDITOR_SMALL, ACTION_PICK, {'1'}, BAR_NEVER, "place", "put that number here", .last_key = '9'},
    {IN_EDITOR, ACTION_OTHER_BOARD, {KEYCODE_TAB}, BAR_IF_WIDE, "board", .help = "go to the other board"},
    {IN_EDITOR_STUCK, ACTION_FIX, {'f'}, BAR_HIGH, "fix", .help = "make it solvable"},
    {IN_EDITOR, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "play", .help = "play this puzzle"},
    {IN_EDITOR, ACTION_WATCH, {'w'}, BAR_MIDDLE, "watch", .help = "watch its search"},
    {IN_EDITOR, ACTION_COPY, {'y'}, BAR_LOW, "copy", .help = "copy the puzzle's text"},
    {IN_EDITOR, ACTION_UNDO, {'u'}, BAR_LOW, "undo", .help = "undo"},
    {IN_EDITOR, ACTION_NEW, {'n'}, BAR_IF_WIDE, "shuffle", .help = "shuffle this board"},
    {IN_EDITOR, ACTION_RESTART, {'R'}, BAR_IF_WIDE, "match", .help = "make it like the other"},
    {IN_EDITOR, ACTION_OTHER_KIND, {'N'}, BAR_IF_WIDE, "other", .help = "edit the other puzzle"},
    {IN_EDITOR_SLIDING, ACTION_WIDTH, {'<', '>'}, BAR_IF_WIDE, "width", .help = "fewer or more columns"},
    {IN_EDITOR_SLIDING, ACTION_HEIGHT, {'-', '+'}, BAR_IF_WIDE, "height", .help = "fewer or more rows"},

    {IN_LIST | IN_FORM, ACTION_SELECT, UPRIGHT, BAR_HIGH, "choose", .help = "choose a line"},
    {IN_LIST, ACTION_JUMP, {KEYCODE_HOME, KEYCODE_END}, BAR_NEVER, "jump", .help = "the first or the last"},
    {IN_LIST, ACTION_PAGE, {KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN}, BAR_NEVER, "page", .help = "ten lines up or down"},
    {IN_TABS, ACTION_ADJUST, ACROSS, BAR_MIDDLE, "list", .help = "go to another list"},
    {IN_FORM, ACTION_ADJUST, ACROSS, BAR_HIGH, "change", .help = "change its value"},
    {IN_CUSTOM, ACTION_PICK, {'0'}, BAR_NEVER, "distance", "type an exact distance", .last_key = '9'},
    {IN_READING_LIST, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "open", .help = "open it"},
    {IN_GAME_LIST | IN_CUSTOM, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "play", .help = "play it"},
    {IN_CUSTOM, ACTION_WATCH, {'w'}, BAR_MIDDLE, "watch", .help = "watch its search"},

    {IN_AT_REST, ACTION_PAUSE, {' '}, BAR_HIGH, "play", .help = "play or pause"},
    {IN_RUNNING, ACTION_PAUSE, {' '}, BAR_HIGH, "stop", .help = "play or pause"},
    {IN_BEATS, ACTION_STEP, {' '}, BAR_NEVER, "step", .help = "step forward"},
    {IN_TIMELINE | IN_BEATS, ACTION_STEP, ACROSS, BAR_HIGH, "step", .help = "step back or forward"},
    {IN_TIMELINE | IN_BEATS, ACTION_JUMP, {KEYCODE_HOME, KEYCODE_END}, BAR_IF_WIDE, "jump", .help = "go to the start or the end"},
    {IN_TIMELINE, ACTION_SPEED, {'-', '+'}, BAR_LOW, "speed", .help = "slower or faster"},
    {IN_ONE_SEARCH | IN_RACE, ACTION_STEP_STATE, {',', '.'}, BAR_NEVER, "state", .help = "one state back or forward"},
    {IN_ONE_SEARCH, ACTION_GRAIN, {'g'}, BAR_NEVER, "grain", .help = "step by layers or states"},
    {IN_ONE_SEARCH, ACTION_VIEW, {'v'}, BAR_HIGH, "view", .help = "the next view"},
    {IN_ONE_SEARCH, ACTION_VIEW, {'V'}, BAR_NEVER, "view", .help = "the view before"},
    {IN_TREE, ACTION_SELECT, {KEYCODE_UP, KEYCODE_DOWN, '(', ')'}, BAR_IF_WIDE, "scroll", .help = "scroll the tree"},
    {IN_MAP, ACTION_INSPECT, {'i'}, BAR_IF_WIDE, "inspect", .help = "see the boards at a dot"},
    {IN_INSPECTOR, ACTION_MOVE, ARROWS, BAR_HIGH, "dot", .help = "go to the next dot"},
    {IN_INSPECTOR, ACTION_PAGE, {KEYCODE_TAB}, BAR_HIGH, "next here", .help = "the next state at this dot"},
    {IN_INSPECTOR, ACTION_PAGE, {KEYCODE_SHIFT_TAB}, BAR_LOW, "before", .help = "the state before"},
    {IN_INSPECTOR, ACTION_INSPECT, {'i'}, BAR_HIGH, "close", .help = "close the card"},
    {IN_ONE_SEARCH, ACTION_ALGORITHM, {'a'}, BAR_MIDDLE, "algo", .help = "the next algorithm"},
    {IN_RACE, ACTION_ALGORITHM, {'a'}, BAR_MIDDLE, "line-up", .help = "the next line-up"},
    {IN_RACE, ACTION_PICK, {'1'}, BAR_IF_WIDE, "toggle", "add or drop an algorithm", .last_key = '5'},
    {IN_ONE_SEARCH, ACTION_RACE, {'r'}, BAR_MIDDLE, "race", .help = "race other algorithms"},
    {IN_RACE, ACTION_RACE, {'r'}, BAR_MIDDLE, "alone", .help = "back to one search"},
    {IN_SCALED, ACTION_SCALE, {'z'}, BAR_LOW, "scale", .help = "the other scale"},
    {IN_ONE_SEARCH | IN_RACE, ACTION_TURNS, {'T'}, BAR_NEVER, "turns", .help = "when the sides take turns"},
    {IN_ONE_SEARCH | IN_RACE, ACTION_JUDGE_LIMIT, {'m'}, BAR_NEVER, "limit", .help = "at most 8 moves, or any"},
    {IN_ONE_SEARCH | IN_RACE, ACTION_LIMIT, {'<', '>'}, BAR_NEVER, "limit", .help = "lower or raise that limit"},
    {IN_WATCH, ACTION_EXPORT, {'x'}, BAR_IF_WIDE, "export", .help = "save this picture as SVG"},
    {IN_WATCH, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_MIDDLE, "replay", .help = "replay the solution"},
    {IN_REPLAY, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_MIDDLE, "take over", .help = "play on from here yourself"},

    {IN_LESSON, ACTION_CONTENTS, {'p'}, BAR_MIDDLE, "pages", .help = "the list of pages"},
    {IN_LESSON, ACTION_WATCH, {'w'}, BAR_MIDDLE, "watch", .help = "step out to the visualizer"},
    {IN_LESSON, ACTION_OPEN, {'o'}, BAR_MIDDLE, "puzzle", .help = "swap in another puzzle"},
    {IN_LESSON, ACTION_RESTART, {'R'}, BAR_IF_WIDE, "reset", .help = "the page as it was written"},

    {IN_PLAY | IN_WATCH | IN_REVIEW, ACTION_NEW, {'n'}, BAR_LOW, "new", .help = "deal a new puzzle"},
    {IN_WATCH, ACTION_OTHER_KIND, {'N'}, BAR_NEVER, "other", .help = "deal the other puzzle"},
    {IN_PLAY | IN_REVIEW, ACTION_RESTART, {'R'}, BAR_IF_WIDE, "restart", .help = "restart this puzzle"},
    {IN_PLAY | IN_WATCH | IN_EDITOR, ACTION_OPEN, {'o'}, BAR_IF_WIDE, "open", .help = "type or paste a puzzle"},
    {IN_PLAY | IN_CUSTOM, ACTION_EDIT, {'e'}, BAR_IF_WIDE, "edit", .help = "open it in the editor"},
    {IN_PLAY, ACTION_SETTINGS, {','}, BAR_NEVER, "settings", .help = "settings"},

    {IN_HELP, ACTION_SELECT, UPRIGHT, BAR_HIGH, "scroll", .help = "scroll"},
    {IN_HELP, ACTION_JUMP, ACROSS, BAR_NEVER, "jump", .help = "the top or the bottom"},
    {IN_PROMPT, ACTION_ACCEPT, {KEYCODE_ENTER}, BAR_HIGH, "open", .help = "open what was typed"},

    {IN_PUZZLE, ACTION_COPY, {'y'}, BAR_NEVER, "copy", .help = "copy the puzzle's text"},
    {IN_COMMANDS, ACTION_THEME, {'t'}, BAR_NEVER, "theme", .help = "the next theme"},
    {IN_ANY, ACTION_REPAINT, {KEYCODE_CONTROL('L')}, BAR_NEVER, "repaint", .help = "repaint the screen"},
    {IN_ANY, ACTION_BACK, {KEYCODE_ESCAPE}, BAR_NEVER, "back", .help = "go back one screen"},
    {IN_COMMANDS, ACTION_HELP, {'?'}, BAR_ALWAYS, "help", .help = "this help"},
    {IN_COMMANDS, ACTION_QUIT, {'q'}, BAR_ALWAYS, "quit", .help = "quit"},
};
/* clang-format on */

const size_t BINDING_COUNT = COUNT_OF(BINDINGS);
