/* Opens a day's or a week's pond, waiting for it to be made if need be. */
#pragma once

#include "sdy-context.h"

/* It is not opened if the user has gone elsewhere by then. */
void sdy_open_day(const SdyContext *context, const GDate *date, int ducks);
void sdy_open_week(const SdyContext *context, const GDate *date);
