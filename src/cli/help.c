#include "cli/help.h"

enum { PAGE_WIDTH = 79, COMMAND_COLUMN = 12, OPTION_COLUMN = 24 };

static size_t present_column(const Buffer *out)
{
    size_t column = 0;
    while (column < out->length && out->bytes[out->length - 1 - column] != '\n')
        column++;
    return column;
}

/* Continues the present line at `indent`, wraps there, and ends the last line. */
static void put_wrapped(Span text, size_t indent, Buffer *out)
{
    for (Span word; span_next_word(&text, &word);) {
        size_t column = present_column(out);
        if (column + 1 + word.length > PAGE_WIDTH) {
            buffer_put(out, "\n");
            column = 0;
        }
        const size_t spaces = column < indent ? indent - column : column > 0;
        buffer_printf(out, "%*s%.*s", (int)spaces, "", SPAN_ARGS(word));
    }
    buffer_put(out, "\n");
}

static void put_option(const Option *option, Buffer *out)
{
    buffer_put(out, "  ");
    if (option->letter)
        buffer_printf(out, "-%c, ", option->letter);
    buffer_printf(out, "--%s", option->name);
    if (option->argument)
        buffer_printf(out, " %s", option->argument);
    Buffer help = {0};
    option_describe(option, &help);
    put_wrapped(buffer_span(&help), OPTION_COLUMN, out);
    buffer_free(&help);
}

static void put_commands(Buffer *out)
{
    buffer_put(out, "\nCommands:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_printf(out, "  %s", COMMANDS[i]->name);
        put_wrapped(span_of(COMMANDS[i]->summary), COMMAND_COLUMN, out);
    }
}

void help_print(const Command *command, Buffer *out)
{
    const bool whole_program = command == &MENU_COMMAND;
    buffer_printf(out, "Usage: halfway%s%s", whole_program ? "" : " ", command->name);
    put_wrapped(span_of(command->usage), present_column(out) + 1, out);
    Span line;
    for (Span rest = span_of(command->description); span_next_line(&rest, &line);) {
        buffer_put(out, "\n");
        put_wrapped(line, 0, out);
    }
    if (whole_program)
        put_commands(out);
    buffer_put(out, "\nOptions:\n");
    Option option;
    for (size_t i = 0; command_option(command, i, &option); i++)
        put_option(&option, out);
    buffer_put(out, "\nExamples:\n");
    for (Span rest = span_of(command->examples); span_next_line(&rest, &line);)
        buffer_printf(out, "  %.*s\n", SPAN_ARGS(line));
    if (whole_program)
        buffer_put(out, "\nExit status: 0 done, 1 the answer is no, 2 bad input, 3 gave up.\n"
                        "For more about a command: halfway COMMAND --help\n");
}
