/* The looks that a generated pond can have. */
#pragma once

typedef enum {
  SDY_STYLE_ANY,     /* the seed chooses */
  SDY_STYLE_BLOCKS,  /* calm and boxy */
  SDY_STYLE_WINDING, /* bent and interlocking */
  SDY_STYLE_RINGS,   /* along the arms of a spiral */
  SDY_STYLE_MOSAIC,  /* all of one area */
  SDY_STYLE_MOTIF,   /* one small shape again and again, among large patches */
} SdyStyle;

enum {
  SDY_N_STYLES = SDY_STYLE_MOTIF + 1
};
