/* The one table of actions. It feeds key handling, the key bar, clicks, help and the manual. */
#ifndef HALFWAY_APP_ACTIONS_H
#define HALFWAY_APP_ACTIONS_H

#include "app/event.h"
#include "draw/chrome.h"
#include "rules/rules.h"

/* Where an action applies. A screen is in several at once, which may change with its state. */
typedef uint64_t Contexts;

#define CONTEXT(bit) ((Contexts)1 << (bit))
#define IN_ANY CONTEXT(0)
#define IN_COMMANDS CONTEXT(1) /* wherever letters are commands and not text */
#define IN_PUZZLE CONTEXT(2)   /* wherever there is a puzzle on the screen */
#define IN_MENU CONTEXT(3)
#define IN_MENU_WITH_GAME CONTEXT(4)
#define IN_PLAY CONTEXT(5)
#define IN_SLIDING CONTEXT(6)
#define IN_SMALL_SLIDING CONTEXT(7) /* every tile has a single digit */
#define IN_SOLITAIRE CONTEXT(8)
#define IN_TIMELINE CONTEXT(9)
#define IN_WATCH CONTEXT(10)
#define IN_REPLAY CONTEXT(11)
#define IN_HELP CONTEXT(12)
#define IN_PROMPT CONTEXT(13)
#define IN_ONE_SEARCH CONTEXT(14)
#define IN_RACE CONTEXT(15)
#define IN_MAP CONTEXT(16)
#define IN_SCALED CONTEXT(17) /* a view with a second scale */
#define IN_TREE CONTEXT(18)
#define IN_INSPECTOR CONTEXT(19)
#define IN_MENU_WITH_SAVED_GAMES CONTEXT(20)
#define IN_UNSOLVED CONTEXT(21)
#define IN_SOLVED CONTEXT(22)
#define IN_PLAIN_KEYS CONTEXT(23) /* h is free for the hint */
#define IN_VI_KEYS CONTEXT(24)
#define IN_SLIDING_BLANK CONTEXT(25) /* the arrows move the blank */
#define IN_REVIEW CONTEXT(26)
#define IN_UNCOUNTED CONTEXT(27) /* shortest solutions are counted only on request */
#define IN_LIST CONTEXT(28)
#define IN_TABS CONTEXT(29)
#define IN_FORM CONTEXT(30)
#define IN_CUSTOM CONTEXT(31)
#define IN_EDITOR CONTEXT(32)
#define IN_EDITOR_SLIDING CONTEXT(33)
#define IN_EDITOR_SMALL CONTEXT(34) /* every tile or piece has a single digit */
#define IN_EDITOR_STUCK CONTEXT(35) /* there is no solution */
#define IN_RUNNING CONTEXT(36)      /* a timeline that is playing */
#define IN_AT_REST CONTEXT(37)
#define IN_GAME_LIST CONTEXT(38)
#define IN_READING_LIST CONTEXT(39)
#define IN_LESSON CONTEXT(40)
#define IN_LESSON_BOARD CONTEXT(41)
#define IN_BEATS CONTEXT(42)
#define IN_QUESTION CONTEXT(43)

typedef enum {
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_COPY,
    ACTION_REPAINT,
    ACTION_THEME,
    ACTION_OPEN,
    ACTION_SETTINGS,

    ACTION_SELECT,
    ACTION_ACCEPT,
    ACTION_CONTINUE,
    ACTION_PLAY_EIGHT,
    ACTION_PLAY_SOLITAIRE,
    ACTION_PLAY_FIFTEEN,
    ACTION_LEVELS,
    ACTION_DAILY,
    ACTION_CUSTOM,
    ACTION_SAVED_GAMES,
    ACTION_ADJUST,

    ACTION_MOVE,
    ACTION_PICK,
    ACTION_CYCLE_PIECE,
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_NEW,
    ACTION_SOLVE,
    ACTION_WATCH,
    ACTION_COACH,
    ACTION_REVIEW,
    ACTION_COUNT,
    ACTION_EDIT,

    ACTION_GRAB,
    ACTION_OTHER_BOARD,
    ACTION_FIX,
    ACTION_WIDTH,
    ACTION_HEIGHT,

    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_JUMP,
    ACTION_SPEED,
    ACTION_OTHER_KIND,
    ACTION_STEP_STATE,
    ACTION_GRAIN,
    ACTION_VIEW,
    ACTION_SCALE,
    ACTION_INSPECT,
    ACTION_PAGE,
    ACTION_ALGORITHM,
    ACTION_RACE,
    ACTION_TURNS,
    ACTION_JUDGE_LIMIT,
    ACTION_LIMIT,
    ACTION_EXPORT,

    ACTION_LESSONS,
    ACTION_CONTENTS,
} Action;

typedef struct {
    Contexts contexts; /* any of these */
    Action action;
    uint32_t keys[MAX_LABEL_KEYS];
    BarRank rank;
    const char *word;    /* for the key bar, or the entry's name in the menu */
    const char *help;    /* at most 26 columns */
    const char *in_menu; /* if set, it is an entry of the menu, and this says more about it */
    uint32_t last_key;   /* if set, every key from the first to this one */
    bool after_gap;      /* it begins a group of the menu */
} Binding;

extern const Binding BINDINGS[];
extern const size_t BINDING_COUNT;

enum { MAX_SCREEN_BINDINGS = 48 };

/* An action, and which of its keys asked for it. */
typedef struct {
    Action action;
    uint32_t key;
} KeyAction;

bool binding_has_key(const Binding *binding, uint32_t key);
const Binding *binding_find(Contexts contexts, uint32_t key);
KeyLabel binding_label(const Binding *binding, const char *meaning);

/* These return how many labels they wrote. */
size_t labels_for_key_bar(Contexts contexts, int width, KeyLabel labels[MAX_SCREEN_BINDINGS]);
size_t labels_for_help(Contexts contexts, unsigned highest_tile,
                       KeyLabel labels[MAX_SCREEN_BINDINGS]);

#endif
