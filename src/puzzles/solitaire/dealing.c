/* What the dealer knows of Solitaire. */
#include "deal/method.h"
#include "puzzles/solitaire/solitaire.h"

const PuzzleDealing SOLITAIRE_DEALING = {.random_goals = true};
