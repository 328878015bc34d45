/* Parses the command line, runs the command that it names, and exits with its status. */
#include "base/memory.h"
#include "cli/commands/command.h"

#include <signal.h>

int main(int argc, char **argv)
{
    /* A limit on file size then fails the one write, such as a table's, and not the program. */
    signal(SIGXFSZ, SIG_IGN);
    const char **operands = memory_alloc(NULL, (size_t)argc, sizeof *operands);
    if (!operands)
        return (int)report_no_memory();
    Arguments arguments;
    ExitStatus status = STATUS_BAD;
    if (arguments_parse(argc, argv, operands, &arguments))
        status = command_dispatch(arguments);
    memory_free(NULL, (void *)operands);
    return (int)output_finish(status);
}
