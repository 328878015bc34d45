#include "term/effects.h"

#include "store/table_cache.h"
#include "term/export_file.h"

bool effects_carry_out(App *app, Display *display, Saving *saving)
{
    bool running = true;
    Effect effect;
    while (app_take_effect(app, &effect)) {
        switch (effect.type) {
        case EFFECT_QUIT: running = false; break;
        case EFFECT_COPY: display_copy(buffer_span(&effect.text)); break;
        case EFFECT_EXPORT: export_to_new_file(app, &effect); break;
        case EFFECT_CACHE_TABLES:
            if (table_cache_serve(app->pool) != 0)
                app_report(
                    app, true,
                    "The tables could not be cached, so the next run will build them again.");
            break;
        case EFFECT_REPAINT:
            display_refit(display);
            app_resize(app, display->width, display->height);
            break;
        default: saving_carry_out(saving, app, &effect); break;
        }
        buffer_free(&effect.text);
    }
    return running;
}
