/* What other programs hand over: the clipboard and drops. */
#pragma once

#include "sdy-context.h"

void sdy_receive_clipboard(const SdyContext *context);
/* Lets files, pictures and text be dropped on the window. */
void sdy_receive_drops(const SdyContext *context);
