/* cmocka, after the headers that it needs. */
#ifndef HALFWAY_SUPPORT_TESTING_H
#define HALFWAY_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Begins a test that has no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **fixture)

#endif
