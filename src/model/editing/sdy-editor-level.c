/* The editor's level: its name, its draft flag, and its place in the pack. */
#include "sdy-editor-private.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

SdyPack *
sdy_editor_get_pack(SdyEditor *self)
{
  return self->pack;
}

SdyLevel *
sdy_editor_get_level(SdyEditor *self)
{
  return self->level;
}

static int
size_of(SdyLevel *level)
{
  return sdy_pond_get_size(sdy_level_get_pond(level));
}

static void
want_name(SdyEditor *self, const char *name)
{
  g_free(self->wanted_name);
  self->wanted_name = g_strdup(name);
}

/* How sure it is that `other` is another version of `level`: 0 for not at all. */
static int
rate_likeness(SdyLevel *level, SdyLevel *other)
{
  if (level == other)
    return 4;

  const gboolean same_pond = sdy_pond_equal(sdy_level_get_pond(level), sdy_level_get_pond(other));
  if (g_str_equal(sdy_level_get_name(level), sdy_level_get_name(other)))
    return size_of(level) == size_of(other) ? 2 + same_pond : 0;
  return same_pond;
}

static SdyLevel *
find_likeliest(SdyEditor *self, guint position, guint count, int least_likeness)
{
  SdyLevel *best = NULL;

  for (guint i = position; i < position + count; i++) {
    SdyLevel *other = sdy_pack_get_level(self->pack, i);
    const int likeness = rate_likeness(self->level, other);

    if (likeness >= least_likeness) {
      best = other;
      least_likeness = likeness + 1;
    }
  }
  return best;
}

/* Makes the pack's version the present one. The designer's own is one Undo away. */
static void
adopt(SdyEditor *self, SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const gboolean repainted = !sdy_pond_equal(pond, sdy_level_get_pond(self->level));

  if (!g_str_equal(sdy_level_get_name(level), sdy_level_get_name(self->level)))
    want_name(self, sdy_level_get_name(level));
  g_set_object(&self->level, level);
  if (repainted) {
    sdy_history_commit(self->history);
    sdy_history_push(self->history, sdy_sketch_start_over(sdy_editor_get_sketch(self), pond));
    sdy_editor_show_pond(self);
    g_signal_emit_by_name(self, "notice",
                          _("This level was changed elsewhere. Undo brings back your version."));
  } else {
    g_signal_emit_by_name(self, "changed");
  }
  g_signal_emit_by_name(self, "level-changed");
}

static void
on_pack_changed(SdyEditor *self, guint position, guint removed, guint added)
{
  if (self->writing)
    return;
  if (sdy_pack_find(self->pack, self->level, NULL)) {
    self->in_pack = TRUE;
    return;
  }

  /* The pond alone marks a renamed level only when one level took the place of another; otherwise
   * it may well be a duplicate. A level that was not in the pack has no other versions. */
  const int least_likeness = removed == 1 && added == 1 ? 1 : 2;
  SdyLevel *version = self->in_pack ? find_likeliest(self, position, added, least_likeness) : NULL;

  if (version != NULL) {
    adopt(self, version);
    return;
  }

  const gboolean reloaded = self->in_pack && added > 0;
  self->in_pack = FALSE;
  if (reloaded)
    g_signal_emit_by_name(self, "notice",
                          _("This level is no longer in its pack. Changing it puts it back."));
}

void
sdy_editor_attach(SdyEditor *self, SdyPack *pack, SdyLevel *level)
{
  self->pack = g_object_ref(pack);
  self->level = g_object_ref(level);
  self->in_pack = sdy_pack_find(pack, level, NULL);
  want_name(self, sdy_level_get_name(level));
  g_signal_connect_object(pack, "items-changed", G_CALLBACK(on_pack_changed), self,
                          G_CONNECT_SWAPPED);
}

