/* The one place that knows every screen: it turns a Route into that screen's pane. Screens open
 * each other with routes, so none includes another. A new screen is a value of Screen, in
 * app/route.h, and a case here. */
#ifndef HALFWAY_SCREENS_ROUTER_H
#define HALFWAY_SCREENS_ROUTER_H

#include "app/route.h"

/* The Router to give to app_new. */
MUST_USE Pane *router_make_pane(App *app, const Route *route);

#endif
