/* Cuts the bytes from a terminal into keys, mouse reports and replies. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "gfx/color.h"
#include "ui/event.h"

typedef enum {
    INPUT_EVENT,
    INPUT_STATUS,     /* the reply to CSI 5n */
    INPUT_ATTRIBUTES, /* to CSI c */
    INPUT_POSITION,   /* to CSI 6n, in the event's spot */
    INPUT_BACKGROUND, /* to OSC 11 */
    INPUT_CAN_SYNC,   /* the terminal knows synchronised output */
} InputType;

typedef struct {
    InputType type;
    Event event;
    Rgb background;
} Input;

typedef enum {
    PARSE_GROUND,
    PARSE_CHARACTER, /* in the middle of a UTF-8 sequence */
    PARSE_ESCAPE,
    PARSE_LATE_ESCAPE,  /* Esc was reported, but the rest of a sequence may yet come */
    PARSE_CONTROL,      /* CSI */
    PARSE_ONE_MORE,     /* SS3, and the Linux console's function keys */
    PARSE_INTERMEDIATE, /* ESC ( B and the like */
    PARSE_OLD_MOUSE,
    PARSE_STRING, /* OSC, DCS and the like */
    PARSE_STRING_ESCAPE,
} ParseState;

enum { LONGEST_SEQUENCE = 64, MOST_INPUTS_A_BYTE = 2 };

/* All zeros is a new parser. */
typedef struct {
    ParseState state;
    bool pasting;
    char held[LONGEST_SEQUENCE + 1];
    int length; /* of the sequence so far, even past what is held */
    double last_byte_time;
    Input found[MOST_INPUTS_A_BYTE];
    int found_count;
} Parser;

/* Each of these gives the number of inputs that it has left in `found`. Times are in seconds. */
int parser_feed(Parser *parser, unsigned char byte, double now);
int parser_wait(Parser *parser, double now);

/* When a lone Esc is to be reported by parser_wait(), or infinity. */
double parser_deadline(const Parser *parser);

#endif
