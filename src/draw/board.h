/* The full-size board of any puzzle. Each of its cells is a HIT_CELL. */
#ifndef HALFWAY_DRAW_BOARD_H
#define HALFWAY_DRAW_BOARD_H

#include "draw/canvas.h"
#include "rules/rules.h"

enum { NO_CELL = -1 };

typedef struct {
    const Rules *rules;
    const Position *position;
    const Position *goal;
    const Position *before; /* NULL, or what the tiles and pieces are sliding from */
    double progress;        /* of that slide, from 0 to 1 */
    int selected;           /* a cell, or NO_CELL */
    bool shows_targets;     /* where the selected piece can go */
    const Move *hint;       /* or NULL */
} BoardView;

/* Where in `area` the board would stand. */
Rect board_fit(const Rules *rules, const Look *look, Rect area);
void board_draw(Canvas *canvas, Rect area, const BoardView *view);

/* How a player says a move: 5→ for a tile, d5-d3 for a piece. */
ShortText board_move_label(const Rules *rules, const Position *before, Move move);

/* "Slide 5 right", "Jump d5 over d4 to d3". */
ShortText board_move_phrase(const Rules *rules, const Position *before, Move move);

/* The rules of the puzzle in a few sentences. */
const char *board_rules_text(const Rules *rules);

/* What each kind of puzzle supplies. */
typedef struct {
    Rect (*fit)(const Rules *rules, const Look *look, Rect area);
    void (*draw)(Canvas *canvas, Rect area, const BoardView *view);
    ShortText (*move_label)(const Rules *rules, const Position *before, Move move);
    ShortText (*move_phrase)(const Rules *rules, const Position *before, Move move);
    const char *rules_text;
} BoardDrawing;

extern const BoardDrawing SLIDING_DRAWING;
extern const BoardDrawing SOLITAIRE_DRAWING;

/* Where the tile or piece of a cell is just now, in columns and rows of the board. */
void board_locate(const BoardView *view, int cell, double *column, double *row);

#endif
