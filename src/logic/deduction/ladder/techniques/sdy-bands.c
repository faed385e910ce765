#include "sdy-bands.h"

#include "sdy-fitting.h"

enum {
  UNKNOWN = 0xff
};

/* A patch's shares of the bands that begin at one line, which are the same for every such line
 * before the patch begins. So most are worked out only once. */
typedef struct {
  guint8 least[SDY_MAX_SIZE]; /* by the band's last line */
  guint8 most[SDY_MAX_SIZE];
} KnownShares;

typedef struct {
  const Board *board;
  SdyUnitKind kind;
  guint64 patches_in_line[SDY_MAX_SIZE]; /* with an open square there */
  guint64 patches_after[SDY_MAX_SIZE];
  KnownShares known[SDY_MAX_PATCHES];
} BandScan;

static inline void
set_share(Shares *shares, int patch, int share, gboolean is_counted)
{
  const guint64 bit = G_GUINT64_CONSTANT(1) << patch;

  shares->total += share - shares->of_patch[patch];
  shares->of_patch[patch] = share;
  shares->counted = is_counted ? shares->counted | bit : shares->counted & ~bit;
}

/* Only the patches in the band's new last line have other shares than before. */
static inline void
add_line(BandScan *scan, Band *band, int line)
{
  const Board *board = scan->board;
  const PondMasks *masks = board->masks;

  band->lines.of_kind[scan->kind] |= 1U << line;
  band->squares = bits_or(band->squares, masks->units[scan->kind * masks->size + line]);
  band->need += board->need[scan->kind * masks->size + line];
  FOR_EACH_MEMBER (patch, scan->patches_in_line[line]) {
    const int unit = SDY_UNIT_PATCH * masks->size + patch;
    const int need = board->need[unit];
    KnownShares *known = &scan->known[patch];

    if (known->most[line] == UNKNOWN) {
      const Bits outside = bits_minus(open_in(board, unit), band->squares);

      known->least[line] = need - room_in(masks, outside, need);
      known->most[line] = bits_any(outside)
                              ? room_in(masks, bits_and(open_in(board, unit), band->squares), need)
                              : need;
    }
    set_share(&band->least, patch, known->least[line], known->least[line] > 0);
    set_share(&band->most, patch, known->most[line], known->most[line] == need);
  }
}

static void
begin_scan_of(BandScan *scan, SdyUnitKind kind)
{
  const PondMasks *masks = scan->board->masks;
  guint64 later = 0;

  scan->kind = kind;
  memset(scan->patches_in_line, 0, sizeof scan->patches_in_line);
  memset(scan->known, UNKNOWN, sizeof(KnownShares) * masks->patches);
  FOR_EACH_BIT (square, bits_minus(scan->board->open, masks->without_patch))
    scan->patches_in_line[masks->index_of[square][kind]] |=
        G_GUINT64_CONSTANT(1) << masks->index_of[square][SDY_UNIT_PATCH];
  for (int line = masks->size; line-- > 0; later |= scan->patches_in_line[line])
    scan->patches_after[line] = later;
}

void
for_each_band(const Board *board, gboolean (*examine)(const Band *band, gpointer data),
              gpointer data)
{
  const int size = board->masks->size;
  BandScan scan;

  scan.board = board;
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    const gint8 *need = &board->need[(gsize) kind * size];
    guint64 before = 0;

    begin_scan_of(&scan, kind);
    for (int first = 0; first < size; first++) {
      Band band = { 0 };
      guint64 inside = 0;

      for (int last = first; last < size && need[first] > 0; last++) {
        add_line(&scan, &band, last);
        inside |= scan.patches_in_line[last];
        band.split = inside & (before | scan.patches_after[last]);
        if (need[last] > 0 && !examine(&band, data))
          return;
      }
      before |= scan.patches_in_line[first];
      FOR_EACH_MEMBER (patch, scan.patches_in_line[first])
        memset(&scan.known[patch], UNKNOWN, sizeof(KnownShares));
    }
  }
}
