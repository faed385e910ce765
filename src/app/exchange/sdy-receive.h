/* Ponds coming in: opened, pasted or dropped, in any format. */
#pragma once

#include "sdy-context.h"

void sdy_receive_file(const SdyContext *context, GFile *file);
void sdy_receive_text(const SdyContext *context, const char *text);
void sdy_receive_chosen_file(const SdyContext *context);
void sdy_receive_clipboard(const SdyContext *context);
/* Lets files and text be dropped on the window. */
void sdy_receive_drops(const SdyContext *context);
