/* The manual page's commands, options and settings, written as roff. */
#include "tools/manual/manual.h"

#include "cli/commands/command.h"
#include "store/settings.h"

enum { LINE_BYTES = 78 };

void roff_put(Span text, Buffer *out)
{
    if (text.length > 0 && text.bytes[0] == '.')
        buffer_put(out, "\\&");
    while (text.length > 0) {
        const uint32_t character = utf8_next(&text);
        if (character == '-')
            buffer_put(out, "\\-");
        else if (character == '\\')
            buffer_put(out, "\\e");
        else if (character == '\'')
            buffer_put(out, "\\(aq");
        else if (character > '~')
            buffer_printf(out, "\\[u%04X]", (unsigned)character);
        else
            buffer_put_character(out, character);
    }
}

/* A request, then the text with its white space evened out, in lines that suit an editor. */
static void roff_put_block(const char *request, Span text, Buffer *out)
{
    buffer_put(out, request);
    size_t line_start = out->length;
    for (Span word; span_next_word(&text, &word);) {
        const size_t before = out->length;
        if (before > line_start)
            buffer_put(out, " ");
        roff_put(word, out);
        if (!out->failed && before > line_start && out->length - line_start > LINE_BYTES) {
            out->bytes[before] = '\n';
            line_start = before + 1;
        }
    }
    buffer_put(out, "\n");
}

static void put_usage(const Command *command, Buffer *out)
{
    buffer_printf(out, "\\fBhalfway%s%s\\fR ", *command->name ? " " : "", command->name);
    roff_put(span_of(command->usage), out);
    buffer_put(out, "\n");
}

static void put_option(const Option *option, Buffer *out)
{
    buffer_put(out, ".TP\n");
    if (option->letter)
        buffer_printf(out, "\\fB\\-%c\\fR, ", option->letter);
    buffer_put(out, "\\fB\\-\\-");
    roff_put(span_of(option->name), out);
    if (option->argument)
        buffer_printf(out, " \\fI%s", option->argument);
    Buffer help = {0};
    option_describe(option, &help);
    roff_put_block("\\fR\n", buffer_span(&help), out);
    out->failed |= help.failed;
    buffer_free(&help);
}

/* What its --help says, less the option that every command has. */
static void put_command(const Command *command, Buffer *out)
{
    put_usage(command, out);
    Buffer description = {0};
    command_describe(command, &description);
    Span line;
    for (Span rest = buffer_span(&description); span_next_line(&rest, &line);)
        roff_put_block(".PP\n", line, out);
    out->failed |= description.failed;
    buffer_free(&description);
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++)
        if (command == &MENU_COMMAND || option != &OPTIONS[OPTION_HELP])
            put_option(option, out);
    buffer_put(out, ".PP\nExamples:\n.RS 4\n.nf\n");
    for (Span rest = span_of(command->examples); span_next_line(&rest, &line);) {
        roff_put(line, out);
        buffer_put(out, "\n");
    }
    buffer_put(out, ".fi\n.RE\n");
}

void page_print_synopsis(Buffer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        put_usage(COMMANDS[i], out);
}

void page_print_description(Buffer *out)
{
    put_command(&MENU_COMMAND, out);
}

void page_print_commands(Buffer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_printf(out, ".SS %s\n", COMMANDS[i]->name);
        put_command(COMMANDS[i], out);
    }
}

void page_print_settings(Buffer *out)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        buffer_put(out, "\\fB");
        roff_put(span_of(setting_key(setting)), out);
        for (unsigned i = 0; i < setting_choice_count(setting); i++)
            buffer_printf(out, "%s%s", i == 0 ? "\\fR = " : " | ", setting_choice(setting, i).text);
        buffer_put(out, "\n");
    }
}
