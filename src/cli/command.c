#include "cli/command.h"

#include "cli/help.h"
#include "puzzles/notation.h"
#include "rules/words.h"

#include <string.h>

const Command *const COMMANDS[] = {
    &PLAY_COMMAND,  &WATCH_COMMAND, &REPLAY_COMMAND,   &LESSON_COMMAND, &SOLVE_COMMAND,
    &CHECK_COMMAND, &JUDGE_COMMAND, &GENERATE_COMMAND, &EXPORT_COMMAND,
};
const size_t COMMAND_COUNT = COUNT_OF(COMMANDS);

bool command_option(const Command *command, size_t index, Option *option)
{
    const OptionSet listed = command->options | OPTION_BIT(OPTION_HELP) |
                             (command == &MENU_COMMAND ? OPTION_BIT(OPTION_VERSION) : 0);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if ((listed & OPTION_BIT(id)) && index-- == 0) {
            *option = option_among(id, listed);
            return true;
        }
    }
    return false;
}

static const Command *command_named(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static ShortText command_choice(size_t index)
{
    ShortText name = {""};
    if (index < COMMAND_COUNT)
        strncat(name.text, COMMANDS[index]->name, sizeof name.text - 1);
    return name;
}

static ExitStatus refuse_command(const char *word)
{
    const Span text = span_of(word);
    Puzzle puzzle;
    if (puzzle_parse(text, &puzzle, NULL, NULL) == HW_OK ||
        kind_parse(text, &puzzle.rules, NULL) == HW_OK)
        return report_bad("a command must come first, as in: halfway play %s", word);
    Buffer names = {0};
    choices_print(command_choice, &names);
    report_bad("there is no command %s; choose %s", word_quoted(text).text, buffer_text(&names));
    buffer_free(&names);
    return STATUS_BAD;
}

static const char *take_operand(Arguments *arguments)
{
    arguments->operand_count--;
    return *arguments->operands++;
}

/* Two options may share a name, as long as no command has both. */
static void claim_namesakes(const Command *command, Arguments *arguments)
{
    for (OptionId own = 0; own < OPTION_COUNT; own++) {
        for (OptionId given = 0; given < own && (command->options & OPTION_BIT(own)); given++) {
            if (option_given(arguments, given) &&
                strcmp(OPTIONS[given].name, OPTIONS[own].name) == 0) {
                arguments->values[own] = arguments->values[given];
                arguments->values[given] = NULL;
            }
        }
    }
}

ExitStatus command_dispatch(Arguments arguments)
{
    if (arguments.operand_count > 0 && strcmp(arguments.operands[0], "help") == 0)
        arguments.values[OPTION_HELP] = take_operand(&arguments);
    const Command *command = &MENU_COMMAND;
    if (arguments.operand_count > 0) {
        const char *name = take_operand(&arguments);
        command = command_named(name);
        if (!command)
            return refuse_command(name);
    }
    Buffer text = {0};
    if (option_given(&arguments, OPTION_HELP)) {
        help_print(command, &text);
        return output_take(&text, STATUS_DONE);
    }
    if (option_given(&arguments, OPTION_VERSION)) {
        output_write(span_of("halfway " PACKAGE_VERSION "\n"));
        return STATUS_DONE;
    }
    claim_namesakes(command, &arguments);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_given(&arguments, id) && !(command->options & OPTION_BIT(id)))
            return report_bad("%s has no option --%s; see halfway %s%s--help",
                              *command->name ? command->name : "the menu", OPTIONS[id].name,
                              command->name, *command->name ? " " : "");
    arguments.allowed = command->options;
    return command->run(&arguments);
}
