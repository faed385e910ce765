#include "sdy-lessons.h"

#include "sdy-technique-words.h"

#include <glib/gi18n.h>

typedef struct {
  SdyLesson lesson; /* first, so that a lesson is its row */
  const char *idea;
  const char *symbols; /* the pond of the worked example, row by row */
} Row;

static const Row rows[] = {
  { { SDY_TECHNIQUE_CLEAR, 1 },
    N_("A duck rules out its row, its column, its patch and all that it touches."),
    "AABBCCAABBCCDBBBEEDBBEEEDDDDFFDDDDFF" },
  { { SDY_TECHNIQUE_LAST_SQUARE, 1 },
    N_("With one open square left, the duck goes there."),
    "AAABBAAABBCCCBBDCCBBDCCEE" },
  { { SDY_TECHNIQUE_CONFINED, 1 },
    N_("A patch that lies within one line takes that line’s duck."),
    "AABBBBCACCDDCCCCDDCCEEDDEEEEDDEEEEDF" },
  { { SDY_TECHNIQUE_CROWDING, 1 },
    N_("No duck can sit where it would leave a neighbour no room."),
    "AABBCCDEBBCCDEBBFFDEBBFFDDDDDFDDDDDF" },
  { { SDY_TECHNIQUE_PAIR, 1 },
    N_("Two patches within two lines take the ducks of both."),
    "AAAABBAAACCBADDDCBADDDCBAEECCFEEEEFF" },
  { { SDY_TECHNIQUE_COUNTING, 1 },
    N_("Three patches within three lines take all their ducks."),
    "AAAAAABAAACABBBCCCDDDCCCEEFFFCEEFFFF" },
  { { SDY_TECHNIQUE_SQUEEZE, 1 },
    N_("The ducks of two neighbouring lines must keep clear of each other."),
    "AABBBBCABBBBCAAADBEEEDDBFFFDDBFFFFFB" },
  { { SDY_TECHNIQUE_TALLY, 1 },
    N_("Count the ducks that are needed against the room for them."),
    "ABBBBCAABCCCDABBCCDABBEEDABBEFDDEEEF" },
  { { SDY_TECHNIQUE_MUST_HOLD, 1 },
    N_("What does not fit elsewhere must go here, so note it."),
    "AABBBCCAABBBBCAADBBBCAADEBBBAADEFFFDDDEFGGDEEEFGG" },
  { { SDY_TECHNIQUE_ROOM_LEFT, 1 },
    N_("A duck that must go nearby leaves room for one more at most."),
    "AAAABBCAAAABCCDDABCCDDBBECFFBBEEFFFF" },
  { { SDY_TECHNIQUE_COMPOSITE, 1 },
    N_("Two small areas that touch must share their room."),
    "AAAABBAAAACBADDECBEEEECFEECCCFCCCCFF" },
  { { SDY_TECHNIQUE_LEFTOVERS, 1 },
    N_("What a band has left over sits on the squares that stick in or out."),
    "AAAABBAACCCBDDCCCBDDCEEEDDCEFFDDCEFF" },
  { { SDY_TECHNIQUE_WHAT_IF, 1 },
    N_("Imagine a duck, and follow what it forces to a dead end."),
    "AAAAABBBACCBBBBBCCCBBBDDCEBBBBDDCEBBFGDDCFFFFGDDCCCHGGDDCCCHHHHD" },
  { { SDY_TECHNIQUE_DEEP_WHAT_IF, 1 },
    N_("Imagine a duck, and use your other techniques to reach a dead end."),
    "AAABBBBCCAAAADDBBCAAAADDBBCAAAAADEECAFFGGDEEEAFFGGGHHEFFGGGHHHEIFIIIIIIEIIIIIIIII" },
  { { SDY_TECHNIQUE_CLEAR, 2 },
    N_("Ducks never touch, and a row, column or patch with two is full."),
    "AAABBBBBBAAABCDDDDAAACCDDDDAAACCDDDDEEEEEFFFFEEEEEFFFFGGGHIIIIIGGGHIIIIIHHHHIIIII" },
  { { SDY_TECHNIQUE_LAST_SQUARE, 2 },
    N_("With no open square to spare, each one gets a duck."),
    "AAABBBBCCAAAAABBCCAAAAABBCCDDDDDDEEEDDDDDDDEEFFFFGGGGGFFFFGGGGGFHHHHIIIIFHHHHIIII" },
  { { SDY_TECHNIQUE_TIGHT_FIT, 2 },
    N_("If the ducks do not fit without a square, one of them sits on it."),
    "AAABBBCCCAADDDDCCCAADDDDCCCAADDDDCCCEEEEFFFGCEEEEFFFGGHHFFFIIIGHHFFFIIIIHHHHIIIII" },
  { { SDY_TECHNIQUE_CONFINED, 2 },
    N_("A patch that lies within one line takes both of that line’s ducks."),
    "AABBBCCCCAABBBDDDCAAEBBDDDCAAEBBDDDFGHEBBDDDFGHEEIIIIFGHEEGGFFFGGGGGGFFFGGGGGGFFF" },
  { { SDY_TECHNIQUE_CROWDING, 2 },
    N_("No duck can sit where it would leave too little room for two."),
    "AABBBBCCCAAAADDCCCAAAADDCCCAAEEEDDDDFFFEEDDDDFFFEEGGGGHHHHHGGGGHHHHHHIIIHHHHHHIII" },
  { { SDY_TECHNIQUE_PAIR, 2 },
    N_("Two patches within two lines take all four of their ducks."),
    "AAAAAABBBCCCCAABBBCCCCAAABBDDDDEEFFFDDDDEEFFFGHHHHEFFFGHHHHEIIFGHHHHEIIFGHHHHEIII" },
  { { SDY_TECHNIQUE_COUNTING, 2 },
    N_("Count the ducks that some patches need against the lines that hold them."),
    "AAAABBBBBAAAABBBBBCCCDDDDEECCCDDDDEECCCFFFFEEGGHFFFFEEGGHHFFFIIGGHHFFFIIGGHHFFFII" },
  { { SDY_TECHNIQUE_SQUEEZE, 2 },
    N_("Two neighbouring lines need four ducks, and a 2 × 2 block holds only one."),
    "AABBCCCCCAABBCCCCCADBBBEEFFDDBBBEEFFDDEEEEEFFDDEEEGGHHDDIIIGGHHDDIIIGGHHDDIIIGGHH" },
  { { SDY_TECHNIQUE_OVERLAP, 2 },
    N_("What the other patches cannot put in some lines, the last one must."),
    "AAAABBBBBAAAABBBBBAAAACCCCCDDAACCCCEDDDFFFCCEDDDFFFFGEHHIIIGGGEHHIIIGGGEHHHIIGGGE" },
  { { SDY_TECHNIQUE_TALLY, 2 },
    N_("Cover the ducks that are needed with lines, patches and blocks, and count."),
    "AAAAAAAABAACCDDBBBAACCDDBEEAACCDDBEECCCCDDBEEFFFGHHIIIFFFGHHIIIFFFGHHIIIFGGGHHIII" },
  { { SDY_TECHNIQUE_MUST_HOLD, 2 },
    N_("If only one duck fits in one end of a patch, the other end holds at least one."),
    "AAAAAAAABCCCAAAABBCCCCAAABBDDEEEFFFFDDEEEFFFFDDGGEFFFFDDGGHIIIIGGGGHIIIIGGGGHHHHH" },
  { { SDY_TECHNIQUE_ROOM_LEFT, 2 },
    N_("Three blocks over a patch leave at most one duck for their other squares."),
    "AABBCCCDDAABBCCCCDAABBCCCCDAABBCCCCDEEBBFFFFDEEGGFFFFHEEEGGHHHHGGGGGIIIHGGGGIIIIH" },
  { { SDY_TECHNIQUE_COMPOSITE, 2 },
    N_("Take two small patches as one shape that needs four ducks."),
    "AAAABBBBBAAAABBBBBAAAACCCCCDDDDDEEEEDDFFFEEGGDDFHHEEGGIIFHHEEGGIIFHHHHHGIIIHHHHHH" },
  { { SDY_TECHNIQUE_LEFTOVERS, 2 },
    N_("Count a band, less its patches, and note what is left over."),
    "AAAAABBCCAADBBBCCCDDDBBBCCCDDDEEEEEEDDDDDEEEEFFGGHHHIIFFGGGHHIIFFGGGHHIIFFGGGHHHI" },
  { { SDY_TECHNIQUE_WHAT_IF, 2 },
    N_("Imagine a duck, and place each one that it forces until the room runs out."),
    "ABBBBBBCCAAAABDDCCAAAABDDCCEEEEBDDCCEEEEBFFCCGGHHHFFIIGGHHHFFIIGGHHHFFIIHHHHHFFII" },
  { { SDY_TECHNIQUE_DEEP_WHAT_IF, 2 },
    N_("Imagine a duck, and reason on from there until the numbers fail."),
    "AABBBBCCCAADDBBCCCAADDEBCCCAADEEEEEEAADFFFFFFGGDDHHIFFGGDDHHIIFGGDDHHIIFGGHHHHIIF" },
};

guint
sdy_count_lessons(void)
{
  return G_N_ELEMENTS(rows);
}

const SdyLesson *
sdy_get_lesson(guint index)
{
  g_return_val_if_fail(index < G_N_ELEMENTS(rows), NULL);

  return &rows[index].lesson;
}

const SdyLesson *
sdy_find_lesson(SdyTechnique technique, int ducks)
{
  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (rows[i].lesson.technique == technique && rows[i].lesson.ducks == MIN(ducks, 2))
      return &rows[i].lesson;
  }
  return NULL;
}

const char *
sdy_lesson_get_title(const SdyLesson *lesson)
{
  return sdy_say_technique(lesson->technique);
}

const char *
sdy_lesson_get_idea(const SdyLesson *lesson)
{
  return _(((const Row *) lesson)->idea);
}

SdyShownStep *
sdy_lesson_make_example(const SdyLesson *lesson, GCancellable *cancellable)
{
  const char *symbols = ((const Row *) lesson)->symbols;
  int size = SDY_MIN_SIZE;

  while (size * size < (int) strlen(symbols))
    size++;

  g_autoptr(SdyPond) pond = sdy_pond_new(size, lesson->ducks, symbols);
  return sdy_show_clearest_step(pond, lesson->technique, cancellable);
}
