/* Ponds that fill one order, found one after another in the background. Signal: "changed". */
#pragma once

#include "sdy-design.h"
#include "sdy-order.h"

enum {
  SDY_GALLERY_BATCH = 6
};

#define SDY_TYPE_GALLERY (sdy_gallery_get_type())
G_DECLARE_FINAL_TYPE(SdyGallery, sdy_gallery, SDY, GALLERY, GObject)

/* The order's pond, locks and ducks are taken from `design`. It starts on the first batch, and
 * stops when it is finalized. */
SdyGallery *sdy_gallery_new(const SdyDesign *design, const SdyOrder *order);
/* Looks for a batch of another order, from the same design. */
void sdy_gallery_change_order(SdyGallery *self, const SdyOrder *order);
/* Looks for another batch, in place of this one. */
void sdy_gallery_find_more(SdyGallery *self);
void sdy_gallery_stop(SdyGallery *self);
gboolean sdy_gallery_is_searching(SdyGallery *self);

const SdyOrder *sdy_gallery_get_order(SdyGallery *self);
/* The SdyCandidates to choose from. When the order cannot be met, they are the nearest. */
const GPtrArray *sdy_gallery_get_candidates(SdyGallery *self);
/* A candidate that tells why the order was not met, or NULL. */
const SdyCandidate *sdy_gallery_get_failure(SdyGallery *self);

/* The design that the gallery began from. */
const SdyDesign *sdy_gallery_get_start(SdyGallery *self);
/* Whether `design` has that start's pond, or one that was offered for it. */
gboolean sdy_gallery_covers(SdyGallery *self, const SdyDesign *design);
