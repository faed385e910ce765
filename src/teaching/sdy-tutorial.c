#include "sdy-tutorial.h"

#include "sdy-referee.h"

#include <glib/gi18n.h>

/* One thing to do: place `duck`. With `crosses` it is to cross out the rest of that duck's row. */
typedef struct {
  SdySquare duck;
  SdyUnitKind about; /* which of the duck's units is lit */
  const char *title;
  const char *text;
  gboolean crosses;
  gboolean secret;
} Task;

/* clang-format off */
static const Task rule_tasks[] = {
  { { 0, 1 }, SDY_UNIT_PATCH, N_("Welcome to the Pond"),
    N_("Each coloured patch is home to one duck. This patch has only one square, so click it.") },
  { { 2, 0 }, SDY_UNIT_PATCH, N_("Ducks Never Touch"),
    N_("Not even at a corner. One square of this patch is clear of the first duck: put a duck there.") },
  { { 1, 3 }, SDY_UNIT_PATCH, N_("One in Each Row"),
    N_("The top row has its duck already. So where must this patch’s duck go?") },
  { { 3, 2 }, SDY_UNIT_COLUMN, N_("One in Each Column"),
    N_("This column still needs a duck, and so does one row. Place the last duck.") },
};

static const Task cross_tasks[] = {
  { { 0, 1 }, SDY_UNIT_ROW, N_("Cross Out What Cannot Be"),
    N_("The two-square patch must have the top row’s duck. Drag across the other three squares to cross them out."),
    .crosses = TRUE },
  { { 1, 4 }, SDY_UNIT_PATCH, N_("What Is Left"),
    N_("Your crosses leave this patch just one square. Place its duck.") },
  { { 2, 2 }, SDY_UNIT_PATCH, N_("Dots Come Free"),
    N_("Dots mark the squares that a duck rules out. Which square of this patch has no dot?") },
  { { 3, 0 }, SDY_UNIT_PATCH, N_("Over to You"),
    N_("Find a patch with one square left."), .secret = TRUE },
  { { 4, 3 }, SDY_UNIT_PATCH, N_("Over to You"),
    N_("Two to go. You never need to guess."), .secret = TRUE },
  { { 0, 1 }, SDY_UNIT_PATCH, N_("Over to You"),
    N_("One duck to go!"), .secret = TRUE },
};

static const struct {
  int size;
  const char *symbols;
  const Task *tasks;
  int n_tasks;
  const char *solved_title;
  const char *solved_text;
} parts[] = {
  { 4, "BACC" "BDDC" "BDDD" "DDDD", rule_tasks, G_N_ELEMENTS(rule_tasks),
    N_("Those Are All the Rules"),
    N_("One duck in every row, column and patch, and no two touch. Now for a trick that solves real ponds.") },
  { 5, "AABBB" "DCCCB" "DDCCC" "DDEEE" "EEEEE", cross_tasks, G_N_ELEMENTS(cross_tasks),
    N_("Your First Pond!"),
    N_("You are ready to swim. If you are ever stuck, Hint shows the next step and why.") },
};
/* clang-format on */

static SdyPond *
dup_pond(SdyTutorialPart part)
{
  return sdy_pond_new(parts[part].size, 1, parts[part].symbols);
}

SdyLevel *
sdy_tutorial_dup_level(SdyTutorialPart part)
{
  g_autoptr(SdyPond) pond = dup_pond(part);

  return sdy_level_new(_("Tutorial"), pond, FALSE, NULL);
}

static SdySquareSet
get_place(const SdyPond *pond, const Task *task)
{
  const int indices[] = { task->duck.row, task->duck.col, sdy_pond_get_patch(pond, task->duck) };

  return sdy_pond_get_unit_squares(pond, (SdyUnit){ task->about, indices[task->about] });
}

static gboolean
is_done(const SdyPond *pond, const SdyPosition *position, const Task *task)
{
  const SdySquareSet patch = get_place(pond, &(Task){ task->duck, SDY_UNIT_PATCH });
  SdySquareSet to_cross = get_place(pond, task);

  sdy_set_subtract(&to_cross, &patch);
  sdy_set_subtract(&to_cross, sdy_position_get_crosses(position));
  return sdy_position_get_mark(position, task->duck) == SDY_MARK_DUCK ||
         (task->crosses && sdy_set_is_empty(&to_cross));
}

static const char *
say_fault(const SdyPond *pond, const SdyPosition *position, SdySquare duck)
{
  SDY_FOR_EACH_IN_SET (other, sdy_position_get_duck_set(position)) {
    if (sdy_square_equal(other, duck))
      continue;
    if (ABS(other.row - duck.row) <= 1 && ABS(other.col - duck.col) <= 1)
      return _("This duck touches another. Click it to take it off.");
    if (other.row == duck.row)
      return _("That row already has a duck. Click this one to take it off.");
    if (other.col == duck.col)
      return _("That column already has a duck. Click this one to take it off.");
    if (sdy_pond_get_patch(pond, other) == sdy_pond_get_patch(pond, duck))
      return _("That patch already has a duck. Click this one to take it off.");
  }
  return _("A duck here leaves no room for the others. Click it to take it off.");
}

SdyAdvice
sdy_tutorial_advise(SdyTutorialPart part, const SdyPosition *position)
{
  g_autoptr(SdyPond) pond = dup_pond(part);
  SdySquareSet wrong = *sdy_position_get_duck_set(position);
  const Task *next = NULL;
  int done = 0;

  for (int i = 0; i < parts[part].n_tasks; i++) {
    const Task *task = &parts[part].tasks[i];

    sdy_set_remove(&wrong, task->duck);
    if (is_done(pond, position, task))
      done++;
    else if (next == NULL)
      next = task;
  }

  const double progress = (part + (double) done / parts[part].n_tasks) / SDY_N_TUTORIAL_PARTS;
  if (!sdy_set_is_empty(&wrong)) {
    const SdySquare duck = sdy_set_first_from(&wrong, 0, 0);
    SdyAdvice advice = { _("Not There"), say_fault(pond, position, duck), .mistake = TRUE,
                         .progress = progress };

    sdy_set_add(&advice.place, duck);
    return advice;
  }
  if (next == NULL)
    return (SdyAdvice){ _(parts[part].solved_title), _(parts[part].solved_text), .solved = TRUE,
                        .progress = progress };
  return (SdyAdvice){ _(next->title), _(next->text), get_place(pond, next), next->secret,
                      .progress = progress };
}
