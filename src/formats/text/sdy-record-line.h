/* A line of a table or a list, with a whole pond in one of its fields. */
#pragma once

#include "sdy-stated.h"

typedef struct {
  int filled;
  int ponds;
} SdyFieldCounts;

SdyFieldCounts sdy_count_fields(SdySpan line);
/* Whether the line, which has those counts, has one pond and something else. */
gboolean sdy_is_record(SdySpan line, SdyFieldCounts counts);
/* Whether the line names the columns of a table, one of which may hold ponds. */
gboolean sdy_is_table_header(SdySpan line);
/* Whether the line has a field for each of the header's, or leaves out only some after its pond. */
gboolean sdy_record_fits(SdySpan line, SdySpan header);
/* Whether several lines are one record, with line breaks in its quoted fields. `header` is empty
 * when there is none. */
gboolean sdy_is_record_of_lines(SdySpan lines, SdySpan header);

/* `header` is empty when there is none. On failure `entry` may still have a name. */
gboolean sdy_record_read(SdySpan line, SdySpan header, SdyCollector *collector,
                         SdyFoundLevel *entry, SdyStated *stated, GError **error);
