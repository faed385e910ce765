/* Ponds coming in: opened, pasted or dropped, in any format. */
#pragma once

#include "sdy-window.h"

void sdy_receive_file(SdyWindow *window, GFile *file);
void sdy_receive_text(SdyWindow *window, const char *text);
void sdy_receive_chosen_file(SdyWindow *window);
void sdy_receive_clipboard(SdyWindow *window);
/* Lets files and text be dropped on the window. */
void sdy_receive_drops(SdyWindow *window);
