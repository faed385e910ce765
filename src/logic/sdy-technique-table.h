/* The table of techniques, easiest first. docs/techniques.md has an example of each, and
 * docs/solving.md tells how to add one. Use it through sdy-technique.h.
 *
 * A row is: the name in C, the keyword, the grade with one duck, the grade with several, and the
 * function in deduction/ladder/techniques/ that finds it. The grade NONE means that it never makes
 * a step there. With several ducks nothing starts without crowding, so the middle rows rank lower.
 * A released keyword never changes, since journals and scripts hold it. */
#pragma once

/* clang-format off */
#define SDY_TECHNIQUE_TABLE(ROW, NO_FINDER)                                                        \
  /* The squares that a duck rules out. The ladder crosses them as it places the duck. */          \
  NO_FINDER(SDY_TECHNIQUE_CLEAR,       "clear",        EASY,   EASY)                               \
  /* A unit has as many open squares as it needs ducks. */                                         \
  ROW(SDY_TECHNIQUE_LAST_SQUARE,       "last-square",  EASY,   EASY,   find_fit)                   \
  /* A unit's ducks do not fit without a certain square. Last square's finder reports it too. */   \
  NO_FINDER(SDY_TECHNIQUE_TIGHT_FIT,   "tight-fit",    NONE,   EASY)                               \
  /* A patch lies within a line, or a line within a patch. */                                      \
  ROW(SDY_TECHNIQUE_CONFINED,          "confined",     EASY,   EASY,   find_confined)              \
  /* A duck here would leave a unit without room. */                                               \
  ROW(SDY_TECHNIQUE_CROWDING,          "crowding",     MEDIUM, EASY,   find_crowding)              \
  /* Two units lie within two others. */                                                           \
  ROW(SDY_TECHNIQUE_PAIR,              "pair",         MEDIUM, MEDIUM, find_pair)                  \
  /* Three or more units lie within as many others. */                                             \
  ROW(SDY_TECHNIQUE_COUNTING,          "counting",     HARD,   MEDIUM, find_counting)              \
  /* Two neighbouring lines have barely room for their ducks. */                                   \
  ROW(SDY_TECHNIQUE_SQUEEZE,           "squeeze",      HARD,   MEDIUM, find_squeeze)               \
  /* Counting a band of lines that patches stick out of. */                                        \
  ROW(SDY_TECHNIQUE_OVERLAP,           "overlap",      NONE,   HARD,   find_overlap)               \
  /* Some units use up the room of others. The search for notes reports it and the next four. */   \
  ROW(SDY_TECHNIQUE_TALLY,             "tally",        EXPERT, EXPERT, find_with_notes)            \
  /* The ducks that do not fit elsewhere go in some squares, which get a note of "at least". */    \
  NO_FINDER(SDY_TECHNIQUE_MUST_HOLD,   "must-hold",    EXPERT, EXPERT)                             \
  /* Ducks that must go in a unit or note leave its other squares "at most" so many. */            \
  NO_FINDER(SDY_TECHNIQUE_ROOM_LEFT,   "room-left",    EXPERT, EXPERT)                             \
  /* Two units or notes that touch, or share some room, are taken as one shape. */                 \
  NO_FINDER(SDY_TECHNIQUE_COMPOSITE,   "composite",    EXPERT, EXPERT)                             \
  /* A band less its patches and notes gives a note on the squares that stick in or out. */        \
  NO_FINDER(SDY_TECHNIQUE_LEFTOVERS,   "leftovers",    EXPERT, EXPERT)                             \
  /* A supposed duck forces others, up to a dead end. */                                           \
  ROW(SDY_TECHNIQUE_WHAT_IF,           "what-if",      EXPERT, EXPERT, find_what_if)               \
  /* The same, with other techniques on the way. */                                                \
  ROW(SDY_TECHNIQUE_DEEP_WHAT_IF,      "deep-what-if", EXPERT, EXPERT, find_deep_what_if)          \
  /* No technique applies, so a duck is taken from the solver's answer. */                         \
  NO_FINDER(SDY_TECHNIQUE_REVEAL,      "reveal",       BEYOND, BEYOND)                             \
                                                                                                   \
  /* The contradictions come last. They settle nothing, and the finders above report them. */      \
  /* The ducks of a unit, or of two lines, do not fit. */                                          \
  NO_FINDER(SDY_TECHNIQUE_NO_ROOM,     "no-room",      NONE,   NONE)                               \
  /* Some units lie within others that take fewer ducks. */                                        \
  NO_FINDER(SDY_TECHNIQUE_OUTNUMBERED, "outnumbered",  NONE,   NONE)                               \
  /* The patches put too few or too many ducks in a band. */                                       \
  NO_FINDER(SDY_TECHNIQUE_IMBALANCE,   "imbalance",    NONE,   NONE)
/* clang-format on */
