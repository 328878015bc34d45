/* A program on a pseudo-terminal, under a stand-in for the shell. The kernel does not stop a
 * process that has no shell to continue it, so Ctrl-Z could not be tested without one. */
#ifndef HALFWAY_TESTS_JOB_H
#define HALFWAY_TESTS_JOB_H

#include "base/common.h"

#include <sys/types.h>
#include <termios.h>

typedef enum { JOB_RUNNING, JOB_STOPPED, JOB_ENDED } JobState;

typedef struct {
    int master, slave;
    int reports; /* from the shell: the program's id, and then each wait status */
    pid_t shell, program;
    JobState state;
    int status; /* once ended: as in a shell, 128 + N after signal N */
    struct termios first_modes;
} Job;

/* `launch` runs in the new process, and must not return. */
void job_start(Job *job, int width, int height, void (*launch)(const void *), const void *context);

/* Takes the report that is waiting on `reports`. */
void job_read_report(Job *job);

void job_resize(const Job *job, int width, int height);
void job_hang_up(Job *job);
bool job_has_unread_input(const Job *job);
bool job_has_first_modes(const Job *job);

/* Kills and reaps whatever is left. */
void job_end(Job *job);

#endif
