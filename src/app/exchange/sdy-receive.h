/* Ponds coming in: opened, pasted or dropped, in any format. */
#pragma once

#include "sdy-context.h"

void sdy_receive_file(const SdyContext *context, GFile *file);
void sdy_receive_text(const SdyContext *context, const char *text);
/* `bytes` are those of a picture's file. */
void sdy_receive_picture(const SdyContext *context, GBytes *bytes);
void sdy_receive_chosen_file(const SdyContext *context);
