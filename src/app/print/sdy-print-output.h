/* Where a finished sheet goes. Both take the sheet. */
#pragma once

#include "sdy-context.h"
#include "sdy-sheet.h"

void sdy_send_to_printer(const SdyContext *context, SdySheet *sheet, SdyPaper paper);
/* `name` is the file's, without its suffix. `remark` is told once it is saved, unless NULL. */
void sdy_save_as_pdf(const SdyContext *context, SdySheet *sheet, SdyPaper paper, const char *name,
                     const char *remark);