static void
write_level(SdyEditor *self, const SdyPond *pond, gboolean draft)
{
  g_autoptr(SdyLevel) old = self->level;
  g_autoptr(SdyLevel) bare =
      sdy_level_new(self->wanted_name, pond, draft, sdy_level_get_extras(old));
  g_autoptr(SdyLevel) wanted = sdy_level_with_details(bare, sdy_level_get_details(old));
  g_autofree char *name = sdy_pack_dup_free_name(self->pack, wanted, old);
  guint position = 0;

  self->level = sdy_level_with_name(wanted, name);
  self->in_pack = TRUE;
  self->writing = TRUE;
  if (sdy_pack_find(self->pack, old, &position))
    sdy_pack_replace(self->pack, position, self->level);
  else
    sdy_pack_append(self->pack, self->level);
  self->writing = FALSE;
  g_signal_emit_by_name(self, "level-changed");
}

static const char *
say_back_to_draft(const SdyPond *pond)
{
  if (sdy_pond_count_unpainted(pond) > 0)
    return _("The level is a draft again, because it has unpainted squares.");
  return _("The level is a draft again, because it needs as many patches as it has rows.");
}

void
sdy_editor_write_pond(SdyEditor *self)
{
  const SdyPond *pond = sdy_editor_get_pond(self);
  const gboolean was_draft = sdy_level_is_draft(self->level);
  const gboolean draft = was_draft || !sdy_pond_is_finished(pond);

  write_level(self, pond, draft);
  if (draft && !was_draft)
    g_signal_emit_by_name(self, "notice", say_back_to_draft(sdy_editor_get_pond(self)));
}

static char *
clean_name(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  char *clean = g_strstrip(sdy_name_without_controls(valid));

  if (g_utf8_strlen(clean, -1) > SDY_MAX_NAME_LENGTH)
    *g_utf8_offset_to_pointer(clean, SDY_MAX_NAME_LENGTH) = '\0';
  return g_strchomp(clean);
}

void
sdy_editor_set_name(SdyEditor *self, const char *name)
{
  g_autofree char *clean = clean_name(name);

  if (*clean == '\0' || g_str_equal(clean, sdy_level_get_name(self->level)))
    return;

  want_name(self, clean);
  write_level(self, sdy_level_get_pond(self->level), sdy_level_is_draft(self->level));
  g_signal_emit_by_name(self, "changed");
}

static const char *
say_refusal(const SdyPond *pond)
{
  if (sdy_pond_count_unpainted(pond) > 0)
    return _("Paint every square before publishing this level.");
  return _("Give the pond as many patches as it has rows before publishing this level.");
}

static const char *
say_doubt(const SdyAnalysis *analysis)
{
  if (analysis->stage == SDY_ANALYSIS_SOLVING)
    return _("The search for this pond’s solutions has not finished yet.");
  return analysis->verdict != SDY_VERDICT_ONE ? sdy_say_verdict_sentence(analysis->verdict) : NULL;
}

SdyPublishing
sdy_editor_check_publishing(SdyEditor *self, char **reason)
{
  const SdyPond *pond = sdy_editor_get_pond(self);
  const gboolean finished = sdy_pond_is_finished(pond);
  const char *why =
      finished ? say_doubt(sdy_analyzer_get_analysis(self->analyzer)) : say_refusal(pond);

  if (reason != NULL)
    *reason = g_strdup(why);
  if (!finished)
    return SDY_PUBLISHING_REFUSED;
  return why != NULL ? SDY_PUBLISHING_DOUBTFUL : SDY_PUBLISHING_READY;
}

gboolean
sdy_editor_set_draft(SdyEditor *self, gboolean draft)
{
  sdy_editor_end_stroke(self);
  if (!draft == !sdy_level_is_draft(self->level))
    return TRUE;
  if (!draft && sdy_editor_check_publishing(self, NULL) == SDY_PUBLISHING_REFUSED)
    return FALSE;

  write_level(self, sdy_editor_get_pond(self), draft);
  g_signal_emit_by_name(self, "changed");
  return TRUE;
}
