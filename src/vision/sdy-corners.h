/* Places in a picture. */
#pragma once

/* In pixels from the picture's top left corner, so the first pixel's middle is (0.5, 0.5). */
typedef struct {
  double x;
  double y;
} SdyPicturePoint;

typedef struct {
  SdyPicturePoint at[4]; /* top left, top right, bottom right, bottom left */
} SdyCorners;
