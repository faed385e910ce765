/* The models that every view shares. The application owns them, and outlives its window. */
#pragma once

#include "sdy-grader.h"
#include "sdy-library.h"
#include "sdy-progress.h"

typedef struct {
  GSettings *settings;
  SdyLibrary *library;
  SdyProgress *progress;
  SdyGrader *grader;
} SdyContext;
