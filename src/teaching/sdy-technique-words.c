#include "sdy-technique-words.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  const char *lesson;
} techniques[SDY_N_TECHNIQUES] = {
  [SDY_TECHNIQUE_CLEAR] = {
    N_("A Duck’s Own Space"),
    N_("Ducks never touch, not even at a corner. Cross out the squares around each duck, and the "
       "rest of any row, column or patch that has all its ducks."),
  },
  [SDY_TECHNIQUE_LAST_SQUARE] = {
    N_("Last Square"),
    N_("When a row, column or patch has only one open square, its duck goes there. Each duck then "
       "rules out its row, its column, its patch and the squares that it touches."),
  },
  [SDY_TECHNIQUE_TIGHT_FIT] = {
    N_("Tight Fit"),
    N_("With two ducks to every row, column and patch, a small patch may have only one way to "
           "hold them. Ducks never touch, so two in a strip of three squares sit at its ends."),
  },
  [SDY_TECHNIQUE_CONFINED] = {
    /* Translators: a technique; a patch’s open squares all lie in one row or column. */
    N_("Confined"),
    N_("When a patch lies within one row or column, that line gets its duck from the patch, so "
       "cross out the rest of the line. It works the other way round too."),
  },
  [SDY_TECHNIQUE_CROWDING] = {
    /* Translators: a technique; a duck would leave its neighbours no room. */
    N_("Crowding"),
    N_("Look at the squares beside a small patch. If a duck on one of them would rule out all of "
       "the patch, that square must stay empty."),
  },
  [SDY_TECHNIQUE_PAIR] = {
    N_("Two in Two"),
    N_("When two patches lie within two rows or two columns, they supply the ducks of both lines. "
       "Cross out the other squares of those lines."),
  },
  [SDY_TECHNIQUE_COUNTING] = {
    N_("Counting"),
    N_("Three patches within three rows or columns supply all the ducks of those lines, and so do "
       "four within four. Cross out the other squares of those lines."),
  },
  [SDY_TECHNIQUE_SQUEEZE] = {
    /* Translators: a technique; two neighbouring lines have barely room for their ducks. */
    N_("Squeeze"),
    N_("The ducks of two neighbouring rows or columns must keep clear of each other. Cross out any "
       "square where a duck would leave the two lines only squares that touch."),
  },
  [SDY_TECHNIQUE_OVERLAP] = {
    /* Translators: a technique; patches lie partly inside a band of rows or columns. */
    N_("Overlap"),
    N_("Take a few neighbouring rows or columns, and count how many ducks each patch can put in "
       "them. Whatever the other patches cannot supply, the last one must."),
  },
  [SDY_TECHNIQUE_TALLY] = {
    /* Translators: a technique; the ducks that are needed are counted against the room for them. */
    N_("Tally"),
    N_("Count the ducks that some rows, columns or patches still need, and then the room for them. "
       "If a duck on some square would leave too little room, cross that square out."),
  },
  [SDY_TECHNIQUE_WHAT_IF] = {
    N_("What If"),
    N_("Imagine a duck on a square, and follow the ducks that it forces. If a row, column or patch "
       "runs out of room, cross out the square where you began."),
  },
  [SDY_TECHNIQUE_DEEP_WHAT_IF] = {
    N_("Deep What If"),
    N_("Imagine a duck on a square, and carry on with the other techniques that you know. If you "
       "reach a dead end, cross out the square where you began."),
  },
  [SDY_TECHNIQUE_REVEAL] = { N_("Revealed Duck") },
  [SDY_TECHNIQUE_NO_ROOM] = { N_("No Room") },
  [SDY_TECHNIQUE_OUTNUMBERED] = { N_("Too Many Ducks") },
  [SDY_TECHNIQUE_IMBALANCE] = { N_("Numbers That Do Not Add Up") },
};

const char *
sdy_say_technique(SdyTechnique technique)
{
  g_return_val_if_fail(technique < SDY_N_TECHNIQUES, NULL);

  return _(techniques[technique].title);
}

const char *
sdy_say_lesson(SdyTechnique technique)
{
  g_return_val_if_fail(sdy_technique_can_be_taught(technique), NULL);

  return _(techniques[technique].lesson);
}
