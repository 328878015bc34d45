/* Holds every screen of the tour as it was recorded, at 80 by 24: its text, and a checksum of its
 * colours. tests/scripts/test_release.sh says how to record them again. */
#include "support/tour.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PATH = 4096, MAX_RECORDING = 16384 };

/* "Eight's help" is kept in eight-s-help.txt. */
static void find_recording(const TourStop *stop, char path[MAX_PATH])
{
    char name[100];
    size_t length = 0;
    for (const char *c = stop->name; *c && length + 1 < sizeof name; c++) {
        if ((unsigned char)*c < 128 && isalnum((unsigned char)*c))
            name[length++] = (char)tolower((unsigned char)*c);
        else if (length > 0 && name[length - 1] != '-')
            name[length++] = '-';
    }
    name[length] = '\0';
    snprintf(path, MAX_PATH, "%s/release-1.0.0/screens/%s.txt", TEST_DATA_DIR, name);
}

static unsigned checksum_colours(const Canvas *canvas)
{
    unsigned sum = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Paint paint = look_paint(&canvas->look, canvas->cells[i].style);
        sum = sum * 31 + (unsigned)paint.foreground;
        sum = sum * 31 + (unsigned)paint.background;
        sum = sum * 31 + paint.attributes;
    }
    return sum;
}

/* A figure of memory depends on the sizes of types, so it is blotted out: "  73 kB" and " 3.4 kB"
 * both become "#### kB". */
static void hide_memory(char *text)
{
    enum { DIGITS = 4 };
    for (char *unit = strstr(text + DIGITS, " kB"); unit; unit = strstr(unit + 1, " kB"))
        memset(unit - DIGITS, '#', DIGITS);
}

static void write_recording(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* A missing file reads as empty. */
static void read_recording(const char *path, char text[MAX_RECORDING])
{
    FILE *file = fopen(path, "r");
    text[file ? fread(text, 1, MAX_RECORDING - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
}

static bool is_as_recorded(const TourStop *stop, bool records)
{
    char path[MAX_PATH];
    char actual[MAX_RECORDING];
    char recorded[MAX_RECORDING];
    Driver *driver = tour_visit(stop, (DriverOptions){0});
    const unsigned colours = checksum_colours(driver_canvas(driver));
    snprintf(actual, sizeof actual, "%s[colours %08x]\n", driver_text(driver), colours);
    driver_teardown(NULL);
    hide_memory(actual);

    find_recording(stop, path);
    if (records)
        write_recording(path, actual);
    read_recording(path, recorded);
    if (strcmp(actual, recorded) == 0)
        return true;
    fprintf(stderr, "%s has:\n%sbut %s shows:\n%s\n", path, recorded, stop->name, actual);
    return false;
}

TEST(every_screen_is_as_recorded)
{
    const char *record = getenv("RECORD");
    int changed = 0;
    for (const TourStop *stop = TOUR; stop < TOUR + TOUR_LENGTH; stop++)
        changed += !is_as_recorded(stop, record && *record);
    if (changed > 0)
        fail_msg("%d screens differ; tests/scripts/test_release.sh says how to record them",
                 changed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(every_screen_is_as_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
