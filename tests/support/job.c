#include "support/job.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

enum { SHELL_REPORTS = 3, DESCRIPTORS_TO_CLOSE = 256, SHELL_FAILED = 126 };

static volatile sig_atomic_t shell_child;

static void pass_on(int number)
{
    kill(shell_child, number);
}

static void report(int value)
{
    if (write(SHELL_REPORTS, &value, sizeof value) != sizeof value)
        _exit(SHELL_FAILED);
}

static void become_foreground_job(void)
{
    close(SHELL_REPORTS);
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    /* Both cmocka and make leave signals caught or ignored. */
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static void run_shell(int slave, int reports, void (*launch)(const void *), const void *context)
{
    if (setsid() < 0 || ioctl(slave, TIOCSCTTY, 0) != 0)
        _exit(SHELL_FAILED);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    dup2(reports, SHELL_REPORTS);
    for (int descriptor = SHELL_REPORTS + 1; descriptor < DESCRIPTORS_TO_CLOSE; descriptor++)
        close(descriptor);

    shell_child = fork();
    if (shell_child < 0)
        _exit(SHELL_FAILED);
    if (shell_child == 0) {
        become_foreground_job();
        launch(context);
    }
    struct sigaction action = {0};
    action.sa_handler = pass_on;
    action.sa_flags = SA_RESTART;
    sigaction(SIGHUP, &action, NULL);
    report(shell_child);

    int status;
    while (waitpid(shell_child, &status, WUNTRACED) > 0)
        report(status);
    /* The terminal stays this session's until the test is done with it. */
    signal(SIGHUP, SIG_IGN);
    char byte;
    _exit(read(SHELL_REPORTS, &byte, 1) != 0);
}

static int read_report(const Job *job)
{
    int value = 0;
    assert_int_equal(read(job->reports, &value, sizeof value), sizeof value);
    return value;
}

void job_start(Job *job, int width, int height, void (*launch)(const void *), const void *context)
{
    *job = (Job){.master = posix_openpt(O_RDWR | O_NOCTTY), .slave = -1, .reports = -1};
    assert_true(job->master >= 0 && grantpt(job->master) == 0 && unlockpt(job->master) == 0);
    const char *name = ptsname(job->master);
    job->slave = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    assert_int_equal(tcgetattr(job->slave, &job->first_modes), 0);
    assert_int_equal(fcntl(job->master, F_SETFL, O_NONBLOCK), 0);
    job_resize(job, width, height);

    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    job->reports = ends[0];
    job->shell = fork();
    if (job->shell == 0)
        run_shell(job->slave, ends[1], launch, context);
    close(ends[1]);
    job->program = read_report(job);
}

void job_read_report(Job *job)
{
    const int status = read_report(job);
    job->state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
    job->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void job_resize(const Job *job, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    assert_int_equal(ioctl(job->slave, TIOCSWINSZ, &size), 0);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

void job_hang_up(Job *job)
{
    close_once(&job->master);
    close_once(&job->slave);
}

bool job_has_unread_input(const Job *job)
{
    struct pollfd input = {job->slave, POLLIN, 0};
    return poll(&input, 1, 0) > 0 && (input.revents & POLLIN);
}

bool job_has_first_modes(const Job *job)
{
    const struct termios *first = &job->first_modes;
    struct termios now;
    return tcgetattr(job->slave, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

void job_end(Job *job)
{
    if (job->program > 0 && job->state != JOB_ENDED)
        kill(job->program, SIGKILL);
    job_hang_up(job);
    if (job->reports >= 0)
        shutdown(job->reports, SHUT_WR);
    while (job->shell > 0 && waitpid(job->shell, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_once(&job->reports);
    *job = (Job){.master = -1, .slave = -1, .reports = -1, .state = JOB_ENDED};
}
