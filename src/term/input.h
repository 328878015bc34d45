/* Turns the bytes that a terminal sends into events: keys, mouse reports and pastes. It is a state
 * machine that is also told when each byte came, since only timing tells the Esc key from the start
 * of an escape sequence, and a paste without brackets from typing. It reads nothing itself, so it
 * is tested without a terminal. */
#ifndef HALFWAY_TERM_INPUT_H
#define HALFWAY_TERM_INPUT_H

#include "base/buffer.h"
#include "term/sequence.h"

enum {
    DEFAULT_ESCAPE_DELAY = 40, /* until a lone Esc is reported */
    INPUT_PATIENCE = 1000,     /* for the next byte of a sequence or of a bracketed paste */
    BURST_GAP = 100,           /* the silence that ends a paste without brackets */
    PASTE_LIMIT = 64 * 1024,   /* bytes; the rest of a paste is dropped */
};

typedef void InputHandler(void *context, const Event *event);

typedef enum {
    INPUT_IDLE,
    INPUT_CHARACTER,
    INPUT_ESCAPE,
    INPUT_SEQUENCE,
    INPUT_X10_REPORT,
    INPUT_STRING, /* OSC, DCS and their like */
    INPUT_STRING_END,
    INPUT_PASTE,
    INPUT_BURST,
} InputState;

/* The fields are private, but for the last. */
typedef struct {
    InputHandler *handler;
    void *context;
    Millis escape_delay;

    InputState state;
    Millis last_byte_time;
    bool escape_reported; /* the Esc that began the present sequence */
    bool alt_held;
    char lone_introducer; /* came apart from its Esc, and is a key if nothing follows */
    Sequence sequence;
    char pending[UTF8_MAX_BYTES];
    size_t pending_length; /* of a character, an X10 report, a string or a closing bracket */
    Buffer paste;
    Event pointer; /* the last press, drag or release */

    int reported_column; /* of the last report of the cursor on the second row; 0 for none */
} InputDecoder;

InputDecoder input_make(Millis escape_delay, InputHandler *handler, void *context);
void input_free(InputDecoder *input);

/* Takes the bytes of one read. Esc and a character in the same read are a chord with Alt, which
 * is dropped; in two reads they are two keys. A late sequence that means nothing still retracts
 * its Esc, with the key NO_KEY. */
void input_feed(InputDecoder *input, Span bytes, Millis now);

/* Reports what has waited long enough. Call it after feeding all that can be read. */
void input_advance(InputDecoder *input, Millis now);

/* When input_advance next has something to do, or NEVER. */
Millis input_deadline(const InputDecoder *input);

#endif
